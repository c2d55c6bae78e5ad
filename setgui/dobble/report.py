"""What the check, the fixes and the search for lost cards come to, in words."""

from dataclasses import dataclass
from typing import Literal

from setgui.dobble.bits import mask_of, members
from setgui.dobble.check import Check
from setgui.dobble.deck import Deck, is_placeholder, quoted
from setgui.dobble.mending import TYPO_LIKENESS, Fix, apply_fixes, find_fixes, likeness
from setgui.dobble.planes import full_size, is_ruled_out, prime_power
from setgui.dobble.recovery import Recovery, obstacle
from setgui.progress import Progress
from setgui.wording import capitalised, counted, listed

_MOST_NOTES = 10
_IN_A_NEW_BOX = {8: 55, 6: 30}  # the cards in a box from the shop, by the symbols on a card


@dataclass(frozen=True)
class Finding:
    title: str
    detail: str
    fix: Fix | None = None


@dataclass(frozen=True)
class Report:
    check: Check
    fixes: list[Fix]
    tone: Literal["good", "warning", "error"]
    verdict: str
    figures: str
    findings: list[Finding]


def report(deck: Deck, progress: Progress | None = None) -> Report:
    check = Check(deck)
    fixes = find_fixes(check, progress)
    # Fixes may only take repeats off cards, which changes no pair.
    mended = check.playable or (bool(fixes) and Check(apply_fixes(deck, fixes)).playable)
    findings = (
        [_explained(check, fix) for fix in fixes] + _lookalikes(check, fixes) + ([] if mended else _causes(check))
    )
    if not check.playable:
        tone: Literal["good", "warning", "error"] = "warning" if mended else "error"
    else:
        tone = "warning" if findings or (not check.complete and obstacle(check)) else "good"
    return Report(check, fixes, tone, _verdict(check, fixes if mended else []), _figures(check), findings)


def lost_sentence(recovery: Recovery, *, in_doubt: bool = False) -> str:
    """Starts in lower case, so that it can follow a condition. `in_doubt` is for a deck that may be misread."""
    if in_doubt and recovery.lost:
        return f"as it was read, the deck lacks {counted(recovery.lost, 'card')}, but that is not certain yet"
    missing = f"{counted(recovery.lost, 'card')} {'is' if recovery.lost == 1 else 'are'} missing"
    found = len(recovery.cards)
    certain = f"{counted(found, 'card')} {'is' if found == 1 else 'are'} certain" if found else "no card is certain"
    if recovery.timed_out:
        certain += " so far"
    match recovery.verdict:
        case "complete":
            return "no card is missing"
        case "impossible":
            return f"the deck cannot be completed: {recovery.obstacle}"
        case "unique":
            these = {1: "this one fits", 2: "these two fit"}.get(found, "these fit")
            return f"{missing}, and only {these}"
        case "several":
            return f"{missing}; several completions exist, and {certain}"
        case "undecided":
            return f"{missing}; the search reached its limit before it found a completion, and {certain}"


def lost_notes(recovery: Recovery) -> list[str]:
    unknown = sorted({symbol for card in recovery.cards for symbol in card if is_placeholder(symbol)})
    notes = [f"No card that is left names {listed(unknown, most=3)}: any new symbol will do."] if unknown else []
    if recovery.timed_out:
        notes.append("The search stopped at its time limit, so more cards may be certain.")
    return notes


def new_box_sentence(check: Check) -> str:
    """How the missing cards divide into lost and never printed. Empty unless the deck could be most of such a box."""
    per_card, count = check.deck.per_card, len(check.deck)
    boxed, full = _IN_A_NEW_BOX.get(per_card, 0), full_size(per_card)
    if not boxed / 2 < count <= boxed or obstacle(check):
        return ""
    holds, lost, unprinted = f"A new box holds {boxed} of the {full}", boxed - count, full - boxed
    if not lost:
        others = "The other was" if unprinted == 1 else "The others were"
        return f"{holds}, so none is lost. {others} never printed, and would play too."
    were = "was" if lost == 1 else "were"
    counts = f"{holds}, so {lost} {were} lost and {unprinted} never printed."
    if lost + unprinted > 2 * per_card - 3:  # past that, the cards that are left may not settle the others
        return counts
    which = "Either" if lost + unprinted == 2 else f"Any of the {lost + unprinted}"
    return f"{counts} {which} plays correctly."


def lookalike_sentence(symbols: list[str]) -> str:
    return f"{listed(map(quoted, symbols), most=4)} differ only in case or accent"


def _verdict(check: Check, fixes: list[Fix]) -> str:
    deck, bad = check.deck, check.pairs.bad_count
    if check.complete:
        return "Complete: any two cards share exactly one symbol, and no card is missing"
    if check.playable:
        short = full_size(deck.per_card) - len(deck)
        why = obstacle(check)
        return (
            f"Playable, but irregular: {why}" if why else f"Playable, but {counted(short, 'card')} short of a full deck"
        )
    if not fixes:
        return (
            f"Not playable: {counted(bad, 'pair')} of cards {'does' if bad == 1 else 'do'} not share exactly one symbol"
        )
    mistakes = "one mistake explains" if len(fixes) == 1 else f"{len(fixes):,} mistakes explain"
    pairs = {1: "the one bad pair", 2: "both bad pairs"}.get(bad, f"all {bad:,} bad pairs")
    return f"Not playable yet: {mistakes} {pairs}"


def _figures(check: Check) -> str:
    deck = check.deck
    size = deck.per_card
    parts = [counted(len(deck), "card"), counted(len(deck.holders), "symbol"), f"{size} per card"]
    if 4 * len(check.odd_cards) > len(deck):
        parts[-1] = f"{min(map(len, deck.faces))} to {max(map(len, deck.faces))} per card"
    elif not check.complete and not is_ruled_out(size - 1):
        parts.append(f"a full deck has {counted(full_size(size), 'card')}")
    return " · ".join(parts)


def _explained(check: Check, fix: Fix) -> Finding:
    deck, number, place = check.deck, fix.card, fix.card - 1
    hedge = "" if fix.certain else " The deck leaves room for another fix, so look at the card first."
    if fix.drops_card:
        face = set(deck.card(number))
        twin = max(
            members(check.pairs.many[place]), key=lambda other: len(face & set(deck.faces[other])), default=place
        )
        shared = len(face & set(deck.faces[twin]))
        if twin != place and 2 * shared > len(face):
            same = "the same symbols" if shared == len(face) else f"{shared} symbols in common"
            return Finding(
                f"Card {number} repeats card {twin + 1}", f"They have {same}. The fix drops card {number}.", fix
            )
        detail = (
            f"It is in {counted(check.pairs.bad_with(place).bit_count(), 'bad pair')}, and no small change mends it."
        )
        return Finding(f"Card {number} does not belong in this deck", f"{detail} The fix drops it.", fix)

    reasons = []
    old, new = quoted(fix.remove or ""), quoted(fix.add or "")
    repeated = (number, fix.remove) in check.repeats
    if repeated:
        reasons.append(f"{old} is on the card twice")
    elif fix.remove:
        others = deck.holders[fix.remove] & ~mask_of([place])
        if doubled := (others & check.pairs.many[place]).bit_count():
            reasons.append(f"{old} is a second match with {counted(doubled, 'other card')}")
        else:
            reasons.append(
                f"{old} appears on {counted(others.bit_count(), 'other card') if others else 'no other card'}"
            )
    if fix.add and (unmet := (deck.holders.get(fix.add, 0) & check.pairs.none[place]).bit_count()):
        reasons.append(
            f"card {number} shares nothing with {counted(unmet, 'card')} that {'shows' if unmet == 1 else 'show'} {new}"
        )
    elif fix.add and is_placeholder(fix.add):
        reasons.append("two symbols seem to have been given that one name")
    if not (fix.remove and fix.add) and not repeated:
        reasons.insert(0, f"it has {counted(len(deck.card(number)), 'symbol')}")
    if fix.remove and fix.add:
        is_typo = likeness(fix.remove, fix.add) > TYPO_LIKENESS
        title = f"{old} is probably {new}" if is_typo else f"{old} should probably be {new}"
    elif fix.add:
        title = f"{new} was probably left out"
    else:
        title = f"{old} is {'repeated' if repeated else 'probably one too many'}"
    detail = capitalised(", and ".join(reasons) or "with this change it matches every other card once")
    return Finding(f"Card {number}: {title}", f"{detail}.{hedge}", fix)


def _lookalikes(check: Check, fixes: list[Fix]) -> list[Finding]:
    removed = {fix.remove for fix in fixes}
    return [
        Finding(
            lookalike_sentence(group),
            "They count as different symbols. If they are one, spell them alike.",
        )
        for group in check.lookalikes
        if removed.isdisjoint(group)
    ][:_MOST_NOTES]


def _causes(check: Check) -> list[Finding]:
    """Why a deck of the right size may be wrong throughout."""
    size = check.deck.per_card
    if check.odd_cards or len(check.deck) != full_size(size):
        return []
    if is_ruled_out(size - 1):
        why = "That is proven, so no change of symbols can mend this one. Choose another number of symbols a card."
        return [Finding(f"No full deck with {size} symbols a card exists", why)]
    if (factors := prime_power(size - 1)) and factors[1] > 1 and not check.odd_symbols:
        why = f"Arithmetic modulo {size - 1} gives just this: {size} symbols a card need a finite field."
        return [Finding("Every count is right, so the program that made the deck is probably at fault", why)]
    return []

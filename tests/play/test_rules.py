from random import Random

import pytest

from setgui.errors import UserError
from setgui.play import descriptions, moves
from setgui.play.game import Source
from setgui.play.keyboards import KEYBOARDS
from setgui.play.modes import DEALT
from setgui.play.table_layout import keys_of, rows_of
from setgui.set.card import BY_CODE, DECK
from tests.referee import DECKS, SIZES, THIRD, codes, right_claims

GAMES = 200


def cards(text):
    return tuple(BY_CODE[code] for code in (text.split() if isinstance(text, str) else text))


def puzzle(text):
    return moves.new_puzzle_game(0, cards(text), Source(1, "p"))


def position(mode, table, previous=""):
    return moves.new_game(0, DEALT[mode], 1)._replace(table=cards(table), previous=cards(previous), deck=())


def dealt_by_the_book(mode, kept, deck, previous):
    count = max(0, SIZES[mode] - len(kept))
    while not (claims := right_claims(mode, kept + deck[:count], previous)) and count < len(deck):
        count += 3
    return deck[:count], claims


@pytest.mark.parametrize("mode", DEALT)
def test_a_bot_finds_no_fault_in_hundreds_of_games(mode):
    extras = 0
    for seed in range(GAMES):
        bot, game = Random(seed), moves.new_game(0, DEALT[mode], seed)
        deck, before, kept, gone, previous = codes(game.table + game.deck), [], [], [], []
        assert sorted(deck) == sorted(DECKS[mode])
        while True:
            new, claims = dealt_by_the_book(mode, kept, deck, previous)
            table, deck = codes(game.table), deck[len(new) :]
            assert (sorted(table), codes(game.deck)) == (sorted(kept + new), deck)
            assert sorted(codes(game.previous)) == sorted(previous)
            assert sorted(table + deck + gone) == sorted(DECKS[mode])
            assert all(now == old for now, old in zip(table, before, strict=False) if old in kept)
            assert game.last.extra == max(0, len(table) - max(SIZES[mode], len(kept)))
            assert sorted(sorted(codes(claim)) for claim in game.claims()) == sorted(map(sorted, claims))
            assert game.over == (not claims)
            extras += game.last.extra
            if game.over:
                assert not deck
                break
            guess = bot.sample(table + previous, len(claims[0]))
            if set(guess) not in map(set, claims):
                refused = moves.claim(game, 0, cards(guess))
                assert refused._replace(misses=(), last=game.last) == game
            claim = bot.sample(bot.choice(claims), len(guess))
            game = moves.claim(game, 0, cards(claim))
            assert game.last.event == "found"
            before, kept = table, [card for card in table if card not in claim]
            gone += [card for card in claim if card in table]
            previous = claim if mode == "chain" else []
    assert extras or mode in ("junior", "ultra")  # there, a full table all but always holds a claim


def test_a_bot_finds_every_set_of_hundreds_of_puzzles():
    for seed in range(GAMES):
        bot = Random(seed)
        table = codes(bot.sample(DECK, bot.randrange(19)))
        game, claims = puzzle(table), right_claims("find-all", table)
        bot.shuffle(claims)
        for found, claim in enumerate(claims):
            assert not game.over
            if found:
                game = moves.claim(game, 0, cards(bot.sample(claims[0], 3)))
                assert (game.last.event, len(game.finds), game.misses) == ("repeat", found, ())
            game = moves.claim(game, 0, cards(bot.sample(claim, 3)))
        assert (game.outcome, len(game.finds), codes(game.table)) == ("finished", len(claims), table)


def test_a_seed_names_the_same_deck_in_every_release():
    assert codes(moves.new_game(0, DEALT["ultra"], 1).table[:4]) == ["1GSO", "3GOD", "1POD", "3GOS"]


@pytest.mark.parametrize(
    ("claim", "cause"),
    [("1RFD 2RFD", "3 cards"), ("1RFD 1RFD 2RFD", "more than once"), ("1RFD 2RFD 3GSO", "3GSO is not on the table")],
)
def test_a_claim_that_cannot_be_judged_is_an_error(claim, cause):
    with pytest.raises(UserError, match=cause):
        moves.claim(puzzle("1RFD 2RFD 3RFD"), 0, cards(claim))


def test_a_wrong_claim_names_the_feature_that_breaks_it():
    game = moves.claim(puzzle("1RFD 2RFD 3RFD 3GFD"), 0, cards("1RFD 2RFD 3GFD"))
    assert descriptions.news(game)[:2] == ("Not a set: color breaks it", "Two are red and one is green.")
    assert game.misses[0].features == ("color",)


@pytest.mark.parametrize("claim", ["1RFD 2RFD 3RFD", "1GFD 2GFD 3GFD"])
def test_a_set_that_breaks_the_chain_is_told_so(claim):
    game = moves.claim(position("chain", "1GFD 2GFD 3GFD 1PFD", "1RFD 2RFD 3RFD"), 0, cards(claim))
    assert "does not continue the chain" in descriptions.news(game).headline


def test_the_linking_card_keeps_its_place_in_the_last_set():
    game = moves.claim(position("chain", "2GFD 2PFD", "1RFD 2RFD 3RFD"), 0, cards("2GFD 2PFD 2RFD"))
    assert codes(game.previous) == ["2GFD", "2RFD", "2PFD"]


def test_ultra_shows_the_fifth_card_or_the_nearest_miss():
    game = position("ultra", "1RFD 2RFD 3GFD 3PFD 3PFO")
    assert descriptions.news(moves.claim(game, 0, cards("3GFD 1RFD 3PFD 2RFD"))).unseen.code == THIRD["1RFD"]["2RFD"]
    assert descriptions.news(moves.claim(game, 0, cards("3GFD 1RFD 3PFO 2RFD"))).headline.endswith(": shape breaks it")


@pytest.mark.parametrize("mode", DEALT)
def test_hints_spell_out_a_claim_and_only_new_ones_are_counted(mode):
    game = moves.new_game(0, DEALT[mode], 3)
    game, size = moves.claim(game, 0, game.claims()[-1]), game.mode.claim_size
    for step in range(1, size + 3):
        earlier, game = game.hinted, moves.hint(game, 0)
        assert game.hinted[: len(earlier)] == earlier
        assert len(game.hinted) == game.hints == min(step, size)
        assert descriptions.news(game).headline.startswith(f"Hint {game.hints} of {size}")
    game = moves.claim(game, 0, game.hinted)
    assert (game.hinted, [find.hinted for find in game.finds]) == ((), [False, True])


def test_a_hint_outlasts_another_find_but_not_its_own():
    game = moves.hint(puzzle("1RFD 2RFD 3RFD 1GFD 1PFD 1GSO 2GSO 3GSO"), 0)
    game = moves.claim(game, 0, cards("1GSO 2GSO 3GSO"))
    assert codes(game.hinted) == ["1RFD"]
    assert moves.claim(game, 0, cards("1RFD 1GFD 1PFD")).hinted == ()


def test_the_clock_leaves_out_pauses_and_times_each_find():
    game = moves.claim(puzzle("1RFD 2RFD 3RFD 1GFD 1PFD"), 10, cards("1RFD 2RFD 3RFD"))
    game = moves.resume(moves.wind(moves.pause(game, 12), 50), 100)
    game = moves.claim(game, 105, cards("1RFD 1GFD 1PFD"))
    assert (game.watch.seconds(999), [find.seconds for find in game.finds]) == (17, [10, 7])


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_keys_lie_like_the_table_up_to_21_cards(keyboard):
    chain = position("chain", codes(DECK[:24]), codes(DECK[-3:]))
    keys = keys_of(chain, keyboard)
    for link, row, letters in zip(chain.previous, rows_of(chain), KEYBOARDS[keyboard], strict=True):
        assert "".join(keys.get(card, "") for card in (link, *row)) == letters
    assert len(set(keys.values())) == 24
    for count in range(30):
        assert len(set(keys_of(puzzle(codes(DECK[:count])), keyboard).values())) == (count if count <= 21 else 0)

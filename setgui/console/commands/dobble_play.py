"""Starting a game of Dobble, and claiming in it. A game's other commands are shared with Set."""

from setgui.console.command import command
from setgui.console.deck_source import DeckSource
from setgui.console.play.game_replies import move_reply, start_reply
from setgui.console.replies import Reply
from setgui.console.words import as_word
from setgui.dobble.deck import tidy_symbol
from setgui.errors import UserError
from setgui.jobs import Job
from setgui.play import results
from setgui.play.dobble.game_deck import GameDeck, UnplayableDeckError, built_in_deck, check_enough_cards, copy_to_play
from setgui.play.dobble.position import DobblePosition, dealt_position
from setgui.play.modes import DOBBLE_MODES
from setgui.play.players import person_named, players_named
from setgui.progress import Progress
from setgui.workspace.core import Core

_STATE = "center, hands, scores, over; center_pile and piles (counts of cards); once over, winners"
_RULES = " ".join(f"{mode.title}: {mode.summary}" for mode in DOBBLE_MODES.values())

_Ready = tuple[GameDeck, list[str]]  # with the warnings from reading it


@command(
    f"dobble start <{'|'.join(DOBBLE_MODES)}> [from <file-or-deck>] [seed <s>] [with <player>...]",
    "Start a game of Dobble.",
    f"{_RULES} The game keeps its own copy of the deck, which is the built-in one of 57 cards unless another is "
    "named. The players are as for `start`, and a game in progress is given up.",
    example="dobble start tower seed 7 with easy",
    json=f"{_STATE}; seed",
)
def start(core: Core, mode: str, text: str | None, given: int | None, names: list[str] | None) -> Reply | Job[_Ready]:
    players = players_named(names or ())

    def begin(ready: _Ready) -> Reply:
        deck, warnings = ready
        seed = core.seed_or_new(given)
        position = dealt_position(DOBBLE_MODES[mode], deck, len(players), seed)
        reply = start_reply(core.games, lambda: core.games.start(position, seed, players))
        return reply._replace(warnings=[*warnings, *reply.warnings])

    if text is None:
        return begin((built_in_deck(), []))
    source = DeckSource(core.editor.workspace, text)

    def read(progress: Progress) -> _Ready:
        loaded = source.load(progress, "stored")
        try:
            deck = copy_to_play(loaded.deck)
            check_enough_cards(deck, len(players))
        except UnplayableDeckError as error:
            raise UserError(f"{error} For its findings, type: dobble check {as_word(text)}") from error
        return deck, list(loaded.warnings)

    return Job(f"Reading {source.name}", read, begin)


@command(
    "dobble claim <symbol> [by <player>]",
    "Name the symbol that a player's card shares with the center.",
    "It is by the first person, unless another is named. The symbol's twin will do as well. A right claim scores 1. "
    "A wrong one is an answer, not an error, and moves no card. It freezes its player for two seconds: a claim "
    "typed sooner counts, and the game's clock moves on by the rest of the wait.",
    example="dobble claim anchor",
    json=f"{_STATE}; accepted",
)
def claim(core: Core, symbol: str, name: str | None) -> Reply:
    game = core.games.current()
    if not isinstance(game.position, DobblePosition):
        raise UserError(f"The game in progress is {results.title(game)}, not Dobble. Use claim <card>...")
    game = core.games.claim(person_named(game.players, name), tidy_symbol(symbol))
    return move_reply(core.games, game, accepted=game.last.event == "found")

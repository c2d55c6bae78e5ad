import re
from itertools import combinations

import numpy as np
import pytest

from setgui.errors import UserError
from setgui.paint.document import write_pdf
from setgui.paint.set.worksheets import WorksheetChoices, Worksheets
from setgui.progress import Progress
from setgui.set.boards.board import Origin, dealt
from setgui.set.card import DECK
from setgui.set.deal import deal
from setgui.set.sets import is_set
from setgui.workspace.puzzles import Puzzle
from tests import pdfs


@pytest.fixture
def printed(qapp, tmp_path):
    def printed(*puzzles, paper="A4", **choices):
        sheets = Worksheets(puzzles, paper, WorksheetChoices(**choices))
        write_pdf(sheets, tmp_path / "sheets.pdf", Progress())
        pages = pdfs.pages_of(tmp_path / "sheets.pdf")
        assert len(pages) == sheets.page_count
        return pages

    return printed


def numbered_sets(cards):
    triples = combinations(range(len(cards)), 3)
    return [place + 1 for triple in triples if is_set(*(cards[place] for place in triple)) for place in triple]


def test_each_puzzle_has_a_page_and_the_answers_follow(printed):
    cards = deal(12, 1, 6)
    offline = Puzzle(2, "<b>x</b>", deal(12, 2, 0), Origin("offline", day="2024-05-06"))
    first, second, answers = printed(Puzzle(1, "monday", cards), offline)
    assert re.search("monday.*Find all 6 sets", pdfs.text_of(first))
    assert re.search("<b>x</b>.*unofficial puzzle for 6 May 2024", pdfs.text_of(second))
    assert re.search("monday: 6 sets.*<b>x</b>: no set.*unofficial", pdfs.text_of(answers))
    assert [int(text) for text, _ in pdfs.lines_of(answers) if text.isdigit()] == numbered_sets(cards)


def test_no_page_shows_a_seed_or_a_made_up_name(printed):
    board = dealt(deal(12, 48213), 48213)
    daily = Puzzle(2, "daily-2021-09-06", deal(12, 1, 6), Origin("daily", "saved.html", "2021-09-06"))
    text = " ".join(map(pdfs.text_of, printed(Puzzle(1, board.name, board.cards, board.origin), daily)))
    assert re.search("Puzzle 1.*Daily Set, 6 September", text)
    assert not re.search("48213|seed|daily-|saved", text)


def test_the_answers_to_a_whole_deck_run_over_pages(printed):
    _, *answers = printed(Puzzle(1, "all", tuple(DECK)))
    lines = [text for page in answers for text, _ in pdfs.lines_of(page) if re.fullmatch(r"\d+, \d+, \d+", text)]
    assert [int(number) for line in lines for number in line.split(",")] == numbered_sets(DECK)


@pytest.mark.parametrize("count", [1, 12, 15, 21, 40, 81])
def test_a_page_keeps_to_its_margins(printed, count):
    for page in printed(Puzzle(1, "long-" * 40, deal(count, 3)), paper="Letter")[:2]:
        rows, columns = (each / pdfs.DOTS for each in np.nonzero(pdfs.ink_of(page)))
        assert min(rows.min(), columns.min(), 279.4 - rows.max(), 215.9 - columns.max()) > 14


def test_colors_can_be_told_apart_after_a_photocopier(printed):
    """All that is left then is black or white, and three cards that differ only in color must still differ."""
    cards = [card for card in DECK if card.code in ("1RFO", "1GFO", "1PFO")]
    copies = [pdfs.pixels_of(printed(Puzzle(1, "one", (card,)))[0], gray=True) < 200 for card in cards]
    assert min((a != b).sum() for a, b in combinations(copies, 2)) / pdfs.DOTS**2 > 10


def test_an_empty_puzzle_is_refused():
    with pytest.raises(UserError, match="empty has no cards"):
        Worksheets([Puzzle(1, "empty")])


def test_a_title_heads_every_page_and_letters_and_answers_can_be_left_out(printed):
    puzzle = Puzzle(1, "monday", deal(12, 1, 4, level="hard"))
    sheet, answers = map(pdfs.text_of, printed(puzzle, title="Week <3>"))
    assert sheet.startswith("Week <3> monday · Difficulty: hard")
    assert answers.startswith("Answers: Week <3>")
    (lettered,), (plain,) = printed(puzzle, answers=False), printed(puzzle, answers=False, letters=False)
    assert "G is green" in pdfs.text_of(lettered)
    assert "G is green" not in pdfs.text_of(plain)
    cards = slice(52 * pdfs.DOTS, None)
    assert pdfs.ink_of(plain)[cards].sum() < pdfs.ink_of(lettered)[cards].sum()


def test_no_difficulty_tells_whether_there_is_a_set(printed):
    assert "Difficulty" not in pdfs.text_of(printed(Puzzle(1, "one", deal(12, 1, 1)))[0])

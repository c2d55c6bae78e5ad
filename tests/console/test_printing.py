import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from tests import pdfs

WORDS = [f"word{letter}" for letter in "abcdefghijklm"]


@pytest.fixture
def reply_to(reply_to, qapp):
    Path("words.txt").write_text("\n".join(WORDS))
    return reply_to


def words_in(name):
    return [text for page in pdfs.pages_of(Path(name)) for text, _ in pdfs.lines_of(page)]


def test_a_deck_made_from_a_list_is_repeated_by_its_seed_and_prints(reply_to):
    made = reply_to("dobble make 4 from words.txt to first.txt").data
    reply_to(f"dobble make 4 from words.txt seed {made['seed']} to second.txt")
    assert (made["cards"], Path("first.txt").read_text()) == (13, Path("second.txt").read_text())
    assert reply_to("dobble print first.txt to deck.pdf on letter").data["pages"] == 3
    assert sorted(words_in("deck.pdf")) == sorted(WORDS * 4)
    assert pdfs.size_of(pdfs.pages_of(Path("deck.pdf"))[0]) == pytest.approx((215.9, 279.4))


def test_a_deck_made_from_a_folder_prints_without_that_folder(reply_to):
    Path("photos").mkdir()
    for number in range(7):
        Image.new("RGB", (20, 30), (30 * number, 0, 0)).save(f"photos/{number}.jpg")
    reply_to("dobble make 3 from photos to deck.txt")
    Path("photos").rename("elsewhere")
    reply_to("dobble print deck.txt to deck.pdf")
    assert sum(len(list(pdfs.pictures_of(page))) for page in pdfs.pages_of(Path("deck.pdf"))) == 21


def test_missing_prints_only_the_lost_cards(reply_to):
    reply_to("dobble make 4 from words.txt seed 1 to deck.txt")
    assert "complete" in reply_to("dobble print deck.txt missing to lost.pdf").error
    lines = Path("deck.txt").read_text().splitlines()
    Path("deck.txt").write_text("\n".join(lines[2:]))
    assert reply_to("dobble print deck.txt missing to lost.pdf").data == {"pages": 1, "cards": 2}
    assert sorted(words_in("lost.pdf")) == sorted(",".join(lines[:2]).split(","))


def test_a_broken_deck_prints_with_a_warning_and_has_no_replacements(reply_to):
    Path("deck.txt").write_text("ant,bee,cat\nant,bee,dog\n")
    assert "does not play" in reply_to("dobble print deck.txt to deck.pdf").warnings[-1]
    assert "No cards can complete" in reply_to("dobble print deck.txt missing to lost.pdf").error


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dobble make 7 to deck.txt", "Choose 6"),
        ("dobble make 5 from words.txt to deck.txt", "Add 8 more"),
        ("dobble make 4 from words.txt to words.txt", "its own list"),
        ("dobble make 4 to deck.pdf", "dobble print"),
        ("dobble make 4 to nowhere/deck.txt", "no folder"),
        ("dobble print words.txt to words.txt", "does not end in .pdf"),
        ("print nothing to sheet.pdf", "no puzzle named"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(reply_to, line, message):
    assert message in reply_to(line).error
    assert [path.read_text().split() for path in Path().iterdir()] == [WORDS]


def test_printing_needs_no_display_and_no_fonts(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig></fontconfig>")
    (tmp_path / "deck.txt").write_text("cat,dog,🦄\n", encoding="utf-8")
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_" not in name}
    run = subprocess.run(
        [sys.executable, "-c", "from setgui.terminal.main import main; main()", "--json"],
        input="deal 12 with 6 sets as a\nprint a a to a.pdf\ndobble print deck.txt to deck.pdf\n",
        env=bare | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")},
        cwd=tmp_path,
        capture_output=True,
        text=True,
        check=True,
    )
    replies = [json.loads(line) for line in run.stdout.splitlines()[1:]]
    assert [(reply["pages"], reply["warnings"]) for reply in replies] == [(3, []), (1, [])]
    assert sorted(words_in(tmp_path / "deck.pdf")) == ["cat", "dog"]
    assert "Find all 6 sets" in pdfs.text_of(pdfs.pages_of(tmp_path / "a.pdf")[0])

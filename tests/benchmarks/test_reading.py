"""Reading: awkward text against an ordinary deck of the same size, and long lists against short ones."""

from contextlib import suppress
from functools import partial

import pytest

from setgui.dobble.reading import parse_deck, read_text
from setgui.errors import UserError
from setgui.set.boards.lists.read import read_list
from tests.benchmarks.timing import CONSOLE, best, process, ratio
from tests.decks import WORDS, lines, shuffled_plane

AWKWARD = {
    "accents": "a" + "\u0301\u0316" * 100_000,
    "dashes": "-" * 1_700_000,
    "lines of dashes": ("-" * 199 + "\n") * 8_500,
    "spaced dashes": ("- " * 200 + "\n") * 4_200,
    "open brackets": "a=[#" * 400_000,
}


def parse_list(text, name):
    return read_text(text, name, "words")


def reading(read, text):
    def call():
        with suppress(UserError):
            read(text, "text")

    return call


@pytest.fixture(scope="module")
def baseline():
    return best(reading(parse_deck, lines(shuffled_plane(61), ";")), rounds=2)[0]


@pytest.mark.parametrize("read", [parse_deck, parse_list, read_list])
@pytest.mark.parametrize("kind", AWKWARD)
def test_awkward_text_takes_at_most_three_times_as_long_as_a_deck(baseline, read, kind):
    (ours,) = best(reading(read, AWKWARD[kind]), rounds=2)
    assert ratio(kind, ours, baseline) <= 3


FORMS = {
    "plain": "{word}",
    "numbered pairs": "{number}. {word} - {word}s",
    "table": '{number},"{word}",{word}s,topic {group},{number}.png',
    "groups": "{word}\n{word}s\n",
}


def word_list(form, rows):
    words = (WORDS[number % len(WORDS)] + WORDS[number // len(WORDS)] for number in range(rows))
    body = (FORMS[form].format(number=number, word=word, group=number // 500) for number, word in enumerate(words, 1))
    return "Spelling words\n\n" + "\n".join(body)


@pytest.mark.parametrize("form", FORMS)
def test_ten_thousand_rows_are_previewed_in_four_times_as_long_as_ten(tmp_path, form):
    calls = []
    for rows in (10_000, 10):
        (path := tmp_path / f"{rows}.txt").write_text(word_list(form, rows), encoding="utf-8")
        calls.append(process(CONSOLE, "--json", "-c", f'preview "{path}" as words'))
    assert ratio(f"10,000 rows, {form}", *best(*calls, rounds=3)) <= 4


@pytest.mark.parametrize("content", ["words", "deck"])
@pytest.mark.parametrize("form", FORMS)
def test_time_grows_no_faster_than_the_file(form, content):
    calls = [partial(read_text, word_list(form, rows), "list", content) for rows in (4_000, 500)]
    assert ratio(f"Eight times the rows, {form}, as {content}", *best(*calls, rounds=5)) <= 8 * 1.5

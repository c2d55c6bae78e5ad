"""Lists of symbols, in the forms in which people keep them."""

import json
from contextlib import suppress

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from setgui.dobble.making.lists import is_word_list, parse_list, read_list
from setgui.errors import UserError
from tests.decks import lines, shuffled_plane

ENGLISH = "cat,dog,owl,pig,ice cream,ant,fox,hen,cow,bat,rat,eel,yak,sun,key".split(",")  # noqa: SIM905
FRENCH = "chat,chien,hibou,porc,glace,fourmi,renard,poule,vache,chauve-souris,rat,anguille,yack,soleil,clé".split(",")  # noqa: SIM905
ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv".split()  # noqa: SIM905


def names(supply):
    return [symbol.name for symbol in supply.symbols]


def each(words, form="{w}"):
    fields = (
        {"w": word, "n": n, "f": FRENCH[ENGLISH.index(word)], "a": chr(96 + n), "r": ROMAN[n - 1], "g": n // 6}
        for n, word in enumerate(words, 1)
    )
    return "".join(form.format(**values) + "\n" for values in fields)


def rows_of(words, count, separator):
    return lines([words[start : start + count] for start in range(0, len(words), count)], separator)


LINE_FORMS = [
    *("{w}", "  {w} \r", "{w}\n", "{w},", "{w};;", '"{w}"', '"{w}",', "'{w}',", "'{w}'", "\t{w}", ",{w},"),
    *("{n}. {w}", "{n}.{w}", "{n})\t{w}", "({n}) {w}", "{n} - {w}", "{n}-{w}", "{n}: {w}", "{n} {w}", "{n:02}. {w}"),
    *("#{n} {w}", "[{n}] {w}", "{n}\t{w}", "{n},{w}", "{n};{w}", "{n}.;{w}", "{n} = {w}", "Symbol {n}: {w}"),
    *("{a}) {w}", "{a}. {w}", "{r}. {w}", "> {n}. {w}", "- {w}", "-{w}", "* {w}", "•\t{w}", "•{w}", "o\t{w}"),
    *("- [ ] {w}", "☐ {w}", "\uf0b7\t{w}", "| {n} | {w} |", "{w},group {g}", "{w};{n}.png", "{n},{w},group {g},yes"),
    *("{n}/ {w}", "{n}° {w}", "{n} . {w}", "{n}-) {w}", "{n}\\. {w}", "**{n}.** {w}", "\u200e{n}. {w}", "1.{n} {w}"),
    *("{n}\n{w}", "•\n{w}", "➔ {w}", "★{w}", "-> {w}", "\\item {w}", "«{w}»", "„{w}“"),
]
FORMS = {
    **{form: lambda words, form=form: each(words, form) for form in LINE_FORMS},
    "one line": ", ".join,
    "one line of semicolons": ";".join,
    "one line of tabs": "\t".join,
    "a sentence": lambda w: f"{', '.join(w[:-1])} and {w[-1]}.",
    "a caption": lambda w: "Words: " + ", ".join(w),
    "numbers on one line": lambda w: " ".join(f"{n}. {word}" for n, word in enumerate(w, 1)),
    "numbers typed unevenly": lambda w: "".join(f"{n}{['. ', ') ', ' '][n % 3]}{s}\n" for n, s in enumerate(w, 1)),
    "numbers side by side": lambda w: rows_of(each(w, "{n}. {w}").splitlines(), 2, " "),
    "one line of slashes": " / ".join,
    "one line of dashes": " - ".join,
    "bare brackets": lambda w: f"[{', '.join(w)}]",
    "wrapped": lambda w: rows_of(w, 5, ", "),
    "grid": lambda w: rows_of(w, 3, "\t"),
    "aligned": lambda w: rows_of([f"{word:14}" for word in w], 4, ""),
    "numbered grid": lambda w: rows_of(each(w, "{n}. {w}").splitlines(), 2, "\t"),
    "title": lambda w: "Year 2 spelling words\n\n" + each(w),
    "title in lower case": lambda w: "animals\n\n" + each(w),
    "title with no gap": lambda w: "Animals\n" + each(w),
    "title over one line": lambda w: "My animals\n" + ", ".join(w),
    "two titles": lambda w: "Class 4b\nMrs Hill, autumn term\n\n" + each(w),
    "header": lambda w: "word\n" + each(w),
    "underlined": lambda w: "animals\n=======\n" + each(w),
    "title and numbers": lambda w: "my animals\n" + each(w, "{n}. {w}") + "\nlearn these by friday\n",
    "comments": lambda w: "# one a line\n" + each(w[:5]) + "// more\n" + each(w[5:]),
    "footer": lambda w: each(w) + "\nPlease learn these by Friday\n",
    "foot of a page": lambda w: each(w) + "Page 1 of 1\n© 2024 Hill School\n",
    "a date": lambda w: "12/03/2025\n\n" + each(w),
    "weeks": lambda w: f"Week 1\n{each(w[:6])}Week 2\n{each(w[6:])}",
    "weeks side by side": lambda w: "Week 1\tWeek 2\n" + rows_of(w, 2, "\t"),
    "groups over lines": lambda w: f"Farm\n{', '.join(w[:6])}\n\nWild\n{', '.join(w[6:])}",
    "a short group on a line": lambda w: f"Farm: {', '.join(w[:-2])}\nWild: {', '.join(w[-2:])}",
    "groups": lambda w: f"Farm:\n{each(w[:6])}\nWild:\n{each(w[6:])}",
    "groups in capitals": lambda w: f"FARM\n{each(w[:6])}\nWILD\n{each(w[6:])}",
    "groups with gaps": lambda w: f"{each(w[:4])}\n{each(w[4:9])}\n{each(w[9:])}",
    "groups on lines": lambda w: f"Farm: {', '.join(w[:6])}\nWild: {', '.join(w[6:])}",
    "groups numbered anew": lambda w: f"farm\n{each(w[:6], '{n}. {w}')}wild\n{each(w[6:], '{n}. {w}')}",
    "a forgotten bullet": lambda w: each(w, "- {w}").replace("- ant", "ant"),
    "indented groups": lambda w: f"- farm\n{each(w[:6], '  - {w}')}- wild\n{each(w[6:], '  - {w}')}",
    "comments at the ends": lambda w: each(w, "{w}  # {f}"),
    "markdown": lambda w: f"# Deck\n\n## Farm\n{each(w[:6], '- {w}')}\n**Wild**\n{each(w[6:], '- {w}')}",
    "markdown table": lambda w: "| No | Word |\n|---|---|\n" + each(w, "| {n} | {w} |"),
    "yaml": lambda w: "---\nsymbols:\n" + each(w, '  - "{w}"'),
    "sheet": lambda w: "Week 3,\n,\nNo,Word\n" + each(w, "{n},{w}"),
    "sheet with a wide title": lambda w: "Class 4b,Autumn\nNo,Word\n" + each(w, "{n},{w}"),
    "sheet with a total": lambda w: "No,Word\n" + each(w, "{n},{w}") + f"Total,{len(w)}",
    "table": lambda w: "id,name,file,kind,size\n" + each(w, "{n},{w},{n}.svg,kind {g},{g}{n}"),
    "notes": lambda w: "Word;Notes\n" + each(w, "{w};").replace("owl;", "owl;tricky"),
    "json": json.dumps,
    "json wrapped": lambda w: json.dumps({"title": "Zoo", "colors": ["#f00", "#0f0"], "symbols": w}, indent=1),
    "json objects": lambda w: json.dumps([{"id": n, "name": s, "img": f"{s}.png"} for n, s in enumerate(w)]),
    "json one key": lambda w: json.dumps([{"animal": s} for s in w]),
    "json other keys": lambda w: json.dumps([{"animal": s, "src": f"{s}.png"} for s in w]),
    "json by number": lambda w: json.dumps(dict(enumerate(w))),
    "json files": lambda w: json.dumps({s: f"{s}.png" for s in w}),
    "json groups": lambda w: json.dumps({"farm": w[:6], "wild": w[6:]}),
    "json in a fence": lambda w: f"```json\n{json.dumps(w, indent=1)}\n```",
    "terminal colors": lambda w: each(w, "\x1b[32m{w}\x1b[0m"),
    "printed": repr,
    "python": lambda w: f"import random\n# don't change\nCOLORS = ('red', 'blue')\nSYMBOLS = {w!r}\nprint('hi', 2)\n",
    "typescript": lambda w: "export const icons: string[] = [ // all\n" + each(w, "  '{w}',") + "];\n",
    "java": lambda w: "class A {\n String[] words = new String[] {\n" + each(w, '  "{w}",') + "};\n}\n",
    "kotlin": lambda w: f"val words = listOf({json.dumps(w)[1:-1]})",
    "objects": lambda w: "export default [\n" + each(w, "{{ id: {n}, name: '{w}', src: require('./{n}.png') }},") + "]",
}


@pytest.mark.parametrize("form", FORMS)
def test_a_list_reads_the_same_in_every_form(form):
    for words in (ENGLISH[:13], ENGLISH):
        supply = parse_list(FORMS[form](words), "the list")
        assert [(symbol.name, symbol.twin) for symbol in supply.symbols] == [(word, "") for word in words]


AS_WRITTEN = {
    "decimals": [f"0,{n}" for n in range(1, 14)],
    "thousands": [f"{n * 1137:,}" for n in range(1, 14)],
    "prices": [f"{n},50 €" for n in range(1, 14)],
    "points": [f"{n}.5" for n in range(1, 14)],
    "numbers": [str(n) for n in range(1, 14)],
    "negatives": [f"-{n}" for n in range(1, 14)],
    "ordinals": [f"{n}." for n in range(1, 14)],
    "times": [f"{n}:30" for n in range(1, 14)],
    "times with words": [f"{n}:{n + 10} pm" for n in range(1, 14)],
    "dates": [f"{n}. Mai" for n in (1, 3, 4, 8, 9, 12, 15)],
    "dates in a row": [f"{n}. Mai" for n in range(1, 14)],
    "differences": [f"{n + 5} - {n % 7}" for n in range(1, 14)],
    "quotients": [f"{n} : {n % 9 + 1}" for n in range(1, 14)],
    "products": [f"{n} x {n + 2}" for n in range(1, 14)],
    "questions": [f"{n} + {n + 2} = ?" for n in range(1, 14)],
    "gaps in sums": [f"{n} + __ = 20" for n in range(1, 14)],
    "measures": [f"{n} {unit}" for n, unit in enumerate(["cm", "kg", "m", "g", "ml"] * 2 + ["km", "s"], 1)],
    "mixed numbers": [f"{n} 1/{n + 1}" for n in range(1, 14)],
    "points on a grid": [f"({n};{n * 3 % 7})" for n in range(13)],
    "endings": ["-ing", "-ed", "-er", "-est", "-ly", "-ful", "-less", "-ness"],
    "gaps to fill": [f"The ..... {word}" for word in ENGLISH],
    "a few numbers": ["1", "cat", "2", *ENGLISH[1:]],
    "rhymes": ["-at", "-an", "-ig", "-op", "-ug", "-ell", "-ock"],
    "emoji with names": [f"{chr(0x1F400 + n)} {word}" for n, word in enumerate(ENGLISH)],
    "an abbreviation first": ["DVD", *ENGLISH],
    "a capital letter first": ["T-shirt", *ENGLISH],
    "letters": list("abcdefghijklm"),
    "signs": list("!?#*+-=,;:%&/"),
    "morse": [".-", "-...", "-.-.", "---", "--", "-", "...", "..-"],
    "one comma": ["Oui, merci", *ENGLISH[1:13]],
    "surnames first": [f"{a.title()}, {b.title()}" for a, b in zip(ENGLISH, FRENCH, strict=True)],
    "verbs": [f"{word}, {word}ed, {word}en" for word in ENGLISH[:13]],
    "punctuation": ["wait; see", "cat", "1. FC Köln", "a - b", "note: this", "50%", "#1 fan"],
    "initials": ["A. Lincoln", "J. Austen", "C. Darwin", "M. Curie", "I. Newton", "W. Blake", "E. Bronte"],
    "names": [word.title() for word in ENGLISH],
    "nouns and verbs": ["Hund", "laufen", "Katze", "essen", "Maus", "gehen", "Haus", "rot"],
    "a word that could be a header": ["name", *ENGLISH[1:13]],
    "phrases": [f"the big {word} is here" for word in ENGLISH],
    "counted emoji": ["🍎" * n for n in range(1, 8)],
}


@pytest.mark.parametrize("kind", AS_WRITTEN)
def test_one_entry_a_line_is_taken_as_written(kind):
    supply = parse_list("\n".join(AS_WRITTEN[kind]), "the list")
    assert (names(supply), supply.left_out) == (AS_WRITTEN[kind], ())


@pytest.mark.parametrize("kind", ["decimals", "times", "differences", "dates", "one comma", "numbers"])
def test_numbering_is_cut_from_entries_that_start_with_numbers(kind):
    text = "\n".join(f"{n}. {entry}" for n, entry in enumerate(AS_WRITTEN[kind], 1))
    assert names(parse_list(text, "the list")) == AS_WRITTEN[kind]


@pytest.mark.parametrize(
    "text",
    [
        *(each(ENGLISH, form) for form in ("{w}\t{f}", "{w},{f}", "{w} = {f}", "{n}. {w} - {f}", "{w}: {f}")),
        each(ENGLISH, "{w:12}{f}"),
        "Side 1,Side 2\n" + each(ENGLISH, "{w},{f}"),
        each(ENGLISH[:7], "{w} - {f}") + each(ENGLISH[7:], "{w} – {f}"),
        each(ENGLISH, "{w},{f}").replace("\n", ";"),
        "".join("English,French\n" + each(page, "{w},{f}") for page in (ENGLISH[:7], ENGLISH[7:])),
        each(ENGLISH, "{w}\t{f}\tThe {w} is asleep on the sofa."),
        "English;French\n" + each(ENGLISH, "{w};{f}"),
        "Unit 4\n\nNo,English,French,Topic\n" + each(ENGLISH, "{n},{w},{f},topic {g}"),
        json.dumps(dict(zip(ENGLISH, FRENCH, strict=True))),
        json.dumps(list(zip(ENGLISH, FRENCH, strict=True))),
        json.dumps([{"en": a, "fr": b} for a, b in zip(ENGLISH, FRENCH, strict=True)]),
    ],
    ids=lambda text: text[:14],
)
def test_a_second_column_gives_twins(text):
    supply = parse_list(text, "the list")
    assert [(symbol.name, symbol.twin) for symbol in supply.symbols] == list(zip(ENGLISH, FRENCH, strict=True))
    assert "twin" in supply.warnings[0]


@pytest.mark.parametrize("form", ["{0}×{1},{2}", "{0} x {1} = {2}", "{0} x {1}\t{2}"])
def test_a_sum_has_its_answer_as_its_twin(form):
    supply = parse_list("\n".join(form.format(7, n, 7 * n) for n in range(1, 14)), "sums.csv")
    assert [symbol.twin for symbol in supply.symbols] == [str(7 * n) for n in range(1, 14)]


def test_a_plural_above_a_full_list_does_not_push_out_a_word():
    words = [word.title() for word in ENGLISH[:13]]
    assert names(parse_list("\n".join(["Animals", *words]), "the list")) == words


@pytest.mark.parametrize("title", ["Wortliste", "Thema: Tiere", "12/03/2025", "13", "Zoo"])
def test_a_slight_sign_is_enough_where_a_list_is_one_too_long(title):
    words = sorted(word.title() for word in ENGLISH[:13])
    assert names(parse_list("\n".join([title, *words]), "the list")) == words


def test_the_count_tells_headings_that_have_no_gap_above_them():
    assert names(parse_list(f"Farm\n{each(ENGLISH[:6])}Wild\n{each(ENGLISH[6:13])}", "the list")) == ENGLISH[:13]


@pytest.mark.parametrize("words", [["tiere", *ENGLISH[:13]], ["London", *ENGLISH[:12]]])
def test_a_first_line_that_may_be_a_title_is_kept_with_a_warning(words):
    supply = parse_list("\n".join(words), "the list")
    assert names(supply) == words
    assert f"starts with “{words[0]}”" in supply.warnings[0]


def test_a_pair_with_a_headers_words_is_an_entry_below_the_first_line():
    text = "cat\tchat\nname\tnom\n" + each(ENGLISH[1:], "{w}\t{f}")
    assert names(parse_list(text, "the list")) == ["cat", "name", *ENGLISH[1:]]


def test_lines_can_be_kept_whole():
    text = each(ENGLISH, "{w} - {f}")
    assert names(parse_list(text, "the list", whole_lines=True)) == text.splitlines()


def test_what_is_left_out_is_named_with_the_reason():
    supply = parse_list("Words:\n" + each(ENGLISH, "{n}. {w}"), "the list")
    assert supply.left_out == (("Words:", "a title or heading"), ("1.", "numbering"))
    assert supply.warnings[0] == "Left out of the list as a title or heading: “Words:”."
    assert parse_list(each(ENGLISH), "the list").warnings == ()


def test_the_symbols_of_a_deck_can_be_used_again():
    cards = shuffled_plane(3)
    assert set(names(parse_list(lines(cards), "the list"))) == set().union(*cards)


def test_a_workbook_gives_its_best_list_and_names_the_other(tmp_path):
    book = Workbook()
    book.active.append(["Print these and cut them out"])
    sheet = book.create_sheet("Week 2")
    for row in (["spellings"], [], *([None, word] for word in ['say "hi"; wave', *ENGLISH])):
        sheet.append(row)
    book.save(tmp_path / "list.xlsx")
    supply = read_list(tmp_path / "list.xlsx")
    assert names(supply) == ['say "hi"; wave', *ENGLISH]
    assert "read from sheet “Week 2”, and not from sheet “Sheet”" in supply.warnings[0]


def test_a_run_of_emoji_is_split_between_whole_emoji():
    emoji = ["🐶", "👨\u200d👩\u200d👧", "🇫🇷", "🇩🇪", "👍🏽", "❤\ufe0f", "1\ufe0f\u20e3"]
    assert names(parse_list("".join(emoji), "the list")) == emoji


REFUSALS = {
    "cat\n" + "x" * 501: "over 500 characters",
    "a\n" * 30_001: "up to 30,000",
    "{\\rtf1\\ansi cat\\\ndog}": "rich text",
    "<ul>\n<li>cat</li>": "web page",
    "<li>cat</li>\n<li>dog</li>": "a web page",
    'words = "cat dog owl".split()': "code",
    "enum Symbol {\n CAT,\n DOG\n}": "source code",
    "- name: cat\n  file: cat.png": "settings",
    '["cat", "dog", "ow': "cut off",
    '{"a": {}}': "no list",
}


@pytest.mark.parametrize("text", REFUSALS, ids=REFUSALS.values())
def test_what_could_be_misread_is_refused_by_name(text):
    with pytest.raises(UserError, match=f"the list.*{REFUSALS[text]}"):
        parse_list(text, "the list")


def test_a_word_list_is_told_from_a_deck():
    cards = shuffled_plane(7)
    lists = [FORMS[form](ENGLISH) for form in ("{w}", "one line", "wrapped", "json", "sheet", "{n}. {w}")]
    lists += [each(ENGLISH, "{w}\t{f}"), *map("\n".join, (AS_WRITTEN["products"], AS_WRITTEN["phrases"]))]
    decks = [lines(cards), lines(cards, " "), lines(cards[:2]), lines(cards[:5], ";"), json.dumps(cards), "a\nb", ""]
    assert [text for text in lists if not is_word_list(text)] == []
    assert [text for text in decks if is_word_list(text)] == []


_PIECES = st.sampled_from([*"abA10²,,;\t  \n\n\n\"'[]{}():|#-=.", "Word", "1. ", "2. ", " - ", "---", "x = ["])


@settings(max_examples=150)
@example(",")
@given(st.lists(_PIECES, max_size=80).map("".join))
def test_any_text_gives_symbols_or_a_refusal(text):
    with suppress(UserError):
        assert all(name == name.strip() != "" for name in names(parse_list(text, "the list")))

"""Checking a deck, from the home page."""

import pytest

from setgui.dobble.stored_deck import StoredDeck
from setgui.workspace import deck_edits
from tests.ui.driving import PATIENCE, button_in, click


@pytest.fixture
def check(qtbot, window):
    def check(sample):
        click(button_in(window.home, "Check a deck"))
        analyser = window.tool_actions.analyser
        click(button_in(analyser.start, sample))
        qtbot.waitUntil(lambda: analyser.analysis.recovery is not None, timeout=PATIENCE)
        return analyser.page

    return check


def test_a_sound_box_has_no_cross_and_its_conditions_are_a_click_away(check):
    page = check("A box of 55 cards")
    page.show_findings()
    marks = [mark for mark, _, _ in page.findings.conditions.lines]
    assert not any(mark.isVisible() for mark in marks)
    click(page.findings.conditions.fold_button)
    assert all(mark.isVisible() for mark in marks)
    assert {(mark.text(), mark.property("role")) for mark in marks} == {("✓", "good"), ("–", "muted")}
    assert page.symbols.off_count.text() == ""


def test_only_a_card_that_was_in_the_box_counts_as_a_finding(qtbot, check, window):
    page, state = check("A box of 55 cards"), window.state
    findings = page.tabs.indexOf(page.findings)
    assert page.tabs.tabText(findings) == "Findings"
    state.edit_deck(deck_edits.remove_card, 1)
    qtbot.waitUntil(lambda: page.tabs.tabText(findings) == "Findings (1)", timeout=PATIENCE)


def test_a_box_with_one_typo_has_one_finding(check):
    page = check("A box with a typo")
    assert page.tabs.tabText(page.tabs.indexOf(page.findings)) == "Findings (1)"


def test_sorted_by_count_the_symbols_that_are_off_come_first(check):
    symbols = check("A box with a typo").symbols
    click(symbols.by_count_button)
    rows = [symbols.list.rows.describe(symbol) for symbol in symbols.list.rows.items]
    assert [row.text for row in rows if row.faulty] == [rows[0].text] == ["butetrfly"]
    assert [row.note for row in rows] == sorted(row.note for row in rows)
    assert symbols.off_count.text() == "1 count is off"


def test_one_card_is_not_called_playable(qtbot, analyser):
    analyser.state.edit(deck_edits.add_deck, StoredDeck(name="one", cards=(("a", "b", "c"),)))
    qtbot.waitUntil(lambda: analyser.analysis.report is not None, timeout=PATIENCE)
    summary = analyser.page.summary
    assert (summary.property("panel"), summary.heading.text().startswith("Too few cards")) == ("warning", True)

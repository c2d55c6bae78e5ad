import pytest

from tests import pdfs


def test_odds_of_a_deal_repeat_with_the_seed(console):
    reply = console("odds 12 seed 3 trials 5000")
    assert (reply["trials"], sum(reply["counts"]), reply["mean"]) == (5000, 5000, 220 / 79)
    assert "the exact figure is 3.23%" in console.text
    assert console("odds 12 trials 5000 seed 3")["counts"] == reply["counts"]
    assert console("odds 12 trials 5000 seed 4")["counts"] != reply["counts"]


def test_odds_of_whole_games(console):
    reply = console("odds GAME trials 500")
    assert (reply["trials"], sum(reply["left"].values()), reply["left"]["3"]) == (500, 500, 0)
    assert 0.05 < reply["stuck"] < 0.085


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        ("odds 0", "1 to 81"),
        ("odds 82", "1 to 81"),
        ("odds 12 trials 0", "1 to 100,000,000"),
        ("odds 12 trials 100000001", "1 to 100,000,000"),
        ("odds game trials 10000001", "1 to 10,000,000"),
    ],
)
def test_counts_and_trials_past_the_limit_are_refused(console, line, limit):
    assert limit in console(line)["error"]


def test_print_takes_options(qapp, console, tmp_path):
    reply = console("deal 12 level hard as a", 'print a a to a.pdf with title="Week 3" answers=no letters=no on letter')
    assert reply["pages"] == 2
    assert pdfs.text_of(pdfs.pages_of(tmp_path / "a.pdf")[0]).startswith("Week 3 a · Difficulty: hard")
    assert (
        "title=..., answers=yes|no, letters=yes|no and language=" in console("print a to b.pdf with size=85")["error"]
    )
    assert "Shorten it to 80" in console(f"print a to b.pdf with title={'x' * 81}")["error"]
    assert not (tmp_path / "b.pdf").exists()

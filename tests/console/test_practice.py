from setgui.set.card import parse_card
from tests.play.set.test_practice import triples


def claim(console, reply, *, right):
    return console(f"claim {triples(map(parse_card, reply['table']), sets=right)[0]}")


def test_a_run_by_its_json(console):
    reply = console("practice seed 3")
    assert (reply["rating"], reply["seed"], reply["found"]) == (1200, 3, 0)
    for number in range(10):
        before, reply = reply, claim(console, reply, right=number != 4)
        assert reply["accepted"] == (reply["rating"] > before["rating"]) == (number != 4)
        assert (reply["over"], "missed" in reply) == (number == 9, number == 4)
        assert reply["table"] != before["table"]
    assert [len(find["claims"]) for find in console("review")["finds"]] == [1] * 9
    assert console("stats")["modes"]["Practice"]["accuracy"] == 0.9
    assert console("practice seed 3")["rating"] == reply["rating"]


def test_a_run_that_is_given_up_still_counts_and_its_seed_deals_other_tables(console):
    first = console("practice seed 3")
    rating = claim(console, first, right=True)["rating"]
    again = console("practice seed 3")
    assert (again["rating"], again["table"] != first["table"]) == (rating, True)
    assert claim(console, again, right=True)["rating"] > rating

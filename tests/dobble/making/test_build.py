import pytest

from setgui.dobble.check import Check
from setgui.dobble.making.build import confusion_warnings, gather, make_deck
from setgui.dobble.making.sizes import SIZES, check_size, symbols_needed
from setgui.dobble.making.symbols import Supply, Symbol, built_in
from setgui.errors import UserError


def words(*names):
    return Supply(tuple(map(Symbol, names)))


@pytest.mark.parametrize("per_card", [size for size in SIZES if size <= 33] + [50, 65])
def test_every_deck_that_we_make_is_complete(per_card):
    deck = make_deck(per_card, seed=1).deck
    assert deck.per_card == per_card
    assert Check(deck).complete


@pytest.mark.parametrize(
    ("per_card", "message"),
    [
        (7, r"Bruck–Ryser.*6 \(31 cards\) or 8 \(57 cards\)"),
        (11, r"computer search.*10 \(91 cards\) or 12 \(133 cards\)"),
        (13, r"open problem.*12 \(133 cards\) or 14 \(183 cards\)"),
        (0, r"3 to 65. Choose 3 "),
        (10**18, r"3 to 65. Choose 65 "),
    ],
)
def test_a_size_with_no_deck_is_refused_with_the_reason_and_its_neighbours(per_card, message):
    with pytest.raises(UserError, match=message):
        check_size(per_card)


def test_a_seed_repeats_the_deck():
    assert make_deck(8, 5).deck == make_deck(8, 5).deck != make_deck(8, 6).deck


@pytest.mark.parametrize("cards", [2, 5, 30, 55])
def test_fewer_cards_play_and_take_just_the_symbols_announced(cards):
    deck = make_deck(8, cards, cards=cards).deck
    assert (len(deck), len(deck.holders)) == (cards, symbols_needed(8, cards))
    assert Check(deck).playable


def test_numbers_fill_in_past_the_built_in_pictures_with_a_warning():
    assert not make_deck(10, 1).warnings
    made = make_deck(12, 1)
    deck, pictures, (warning,) = made.deck, made.pictures, made.warnings
    assert len(pictures) == len(built_in()) == 91
    assert deck.holders.keys() - pictures.keys() == {str(number) for number in range(1, 43)}
    assert "numbers fill in for 42 symbols" in warning


def test_too_few_symbols_are_counted_and_repeats_named():
    with pytest.raises(UserError, match=r"takes 7, and you gave 6 different ones\. Add 1 more.*“cat”"):
        make_deck(3, 1, [words("cat", "dog", "cat", "a", "b", "c", "d")])


def test_filling_up_does_not_add_a_picture_of_a_word_given():
    made = make_deck(3, 1, [words("Apple", "banana")], fill=True)
    deck, pictures = made.deck, made.pictures
    assert Check(deck).complete
    assert set(pictures) == {"carrot", "grapes", "watermelon", "cheese", "ice cream"}


def test_symbols_left_over_are_named():
    assert "“h” and “i”" in make_deck(3, 1, [words(*"abcdefghi")]).warnings[0]


def test_an_emoji_typed_two_ways_is_a_repeat_and_a_capital_is_not():
    supply = gather(words("❤", "❤\ufe0f", "a", "A"))
    assert [symbol.name for symbol in supply.symbols] == ["❤", "a", "A"]
    assert "“❤”" in supply.warnings[0]
    assert "“a” and “A”" in confusion_warnings(supply.symbols)[0]

import pytest

from setgui.dobble.making.library import matches, search
from setgui.dobble.making.symbols import Symbol, built_in, emoji_picture

BUILT_IN = {symbol.name: symbol.picture for symbol in built_in()}


def matched(*names):
    return matches([Symbol(name) for name in names])


def test_words_find_their_pictures_despite_articles_plurals_and_accents():
    found = matched("la pomme", "La Lune", "l’elephant", "les carottes", "Amélie")
    assert found == {
        "la pomme": BUILT_IN["apple"],
        "La Lune": BUILT_IN["moon"],
        "l’elephant": BUILT_IN["elephant"],
        "les carottes": BUILT_IN["carrot"],
    }


def test_a_list_is_read_in_one_language():
    assert "pain" in matched("pain", "chien", "cheval")
    assert "pain" not in matched("pain", "dog", "horse")


def test_a_lion_is_the_animal_and_not_the_sign_of_the_zodiac():
    assert matched("lion", "chien", "cheval")["lion"] == search("🦁")[0].picture


def test_a_twin_can_call_for_the_picture_and_no_picture_is_used_twice():
    symbols = [Symbol("afal", twin="apple"), Symbol("cath", twin="cat"), Symbol("Tom", BUILT_IN["cat"])]
    found = matches(symbols)
    assert found["afal"] == BUILT_IN["apple"]
    assert found["cath"] != BUILT_IN["cat"]


def test_sums_and_letters_get_no_pictures():
    assert not matched("7×8", "1", "a", "B", "100")


@pytest.mark.parametrize("text", ["giraffe", "GIRAF", "la girafe", "жираф", "キリン", "🦒"])
def test_a_search_finds_a_picture_by_its_name_in_any_language(text):
    assert search(text)[0].picture == BUILT_IN["giraffe"]


def test_an_empty_search_shows_the_built_in_pictures_and_nonsense_nothing():
    assert search(" ") == list(built_in())
    assert search("zzqq") == search("()") == []


@pytest.mark.parametrize(
    "words",
    [
        {"l'orange": "🍊", "le cœur": "❤", "la pomme": "🍎", "le lait": "🥛", "le lion": "🦁", "la France": "🇫🇷"},
        {"orange": "🍊", "heart": "❤", "sheep": "🐑", "turkey": "🦃"},
        {"die Orange": "🍊", "das Herz": "❤", "der Apfel": "🍎", "der Baum": "🌳"},
    ],
)
def test_a_word_gets_the_plain_thing(words):
    assert matched(*words) == {word: emoji_picture(emoji) for word, emoji in words.items()}


@pytest.mark.parametrize(
    ("known", "others"),
    [
        ("chien cheval maison", "rouge vert mais aujourd'hui tête sucre nuit temps"),
        ("dog horse house", "red today big head time paper light back cancer"),
    ],
)
def test_a_word_that_is_only_part_of_a_name_or_a_keyword_gets_no_picture(known, others):
    assert matched(*known.split(), *others.split()).keys() == set(known.split())


def test_a_picture_must_suit_both_words():
    pairs = {"chien": "dog", "cheval": "horse", "maison": "house", "avocat": "lawyer", "regarder": "watch"}
    assert list(matches([Symbol(name, twin=twin) for name, twin in pairs.items()])) == ["chien", "cheval", "maison"]


def test_a_search_puts_the_plain_thing_first_and_knows_keywords():
    assert search("orange")[0].picture == emoji_picture("🍊")
    assert emoji_picture("💍") in [each.picture for each in search("wedding")]
    assert emoji_picture("🍋") in [each.picture for each in search("agrume")]

import io
from dataclasses import replace

import pytest
from PIL import Image

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import CancelledError
from setgui.files.stored_picture import StoredPicture
from setgui.progress import Progress
from setgui.workspace.deck_files import load_deck, save_deck


def picture(color):
    encoded = io.BytesIO()
    Image.new("RGB", (30, 20), color).save(encoded, "PNG")
    return StoredPicture.of(encoded.getvalue())


def reopened(deck, path):
    save_deck(deck, path, Progress())
    return replace(load_deck(path, Progress()).deck, name="", origin="")


@pytest.mark.parametrize("suffix", [".txt", ".csv", ".json", ".xlsx"])
def test_a_saved_deck_reopens_whole_whatever_its_symbols_are_called(tmp_path, suffix):
    names = ["cat", "Cat", "../up", "a:b?", "100%41", "con", ".dot", "猫", "v1.2", "salt, pepper"]
    pictures = {name: picture((place, 0, 0)) for place, name in enumerate(names)}
    deck = StoredDeck(cards=(tuple(names), ("word", "cat")), pictures=pictures)
    for _ in range(2):
        assert reopened(deck, tmp_path / f"zoo{suffix}") == deck
        assert len({path.name.casefold() for path in (tmp_path / "zoo-pictures").iterdir()}) == len(names)


def test_built_in_pictures_reopen_as_they_were(tmp_path):
    made = make_deck(3, 1)
    deck = StoredDeck(cards=made.deck.cards, pictures=made.pictures)
    assert reopened(deck, tmp_path / "zoo.txt") == deck


def test_twins_and_print_choices_go_with_their_deck_and_not_with_the_next(tmp_path):
    plain = StoredDeck(cards=(("chat", "chien"),))
    for deck in (replace(plain, twins={"chat": "cat"}, sheet=Sheet(size=60)), plain):
        assert reopened(deck, tmp_path / "zoo.txt") == deck


def test_an_earlier_decks_pictures_are_neither_used_nor_lost(tmp_path):
    first = StoredDeck(cards=(("cat", "dog"),), pictures={"cat": picture("red"), "dog": picture("red")})
    save_deck(first, tmp_path / "zoo.txt", Progress())
    second = replace(first, pictures={"dog": picture("blue")})
    assert reopened(second, tmp_path / "zoo.txt") == second
    assert sorted(each.name for each in tmp_path.glob("zoo-pictures/earlier-1/*")) == ["cat.png", "dog.png"]


@pytest.mark.parametrize("later", ["blue", "red"])
def test_a_picture_whose_name_differs_only_in_case_is_moved_aside(tmp_path, later):
    for name, color in (("Cat", "red"), ("cat", later)):
        deck = StoredDeck(cards=((name, "dog"),), pictures={name: picture(color)})
        assert reopened(deck, tmp_path / "zoo.txt") == deck
    assert (tmp_path / "zoo-pictures/earlier-1/Cat.png").read_bytes() == picture("red").data


def test_a_cancelled_save_leaves_nothing(tmp_path):
    deck = StoredDeck(cards=(("cat", "dog"),), pictures={"cat": picture("red"), "dog": picture("red")})
    progress = Progress(lambda *_: progress.cancel())
    with pytest.raises(CancelledError):
        save_deck(deck, tmp_path / "zoo.txt", progress)
    assert not list(tmp_path.iterdir())


def test_symbols_named_like_photos_are_named_when_their_folder_is_missing(tmp_path):
    (tmp_path / "party.txt").write_text("IMG_4137,cat\nIMG_4137,PXL_20240102_1\ncat,PXL_20240102_1\n")
    (warning,) = load_deck(tmp_path / "party.txt", Progress()).warnings
    assert "“IMG_4137” and “PXL_20240102_1”" in warning
    assert "party-pictures" in warning

import io
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from setgui.dobble.making.build import make_deck
from setgui.dobble.making.paper import Sheet
from setgui.dobble.stored_deck import StoredDeck
from setgui.errors import CancelledError
from setgui.files.pictures import decode_picture
from setgui.files.stored_picture import StoredPicture
from setgui.progress import Progress
from setgui.workspace.deck_files import load_deck, save_deck


def picture(color):
    encoded = io.BytesIO()
    Image.new("RGB", (30, 20), color).save(encoded, "PNG")
    return StoredPicture.of(encoded.getvalue())


def reopened(deck, path):
    save_deck(deck, path, Progress())
    return replace(load_deck(path, Progress()).deck, name="", origin="", origin_file="")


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


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*"))


def test_the_folder_holds_just_the_deck_and_what_leaves_it_is_kept(tmp_path, home):
    red = picture("red")
    first = StoredDeck(
        cards=(("cat", "dog", "Ann"),), pictures={"cat": red, "dog": red, "Ann": red}, twins={"cat": "chat"}
    )
    save_deck(first, tmp_path / "zoo.txt", Progress())
    (tmp_path / "zoo-pictures/earlier-1").mkdir()
    (tmp_path / "zoo-pictures/earlier-1/Bob.png").write_bytes(red.data)
    second = StoredDeck(cards=(("cat", "dog", "owl"),), pictures={"dog": picture("blue"), "owl": red})
    (warning,) = save_deck(second, tmp_path / "zoo.txt", Progress()).warnings
    assert names_in(tmp_path / "zoo-pictures") == ["dog.png", "owl.png"]
    assert {path.name for path in home.glob("replaced/*/*.png")} == {"Ann.png", "Bob.png", "cat.png", "dog.png"}
    assert str(home / "replaced") in warning
    assert reopened(second, tmp_path / "zoo.txt") == second


@pytest.mark.parametrize("later", ["blue", "red"])
def test_a_picture_whose_name_differs_only_in_case_gives_way(tmp_path, later):
    for name, color in (("Cat", "red"), ("cat", later)):
        deck = StoredDeck(cards=((name, "dog"),), pictures={name: picture(color)})
        assert reopened(deck, tmp_path / "zoo.txt") == deck
    assert names_in(tmp_path / "zoo-pictures") == ["cat.png"]


@pytest.mark.parametrize("twins", [({"a": "un"}, {"a": "ein"}), ({}, {"a": "ein"}), ({"a": "un"}, {})])
def test_files_that_differ_only_in_extension_share_no_folder(tmp_path, twins):
    decks = {
        tmp_path / name: StoredDeck(cards=(("a", "b"),), twins=each)
        for name, each in zip(("week.csv", "week.xlsx"), twins, strict=True)
    }
    for _ in range(2):
        for path, deck in decks.items():
            save_deck(deck, path, Progress())
        assert tuple(load_deck(path, Progress()).deck.twins for path in decks) == twins


def test_a_folder_of_the_users_own_photos_is_left_alone(tmp_path):
    (tmp_path / "family-pictures").mkdir()
    (tmp_path / "family-pictures/Ann.png").write_bytes(picture("red").data)
    deck = StoredDeck(cards=(("Ann", "Bob"),), pictures={"Bob": picture("blue")})
    for _ in range(2):
        assert reopened(deck, tmp_path / "family.txt") == deck
    assert names_in(tmp_path / "family-pictures") == ["Ann.png"]


def test_long_names_in_any_script_export(tmp_path):
    names = ["猫" * 100, "猫" * 99 + "犬", "я" * 100, "Я" * 100, "?" * 100, "🐈" * 90, "a" * 100, "A" * 100]
    deck = StoredDeck(cards=(tuple(names),), pictures={name: picture((n, 0, 0)) for n, name in enumerate(names)})
    assert reopened(deck, tmp_path / "zoo.txt") == deck


@pytest.mark.parametrize("release", ["3450eca", "5d47021"])
def test_what_a_release_exported_loads_whole(release):
    loaded = load_deck(Path(__file__).with_name("exported") / f"{release}.txt", Progress())
    assert loaded.deck.deck.symbols == loaded.deck.pictures.keys() == {"cat", "100%41", "猫", *"abcd"}
    assert (len(loaded.deck.cards), loaded.warnings) == (7, ())


def test_the_twins_and_print_choices_that_a_release_exported_load():
    deck = load_deck(Path(__file__).with_name("exported") / "5d47021.txt", Progress()).deck
    assert (deck.twins, deck.sheet.size) == ({"cat": "chat"}, 60)
    assert decode_picture(deck.sheet.back.picture.data, "it", 9).getpixel((0, 0)) == (0, 0, 255)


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

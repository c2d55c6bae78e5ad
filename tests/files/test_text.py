import pytest

from setgui.console.scripts import read_script
from setgui.dobble import reading
from setgui.dobble.reading.recipe import Recipe
from setgui.errors import UserError
from setgui.files.text import decode
from setgui.progress import Progress
from setgui.set.boards.sources import read_file
from tests.decks import lines, shuffled_plane

RUSSIAN = "яблоко груша слива вишня арбуз дыня лимон"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("à être île forêt où ça Noël", "cp1252"),
        ("città caffè però più lunedì tè", "cp1252"),
        ("Äpfel Öl Übung Füße Tür", "cp1252"),
        ("don’t “hi” • –", "cp1252"),
        ("Katze Bär Löwe Möwe Käfer Strauß Hühner", "mac-roman"),
        ("słońce jabłko dom łódka księżyc gwiazda", "cp1250"),
        ("kočka kůň myš žába liška kráva včela medvěd", "cp1250"),
        ("köpek kuş kurbağa balık arı ayı tavşan", "cp1254"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN, "koi8-r"),
        ("γάτα σκύλος άλογο ποντίκι πουλί ψάρι", "cp1253"),
        ("חתול כלב סוס עכבר ציפור צפרדע", "cp1255"),
        ("قطة كلب حصان طائر ضفدع سمكة", "cp1256"),
        ("猫 狗 马 老鼠 鸟 青蛙 鱼 狐狸", "gb18030"),
        ("고양이 개 말 쥐 개구리 물고기 여우", "cp949"),
    ],
)
def test_the_encoding_of_a_short_list_is_found(words, encoding):
    assert decode(words.replace(" ", "\r\n").encode(encoding), "list", "a list").text.split() == words.split()


def test_an_accent_far_into_a_file_is_still_unicode():
    assert decode(("cat\n" * 100_000 + "café").encode(), "list", "a list").text.endswith("café")


def test_a_script_is_read_in_its_encoding(tmp_path):
    line = f'dobble make 3 from "{RUSSIAN}.txt" as fruit'
    (tmp_path / "script.txt").write_text(line, "cp1251")
    script = read_script(tmp_path / "script.txt")
    assert script.lines == [(1, line)]
    assert "Cyrillic" in script.warnings[0]


def test_a_list_of_set_cards_may_have_a_comment_in_any_encoding(tmp_path):
    (tmp_path / "cards.txt").write_text("# きょうのパズル、その一\n1RFO\n2GFO\n3PFO\n", "cp932")
    assert len(read_file(tmp_path / "cards.txt", Progress()).cards) == 3


@pytest.mark.parametrize("content", ["words", "deck"])
def test_the_encoding_taken_is_told_and_can_be_changed(tmp_path, content):
    path = tmp_path / "file.txt"
    path.write_text(lines(shuffled_plane(2, names=RUSSIAN.split())), "cp1251")
    assert "encoding=cp1251" in reading.read_file(path, content).options
    assert "Cyrillic (Windows-1251)" in " ".join(reading.read_file(path, content).warnings)
    assert "ñëèâà" in str(reading.read_file(path, content, Recipe(encoding="cp1252")).entries)
    with pytest.raises(UserError, match="not text in that encoding"):
        reading.read_file(path, content, Recipe(encoding="cp1255"))


@pytest.mark.parametrize(("encoding", "is_named"), [("utf-8-sig", False), ("utf-16", False), ("cp1252", True)])
def test_any_encoding_but_unicode_is_named(tmp_path, encoding, is_named):
    (tmp_path / "list.txt").write_text("Käse\nLöwe\nBär\n", encoding)
    read = reading.read_file(tmp_path / "list.txt", "words")
    assert (read.entries, bool(read.warnings)) == ((("Käse",), ("Löwe",), ("Bär",)), is_named)

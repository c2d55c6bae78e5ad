import pytest

from setgui.console.scripts import read_script
from setgui.dobble.making.lists import read_list
from setgui.dobble.reading import read_deck
from setgui.errors import UserError
from setgui.files.encodings import UnclearEncodingError, detect_encoding
from setgui.progress import Progress
from setgui.set.boards.sources import read_file
from tests.decks import lines, shuffled_plane

RUSSIAN = "яблоко груша слива вишня арбуз дыня лимон"


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("café œuf", "cp1252"),
        ("à être île forêt où ça Noël", "cp1252"),
        ("città caffè però più lunedì tè", "cp1252"),
        ("Äpfel Öl Übung Füße Tür", "cp1252"),
        ("sí él tú mamá ¡hola! niño", "cp1252"),
        ("7×8 6÷2 ½ 5² 90° £5 €3", "cp1252"),
        ("don’t “hi” • –", "cp1252"),
        ("Katze Bär Löwe Möwe Käfer Strauß Hühner", "mac-roman"),
        ("słońce jabłko dom łódka księżyc gwiazda", "cp1250"),
        ("kočka kůň myš žába liška kráva včela medvěd", "cp1250"),
        ("köpek kuş kurbağa balık arı ayı tavşan", "cp1254"),
        (RUSSIAN, "cp1251"),
        (RUSSIAN.upper(), "cp1251"),
        (RUSSIAN, "koi8-r"),
        ("γάτα σκύλος άλογο ποντίκι πουλί ψάρι", "cp1253"),
        ("חתול כלב סוס עכבר ציפור צפרדע", "cp1255"),
        ("قطة كلب حصان طائر ضفدع سمكة", "cp1256"),
        ("りんご みかん ぶどう もも なし", "cp932"),
        ("猫 狗 马 老鼠 鸟 青蛙 鱼 狐狸", "gb18030"),
        ("고양이 개 말 쥐 개구리 물고기 여우", "cp949"),
    ],
)
def test_the_encoding_of_a_short_list_is_found(words, encoding):
    assert detect_encoding(words.replace(" ", "\r\n").encode(encoding), "list") == encoding


@pytest.mark.parametrize("text", ["•\tcat\r•\tdog\r•\towl", "cat – chat\ndog – chien\nowl – hibou"])
def test_a_mac_is_known_by_its_bullets_and_dashes(text):
    assert detect_encoding(text.encode("mac-roman"), "list") == "mac-roman"


def test_prices_in_yen_are_not_a_macs_bullets():
    assert detect_encoding("¥100\n¥ 250\n¥500\ncafé".encode("cp1252"), "list") == "cp1252"


def test_a_script_is_read_in_its_encoding(tmp_path):
    line = f'dobble make 3 from "{RUSSIAN}.txt" as fruit'
    (tmp_path / "script.txt").write_text(line, "cp1251")
    script = read_script(tmp_path / "script.txt")
    assert script.lines == [(1, line)]
    assert "Cyrillic" in script.warnings[0]


def test_a_list_of_set_cards_may_have_a_comment_in_any_encoding(tmp_path):
    (tmp_path / "cards.txt").write_text("# きょうのパズル、その一\n1RFO\n2GFO\n3PFO\n", "cp932")
    assert len(read_file(tmp_path / "cards.txt", Progress()).cards) == 3


def test_an_unclear_encoding_is_asked_about_and_can_be_given(tmp_path):
    words = ["mačka", "pes", "čebela", "žaba", "miš", "riba"]
    (tmp_path / "list.txt").write_text("\n".join(words), "cp1250")
    with pytest.raises(UnclearEncodingError, match=r"list\.txt.*mačka") as asked:
        read_list(tmp_path / "list.txt")
    assert list(asked.value.samples) == ["cp1250", "cp1252"]
    assert [symbol.name for symbol in read_list(tmp_path / "list.txt", encoding="cp1250").symbols] == words


@pytest.mark.parametrize("read", [read_list, read_deck])
def test_the_encoding_taken_is_told_and_can_be_changed(tmp_path, read):
    path = tmp_path / "file.txt"
    path.write_text(lines(shuffled_plane(2, names=RUSSIAN.split())), "cp1251")
    assert read(path).encoding == "cp1251"
    assert "Cyrillic (Windows-1251)" in read(path).warnings[0]
    assert "ñëèâà" in str(read(path, encoding="cp1252"))
    with pytest.raises(UserError, match="not text in that encoding"):
        read(path, encoding="cp1255")


@pytest.mark.parametrize(("encoding", "told"), [("utf-8-sig", None), ("utf-16", None), ("cp1252", "cp1252")])
def test_the_usual_encodings_get_no_warning(tmp_path, encoding, told):
    (tmp_path / "list.txt").write_text("café\nœuf\n", encoding)
    supply = read_list(tmp_path / "list.txt")
    assert ([symbol.name for symbol in supply.symbols], supply.encoding, supply.warnings) == (["café", "œuf"], told, ())

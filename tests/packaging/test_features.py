"""Each feature, once, through the installed console. A new feature gets a test here."""

import os
import shutil
import ssl
from contextlib import closing
from itertools import combinations

import pypdfium2
import pytest
import trustme
from openpyxl import Workbook
from PIL import Image

from setgui import __version__
from setgui.set.card import parse_card
from setgui.set.sets import is_set
from tests import daily_site
from tests.files.test_pictures import ADOBE_RGB, HEIC, IN_ADOBE_RGB, IN_SRGB
from tests.packaging.installs import LINUX, ROOT
from tests.terminal.windows_console import typed_at

BOARD = daily_site.CODES.split()
DECK = [["ant", "bee", "cat"], ["ant", "dog", "eel"], ["ant", "fox", "gnu"], ["bee", "dog", "fox"]]
DECK += [["bee", "eel", "gnu"], ["cat", "dog", "gnu"], ["cat", "eel", "fox"]]
LOAD = "load énigme.txt as board"


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "énigme.txt").write_text("\n".join(BOARD), encoding="utf-16")
    (tmp_path / "deck.txt").write_text("\n".join(map(",".join, DECK)))
    (tmp_path / "short.txt").write_text("\n".join(map(",".join, DECK[:-1])))


@pytest.mark.parametrize("program", ["setgui", "setgui-console"])
def test_both_programs_tell_the_version(user, program):
    done = user.run(program, "--version")
    assert (done.returncode, done.stdout.strip()) == (0, f"setgui {__version__}")


def test_help_lists_the_commands(user):
    assert "dobble print" in user.console("help")["text"]


@pytest.mark.skipif(not LINUX, reason="needs a pseudo-terminal")
def test_prompts_at_a_terminal(user):
    keyboard, terminal = os.openpty()
    with os.fdopen(keyboard, "wb", 0) as keys, os.fdopen(terminal, "rb") as stdin:
        keys.write(b"solve 1RFD 2RFD\nexit\n")
        done = user.run("setgui-console", stdin=stdin)
    assert done.returncode == 0, done.stderr
    assert "3RFD" in done.stdout


@pytest.mark.windows
def test_prompts_in_a_windows_console(user):
    environment = {**os.environ, "SETGUI_HOME": str(user.home)}
    done = typed_at([user.install.programs / "setgui-console"], "solve 1RFD 2RFD\rexit\r", env=environment)
    assert (done.returncode, done.stdout.split()[0]) == (0, "3RFD")


def test_solves_a_board(user):
    assert len(user.console(LOAD, "solve board")["sets"]) == 6


def test_stores_puzzles(user):
    user.console(LOAD, flags=["--workspace"])
    assert user.console("display board", flags=["--workspace"])["cards"] == BOARD


def test_plays_a_game(user):
    table = user.console("start classic seed 1")["table"]
    found = next(cards for cards in combinations(table, 3) if is_set(*map(parse_card, cards)))
    assert user.console("start classic seed 1", f"claim {' '.join(found)}")["accepted"]


def test_plays_against_a_computer_and_reviews_the_game(user):
    user.console("start ghost seed 1 with hard", "pass", "resign", flags=["--workspace"])
    (find,) = user.console("review", flags=["--workspace"])["finds"]
    assert (find["player"], find["claimed"] in find["claims"]) == ("hard", True)
    assert "seed 1" in user.console("share", flags=["--workspace"])["text"]


def test_plays_dobble_with_the_built_in_deck(user):
    start = user.console("dobble start tower seed 1")
    (match,) = set(start["center"]) & set(start["hands"]["you"])
    assert user.console("dobble start tower seed 1", f'dobble claim "{match}"')["accepted"]


def test_plays_dobble_against_a_computer_with_a_deck_from_a_file(user):
    start = user.console("dobble start well from deck.txt seed 1 with easy")
    assert set(start["hands"]) == {"you", "easy"}
    assert sorted(start["center"]) in DECK


def test_checks_a_deck_and_finds_its_lost_card(user):
    assert user.console("dobble check deck.txt")["complete"]
    assert user.console("dobble missing short.txt")["missing"] == DECK[-1:]


def test_stores_a_deck_and_saves_it_with_its_pictures(user):
    Image.new("RGB", (64, 64), "red").save(user.folder / "ant.png")
    user.console("dobble load deck.txt as ours", "dobble picture ant ant.png in ours", flags=["--workspace"])
    user.console("dobble save ours to ours.xlsx", flags=["--workspace"])
    saved = user.console("dobble show ours.xlsx")
    assert (saved["cards"], saved["pictures"]) == (DECK, ["ant"])


def test_scans_the_cards_that_it_printed(user):
    user.console("dobble make 3 seed 1 to made.txt", "dobble print made.txt to made.pdf")
    (user.folder / "photos").mkdir()
    with pypdfium2.PdfDocument(user.folder / "made.pdf") as document:
        for number, page in enumerate(document):
            page.render(scale=1.5).to_pil().save(user.folder / f"photos/{number}.jpg")
    reply = user.console("dobble scan photos as box", "dobble check box")
    assert (reply["cards"], reply["complete"]) == (7, True)


def test_reads_its_own_samples(user, scratch, install):
    (samples,) = {path.resolve() for path in scratch.glob("**/setgui/_resources/samples")}
    shutil.copytree(samples, user.folder / "samples")
    commands = [f'dobble check "samples/{path.name}"' for path in samples.glob("*.txt")]
    assert user.console(*commands)["cards"] > 0


def test_reads_a_workbook(user):
    book = Workbook()
    for card in DECK:
        book.active.append(card)
    book.save(user.folder / "deck.xlsx")
    assert user.console("dobble check deck.xlsx")["complete"]


def test_works_out_the_encoding_of_a_list(user):
    words = ["кошка", "собака", "лошадь", "корова", "медведь", "лягушка", "черепаха"]
    (user.folder / "words.txt").write_text("\n".join(words), encoding="cp1251")
    user.console("dobble make 3 from words.txt to made.txt")
    assert "черепаха" in (user.folder / "made.txt").read_text("utf-8-sig")


def test_saves_pictures_and_reads_them_back(user):
    user.console(LOAD, "save board to board.png", "save board to board.svg")
    assert "<svg" in (user.folder / "board.svg").read_text("utf-8")
    assert user.console("load board.png as again")["cards"] == BOARD


@pytest.mark.parametrize("kind", ["jpg", "webp", "bmp", "gif", "avif", "tiff"])
def test_reads_a_picture(user, kind):
    user.console(LOAD, "save board to board.png")
    Image.open(user.folder / "board.png").convert("RGB").save(user.folder / f"board.{kind}", quality=90)
    assert user.console(f"load board.{kind} as again")["cards"] == BOARD


@pytest.mark.parametrize("kind", ["heic", "tiff"])
def test_prints_a_photo_in_the_colors_of_its_profile(user, kind, request):
    if kind == "heic" and request.config.getoption("way") == "bundle":
        pytest.skip("the archive holds no HEIC decoder")
    (user.folder / "photos").mkdir()
    if kind == "heic":
        (user.folder / "photos/red.heic").write_bytes(HEIC)
    else:
        Image.new("RGB", (64, 64), IN_ADOBE_RGB).save(user.folder / "photos/red.tiff", icc_profile=ADOBE_RGB)
    for number in range(6):
        Image.new("L", (64, 64), 30 * number).save(user.folder / f"photos/{number}.png")
    user.console("dobble make 3 from photos to made.txt", "dobble print made.txt to made.pdf")
    with pypdfium2.PdfDocument(user.folder / "made.pdf") as document:
        colors = document[0].render().to_pil().convert("RGB").getcolors(2**24)
    _, commonest_red = max((count, color) for count, color in colors if color[0] > color[2] + 60)
    assert commonest_red == pytest.approx(IN_SRGB, abs=6)


def test_the_archive_refuses_heic_by_name_and_says_what_to_do(user, request):
    if request.config.getoption("way") != "bundle":
        pytest.skip("an install by pip reads HEIC")
    (user.folder / "photos").mkdir()
    (user.folder / "photos/red.heic").write_bytes(HEIC)
    for number in range(7):
        Image.new("L", (64, 64), 30 * number).save(user.folder / f"photos/{number}.png")
    (warning,) = user.console("dobble make 3 from photos to made.txt")["warnings"]
    assert "red.heic is a HEIC photo" in warning
    assert "Export it as JPEG" in warning


def test_draws_an_svg_that_qt_cannot(user):
    (user.folder / "deck-pictures").mkdir()
    (user.folder / "deck.txt").write_text("a,b\na,c\nb,c\n")
    shape = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="9" height="9" fill="hsl(120, 100%, 50%)"/></svg>'
    (user.folder / "deck-pictures/a.svg").write_text(shape)
    user.console("dobble print deck.txt to deck.pdf")
    with pypdfium2.PdfDocument(user.folder / "deck.pdf") as document:
        colors = document[0].render().to_pil().convert("RGB").getcolors(2**24)
    assert any(color == pytest.approx((0, 255, 0), abs=6) for _, color in colors)


def test_makes_and_prints_a_deck_of_the_built_in_pictures(user):
    assert user.console("dobble make 4 seed 1 to made.txt")["cards"] == 13
    pages = user.console("dobble print made.txt to made.pdf")["pages"]
    with pypdfium2.PdfDocument(user.folder / "made.pdf") as document:
        assert len(document) == pages
        assert document[0].render().to_pil().convert("HSV").getextrema()[1][1] > 200  # in color


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_writes_a_file_for_each_card_with_a_back_and_a_key(user, kind):
    reply = user.console(f"dobble print deck.txt to card.{kind} with shape=hexagon cards=2 backtitle=Ours key=yes")
    assert reply["files"] == [f"card-02.{kind}", f"card-back.{kind}", "card-key.pdf"]
    assert all((user.folder / name).stat().st_size > 2000 for name in reply["files"])


def test_prints_a_deck_of_emoji(user):
    (user.folder / "emoji.txt").write_text("\n".join("🐜🐝🐈🐕🐟🦊🐃"), encoding="utf-8")
    reply = user.console("dobble make 3 from emoji.txt to made.txt", "dobble print made.txt to made.pdf")
    assert (reply["cards"], reply["warnings"]) == (7, [])


def test_makes_twins_of_two_columns(user):
    twins = {"cat": "chat", "dog": "chien", "egg": "œuf", "key": "clé", "owl": "hibou", "sea": "mer", "sun": "soleil"}
    (user.folder / "words.csv").write_text("\n".join(map(",".join, twins.items())), encoding="utf-8")
    assert user.console("dobble make 3 from words.csv as french", "dobble show french")["twins"] == twins


def test_prints_a_worksheet(user):
    user.console(LOAD, "print board to sheet.pdf")
    with pypdfium2.PdfDocument(user.folder / "sheet.pdf") as document:
        assert "board" in document[0].get_textpage().get_text_range()


@pytest.mark.parametrize(
    ("language", "name", "task"),
    [("fr", "deux ovales rouges pleins", "Nom"), ("de", "zwei rote gefüllte Ovale", "Name")],
)
def test_speaks_and_prints_in_french_and_german(user, language, name, task):
    lines = "solve 2RFD 2RFS", "odds 12 trials 1000", "daily offline 2024-01-02 as p", "print p to p.pdf"
    done = user.run("setgui-console", *(word for line in lines for word in ("-c", line)), SETGUI_LANGUAGE=language)
    assert (done.returncode, user.log(), name in done.stdout) == (0, "", True)
    with closing(pypdfium2.PdfDocument(user.folder / "p.pdf")) as document:
        text = document[0].get_textpage().get_text_range()
    assert (task in text, "Find all" in text) == (True, False)


def test_upgrades_a_released_workspace_and_backs_it_up(user):
    shutil.copy(ROOT / "tests" / "workspace" / "released" / "format-4.sqlite", user.folder / "w.sqlite")
    user.console("dobble remove family", "backup to b.sqlite", "backup to b.sqlite", flags=["--workspace", "w.sqlite"])
    assert len(user.console("restore family", "dobble show family", flags=["--workspace", "b.sqlite"])["pictures"]) == 7


def test_holds_every_resource(scratch, install):
    (copy,) = {path.resolve() for path in scratch.glob("**/setgui/_resources")}
    for path in filter(lambda path: path.is_file(), (ROOT / "resources").rglob("*")):
        assert (copy / path.relative_to(ROOT / "resources")).read_bytes() == path.read_bytes()


@pytest.fixture
def secure_site(tmp_path):
    """An https address of the Daily page, whose authority's certificate is in authority.pem."""
    authority, tls = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    with daily_site.serving(lambda request: request.reply(daily_site.page()), tls) as server:
        yield server.address


def test_dates_an_undated_page_with_no_time_zones_from_the_system(user):
    with daily_site.serving(lambda request: request.reply(daily_site.page(day="Today"))) as site:
        assert user.console("daily", SETGUI_DAILY_URL=site.address)["puzzle"].startswith("daily-20")


def test_makes_the_offline_puzzle(user):
    assert user.console("daily offline 2021-09-06 as day", "count day")["count"] == 6


def test_refuses_an_unknown_certificate(user, secure_site):
    assert "cannot be trusted" in user.console("daily", ok=False, SETGUI_DAILY_URL=secure_site)["error"]


@pytest.mark.skipif(not LINUX, reason="elsewhere the system keeps its certificates in a store")
@pytest.mark.parametrize(
    "place",
    [
        pytest.param("/etc/ssl/certs/ca-certificates.crt", id="Debian"),
        pytest.param("/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", id="Fedora"),
        pytest.param("/etc/ssl/cert.pem", id="Arch"),
        pytest.param("/etc/ssl/ca-bundle.pem", id="SUSE"),
    ],
)
def test_downloads_the_daily_puzzle_with_the_certificates_of(user, secure_site, place):
    mounts = "--tmpfs", "/etc", "--ro-bind", user.folder / "authority.pem", place
    assert user.console("daily", mounts=mounts, SETGUI_DAILY_URL=secure_site)["cards"] == BOARD


def test_follows_a_table(user):
    lines = "new t", "add 1RFD 1GOS 2RFD 3RFD to t", "replace 3RFD with 3PSO in t"
    assert user.console(*lines, "count t")["count"] == 1


def test_simulates_odds(user):
    assert sum(user.console("odds 12 trials 1000")["counts"]) == 1000
    assert sum(user.console("odds game trials 100")["left"].values()) == 100


def test_prints_a_titled_worksheet_without_answers(user):
    assert user.console("deal 12 level easy as a", 'print a to a.pdf with title="Week 3" answers=no')["pages"] == 1

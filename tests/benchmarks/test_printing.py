"""The cost of `dobble print`, as a whole process. Run with `-s` to see the figures."""

import sys

import numpy as np
import pytest
from PIL import Image

from setgui.dobble.deck_formats import deck_file as deck_bytes
from setgui.dobble.making.build import make_deck
from setgui.dobble.making.symbols import built_in
from setgui.workspace.deck_files import picture_folder
from tests.benchmarks.timing import best, process

CONSOLE = "from setgui.terminal.main import main\ntry: main()\nfinally: print(open('/proc/self/status').read())"
LIBRARIES = "import numpy, PIL.Image, PySide6.QtGui as qt; qt.QGuiApplication([]); qt.QFontDatabase.families()"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")


def printed(deck_file):
    """Seconds, megabytes of memory and megabytes of PDF."""
    pdf = deck_file.with_suffix(".pdf")
    run, outputs = process(sys.executable, "-c", CONSOLE, "-c", f'dobble print "{deck_file}" to "{pdf}"'), []
    (seconds,) = best(lambda: outputs.append(run()), rounds=1)
    return seconds, int(outputs[0].split(b"VmHWM:")[1].split()[0]) / 1000, pdf.stat().st_size / 1e6


@pytest.fixture
def deck_file(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_bytes(deck_bytes(make_deck(8, 1).deck, ".txt"))
    return path


def test_a_deck_of_words_costs_a_few_times_the_loading_of_its_libraries(deck_file):
    (baseline,) = best(process(sys.executable, "-c", LIBRARIES), rounds=5)
    seconds, memory, size = min(printed(deck_file) for _ in range(5))
    print(f"\nWords: {seconds:.2f} s, {seconds / baseline:.1f} times the libraries; {memory:.0f} MB; PDF {size:.1f} MB")
    assert seconds < 4 * baseline


def test_a_deck_of_phone_photos_stays_small(deck_file):
    """Twelve megapixels each, of noise as fine as the printed dots, which compresses worse than a real photo."""
    picture_folder(deck_file).mkdir()
    noise = np.random.default_rng(1)
    for symbol in built_in()[:57]:
        photo = Image.fromarray(noise.integers(0, 256, (378, 504, 3), np.uint8)).resize((4032, 3024))
        photo.save(picture_folder(deck_file) / f"{symbol.name}.jpg", quality=90)
    seconds, memory, size = printed(deck_file)
    print(f"\nPhotos: {seconds:.1f} s; {memory:.0f} MB; PDF {size:.1f} MB")
    assert memory < 500
    assert size < 30


def test_the_largest_deck_costs_no_more_for_each_symbol_than_a_retail_one(deck_file):
    retail = min(printed(deck_file) for _ in range(3))[0]
    deck_file.write_bytes(deck_bytes(make_deck(65, 1).deck, ".txt"))
    seconds, memory, size = printed(deck_file)
    print(f"\n4,161 cards: {seconds:.0f} s; {memory:.0f} MB; PDF {size:.0f} MB")
    assert seconds / (4161 * 65) < retail / (57 * 8)

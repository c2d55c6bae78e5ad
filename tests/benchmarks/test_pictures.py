"""The time and the memory that reading a photo takes."""

import io
import subprocess
import sys

import cv2
import pytest
from PIL import Image

from setgui.progress import Progress
from setgui.set.boards.picture.read import read_picture
from setgui.set.deal import deal
from tests.benchmarks.timing import best
from tests.pictures import encoded, photo

CARDS = deal(12, 1)
PEAK = """
import re, sys
from pathlib import Path
from setgui.set.boards.sources import read_file
from setgui.progress import Progress
cards = read_file(Path(sys.argv[1]), Progress()).cards
print(len(cards), re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def test_reading_a_phone_photo_costs_a_few_decodings_of_it(qapp):
    data = encoded(cv2.resize(photo(CARDS), (4000, 3000)), "JPEG", quality=92)
    assert read_picture(data, "photo", Progress()).cards == CARDS
    decoding, reading = best(
        lambda: Image.open(io.BytesIO(data)).load(), lambda: read_picture(data, "photo", Progress()), rounds=5
    )
    print(f"\n12 megapixels: {reading:.2f} s, {reading / decoding:.1f} times a plain decoding")
    assert reading <= 20 * decoding


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
@pytest.mark.parametrize(
    ("kind", "options"),
    [("JPEG", {}), ("JPEG", {"progressive": True}), ("PNG", {}), ("BMP", {}), ("WEBP", {"method": 0})],
)
def test_fifty_megapixels_stay_under_600_mb(qapp, tmp_path, kind, options):
    path = tmp_path / "photo"
    path.write_bytes(encoded(cv2.resize(photo(CARDS), (8160, 6144)), kind, **options))
    count, kilobytes = subprocess.check_output([sys.executable, "-c", PEAK, path], text=True).split()
    print(f"\n{kind}: {int(kilobytes) // 1000} MB")
    assert int(count) == len(CARDS)
    assert int(kilobytes) < 600_000

"""The time and the memory that reading a Dobble box takes."""

import subprocess
import sys
from functools import cache

import cv2
import pytest

from setgui.dobble.scanning.read import scan_photos
from setgui.dobble.stored_deck import StoredDeck
from setgui.progress import Progress
from setgui.set.boards.picture.read import read_picture
from setgui.set.deal import deal
from tests import pictures
from tests.benchmarks.timing import best
from tests.dobble.scanning.boxes import box, pattern
from tests.dobble.scanning.tables import WOOD, Scene, jpeg, photo

pytestmark = pytest.mark.usefixtures("qapp")

PEAK = """
import re, sys
from pathlib import Path
from setgui.dobble.scanning.read import scan_photos
from setgui.dobble.stored_deck import StoredDeck
from setgui.progress import Progress
deck = scan_photos([Path(sys.argv[1])], StoredDeck(), Progress()).deck
print(len(deck.cards), re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


@cache
def six_photos(seed):
    """55 cards, in photos of 12 megapixels."""
    faces, scene = box(8, side=600).faces[:55], Scene(WOOD, across=420)
    tables = [photo(faces[start : start + 10], scene, 100 * seed + start) for start in range(0, 55, 10)]
    return [jpeg(cv2.resize(table, (4000, 3000))) for table in tables]


def read_box(photos):
    deck = scan_photos(photos, StoredDeck(), Progress()).deck
    assert pattern(deck.cards) == pattern(box(8, side=600).cards[:55])


def test_a_box_takes_no_longer_than_twenty_set_photos():
    board, photos = jpeg(cv2.resize(pictures.photo(deal(12, 1)), (4000, 3000))), six_photos(0)
    twenty, reading = best(
        lambda: [read_picture(board, "board", Progress()) for _ in range(20)], lambda: read_box(photos), rounds=2
    )
    print(f"\nA box: {reading:.1f} s, {reading / twenty:.2f} times 20 Set photos ({twenty:.1f} s)")
    assert reading <= twenty


def test_ten_times_the_photos_cost_at_most_twelve_times_the_time():
    sixty = [each for seed in range(10) for each in six_photos(seed)]
    few, many = best(lambda: read_box(sixty[:6]), lambda: read_box(sixty), rounds=2)
    print(f"\n60 photos: {many:.1f} s, {many / few:.1f} times 6 photos ({few:.1f} s)")
    assert many <= 12 * few


def test_a_further_photo_takes_at_most_a_third_of_the_time_of_the_box():
    *five, sixth = six_photos(0)
    deck = scan_photos(five, StoredDeck(), Progress()).deck
    whole, one = best(lambda: read_box(six_photos(0)), lambda: scan_photos([sixth], deck, Progress()), rounds=2)
    print(f"\nOne more photo: {one:.1f} s, {one / whole:.2f} times the box ({whole:.1f} s)")
    assert one <= whole / 3


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak from /proc")
def test_six_photos_stay_under_700_mb(tmp_path):
    for number, data in enumerate(six_photos(0)):
        (tmp_path / f"{number}.jpg").write_bytes(data)
    count, kilobytes = subprocess.check_output([sys.executable, "-c", PEAK, tmp_path], text=True).split()
    print(f"\nSix photos: {int(kilobytes) // 1000} MB")
    assert int(count) == 55
    assert int(kilobytes) < 700_000

"""A photo from a phone, from the first byte sent to the answer, against `load` of the same file."""

import cv2

from tests.benchmarks.timing import best, ratio
from tests.phones.computer import BarePhone, Computer
from tests.phones.photos import LATER, TABLE
from tests.pictures import encoded, photo


def test_a_photo_is_answered_nearly_as_soon_as_it_is_loaded(qapp, tmp_path):
    """Two photos of 12 megapixels take turns, so that each is stored. The answer includes fetching its picture."""
    files = [tmp_path / "first.jpg", tmp_path / "later.jpg"]
    for file, cards in zip(files, (TABLE, LATER), strict=True):
        file.write_bytes(encoded(cv2.resize(photo(cards), (4000, 3000)), "JPEG", quality=92))
    computer = Computer(tmp_path / "workspace.setgui")
    phone = BarePhone(computer("phones on at 127.0.0.1")["table_url"])

    def send():
        for file in files:
            screen = phone.send(file.read_bytes()).json()
            phone.http.get(f"picture/{screen['photo']['picture']}").raise_for_status()

    def load():
        for file in files:
            assert computer(f'load "{file}" as loaded')["ok"]

    try:
        assert ratio("two photos from a phone, against load", *best(send, load, rounds=4)) <= 1.5
    finally:
        phone.close()
        computer.close()

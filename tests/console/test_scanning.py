"""From photos of a box to its printed replacements, in the console."""

from pathlib import Path

import pypdfium2

from tests.dobble.scanning.boxes import box


def test_printed_replacements_complete_the_box_when_scanned_with_it(console, qapp):
    Path("photos").mkdir()
    Path("photos/a.jpg").write_bytes(box(4).photo(range(6)))
    Path("photos/b.jpg").write_bytes(box(4).photo(range(5, 11), seed=1))
    reply = console("dobble scan photos as box")
    assert (reply["cards"], reply["unsure"], reply["warnings"]) == (11, [], [])
    assert reply["seen"] == {"a.jpg": [1, 2, 3, 4, 5, 6], "b.jpg": [6, 7, 8, 9, 10, 11]}

    assert console("dobble rename symbol-01 to anchor in box", "dobble print box missing to lost.pdf")["pages"] == 1
    with pypdfium2.PdfDocument("lost.pdf") as document:
        document[0].render(scale=1.3).to_pil().save("sheet.png")
    reply = console("dobble scan sheet.png into box")
    assert (reply["cards"], reply["seen"], reply["unsure"]) == (13, {"sheet.png": [12, 13]}, [])
    assert console("dobble check box")["complete"]
    assert len(console("dobble symbol box anchor")["cards"]) == 4
    assert len(console("undo", "dobble show box")["cards"]) == 11


def test_a_failed_scan_leaves_the_deck_as_it_was(console):
    Path("notes.jpg").write_bytes(b"not a picture")
    assert "notes.jpg is not a picture" in console("dobble make 3 as box", "dobble scan notes.jpg as box")["error"]
    assert len(console("dobble show box")["cards"]) == 7
    assert "no deck" in console("dobble scan notes.jpg into other")["error"]

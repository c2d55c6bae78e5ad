from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from setgui.dobble.making.symbol_pictures import read_picture, read_pictures, symbol_picture
from setgui.errors import UserError
from setgui.files.pictures import decode_picture
from setgui.files.svg import self_contained
from setgui.progress import Progress


def picture(path, color="red"):
    Image.new("RGB", (30, 20), color).save(path)
    return path


def svg(body, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 9 9">{body}</svg>'.encode()


def test_a_folder_gives_its_pictures_in_order_and_names_the_unreadable(tmp_path):
    picture(tmp_path / "p10.PNG", "blue"), picture(tmp_path / "p2.jpg"), picture(tmp_path / "salt, pepper.png", "blue")
    (tmp_path / "star.svg").write_bytes(svg('<circle r="3"/>'))
    (tmp_path / "cut.jpg").write_bytes((tmp_path / "p2.jpg").read_bytes()[:-40])
    Image.new("RGBA", (5, 5)).save(tmp_path / "clear.png")
    for name in ("broken.svg", "._p2.jpg", "notes.txt"):
        (tmp_path / name).write_text("<svg")
    supply = read_pictures([tmp_path], Progress())
    symbols, warnings = supply.symbols, supply.warnings
    assert [symbol.name for symbol in symbols] == ["p2", "p10", "salt pepper", "star"]
    assert [warning.split()[2] for warning in warnings[:-1]] == ["broken.svg", "clear.png", "cut.jpg"]
    assert warnings[-1] == "p10.PNG and salt, pepper.png show the same picture."


@pytest.mark.parametrize(("name", "mode"), [("photo.jpg", "RGB"), ("cutout.png", "RGBA")])
def test_a_picture_is_turned_as_its_camera_says(tmp_path, name, mode):
    notes = Image.Exif()
    notes[0x0112] = 6
    Image.new(mode, (60, 20), "red").save(tmp_path / name, exif=notes)
    read = decode_picture(read_picture(tmp_path / name).data, name, 30, keep_transparency=True)
    assert (read.size, read.mode) == ((10, 30), mode)


@pytest.mark.parametrize(
    "body",
    [
        '<image x:href="photo.png"/>',
        '<image href="http://127.0.0.1:9/a.png"/>',
        '<image href="#photo.png"/>',
        '<use x:href="other.svg#a"/>',
        '<filter><feImage x:href="photo.png"/></filter>',
        f'<image href="data:image/png;base64,{b64encode(svg("")).decode()}"/>',
    ],
)
def test_a_drawing_that_links_to_anything_outside_is_refused(body):
    with pytest.raises(UserError, match=r"a\.svg links to"):
        self_contained(svg(body), "a.svg")


def test_a_drawing_cannot_bring_in_a_style_sheet_or_an_entity(tmp_path):
    assert b"look.css" not in self_contained(svg("", '<?xml-stylesheet type="text/css" href="look.css"?>'), "a.svg")
    (tmp_path / "notes").write_text("private")
    with pytest.raises(UserError, match="damaged"):
        self_contained(svg("<text>&a;</text>", f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{tmp_path}/notes">]>'), "a.svg")


def test_a_drawing_keeps_what_it_embeds(tmp_path):
    data = b64encode(picture(tmp_path / "a.png").read_bytes())
    body = f'<image x:href="data:image/png;base64,{data.decode()}"/><use x:href="#a"/>'
    assert data in self_contained(svg(body), "a.svg")


def test_a_picture_is_kept_no_larger_than_print_needs_and_is_not_encoded_twice(tmp_path):
    Image.effect_noise((2400, 1200), 40).save(tmp_path / "photo.jpg")
    kept = read_picture(tmp_path / "photo.jpg")
    assert Image.open(BytesIO(kept.data)).size == (1000, 500)
    assert symbol_picture(kept.data, "again") == kept

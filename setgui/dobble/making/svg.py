"""Users' SVG files, made safe to draw."""

import re
from base64 import b64decode
from xml.etree import ElementTree

from setgui.errors import UserError
from setgui.files.pictures import is_picture
from setgui.files.reading import MB
from setgui.wording import excerpt

MAX_SVG_BYTES = 10 * MB

_SVG = "{http://www.w3.org/2000/svg}"
_PREFIXES = {"{http://www.w3.org/1999/xlink}": "xlink:", "{http://www.w3.org/XML/1998/namespace}": "xml:"}
_EMBEDDED = re.compile(r"data:image/\w+;base64,([^,]*)")


def self_contained(data: bytes, name: str) -> bytes:
    """The drawing, written anew without style sheet links and editors' notes. One that links to a file is refused."""
    try:
        root = ElementTree.fromstring(data)
        if root.tag.removeprefix(_SVG) != "svg":
            raise ValueError
        _clean(root, name)
        _clips_to_masks(root)
        root.attrib |= {"xmlns": _SVG[1:-1], "xmlns:xlink": "http://www.w3.org/1999/xlink"}
        return ElementTree.tostring(root, encoding="unicode").encode()
    except UserError:
        raise
    except (ElementTree.ParseError, ValueError, LookupError, RecursionError) as error:
        raise UserError(f"{name} is not an SVG drawing, or is damaged. Save it again as plain SVG.") from error


def _clean(element: ElementTree.Element, name: str) -> None:
    element.tag = element.tag.removeprefix(_SVG)
    kept = {}
    for key, value in element.attrib.items():
        for namespace, prefix in _PREFIXES.items():
            key = key.replace(namespace, prefix)
        if key in ("href", "xlink:href") and element.tag != "a" and not _is_inside(value.strip(), element.tag):
            raise UserError(
                f"{name} links to {excerpt(value, 40)}, and setgui does not follow links. Embed that part in the "
                "drawing as a PNG or JPEG, or export the whole as PNG."
            )
        if not key.startswith("{"):
            kept[key] = value
    element.attrib = kept
    element[:] = [child for child in element if not child.tag.removeprefix(_SVG).startswith("{")]
    for child in element:
        _clean(child, name)


def _clips_to_masks(root: ElementTree.Element) -> None:
    """Qt ignores clipping paths, and would show what they hide. It does draw masks, though as bitmaps."""
    frame = root.get("viewBox", "").replace(",", " ").split()[2:]
    # Many editors clip a drawing to its own frame, which is done anyway.
    clips = [
        clip for clip in root.iter("clipPath") if [[part.get("width"), part.get("height")] for part in clip] != [frame]
    ]
    for clip in clips:
        clip.tag = "mask"
        clip.set("maskContentUnits", clip.attrib.pop("clipPathUnits", "userSpaceOnUse"))
        for part in clip:
            part.attrib.pop("class", None)
            part.attrib |= {"fill": "white", "style": "fill:white;stroke:none"}
    for element in root.iter() if clips else ():
        if "clip-path" in element.attrib:
            element.attrib.setdefault("mask", element.attrib.pop("clip-path"))
        if "style" in element.attrib:
            element.set("style", element.attrib["style"].replace("clip-path", "mask"))
        if element.tag == "style":
            element.text = (element.text or "").replace("clip-path", "mask")


def _is_inside(link: str, tag: str) -> bool:
    if embedded := _EMBEDDED.fullmatch(link):
        return is_picture(b64decode("".join(embedded[1][:200].split())[:64] + "=="))
    return link.startswith("#") and tag not in ("image", "feImage")  # there it would be taken for a file's name

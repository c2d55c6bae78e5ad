"""Text for paper: the bundled font or an installed one, measured and drawn alike at any scale."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from PySide6.QtCore import QLoggingCategory, QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QTextLayout, QTextOption

from setgui.dobble.deck import quoted
from setgui.errors import UserError
from setgui.files.places import resource
from setgui.language import any_of, first_of, tr
from setgui.wording import did_you_mean, excerpt

EM = 100  # text is set at this size and then scaled, since a font's size is a whole number
INK = "#1c2230"

# Qt would log a line for every font that lacks a script and every SVG feature that it skips. Users get one warning.
QLoggingCategory.setFilterRules("qt.text.font.db=false\nqt.svg=false\nqt.svg.*=false")


@dataclass(frozen=True)
class MeasuredLine:
    """A line of text, measured at the size `EM` from the start of its baseline."""

    text: str
    advance: float
    ink: QRectF
    complete: bool  # whether the fonts have all its characters


@cache
def _family() -> str:
    """The bundled font, so that words print on a machine that has none. Other scripts come from the system's."""
    QFontDatabase.addApplicationFont(str(resource("fonts/DejaVuSans-Bold.ttf")))
    return "DejaVu Sans"


def installed_families() -> list[str]:
    """The fonts that words can be printed in, by name. The bundled one is among them."""
    _family()
    # Where a font is installed twice, Qt lists it twice and adds each maker in brackets.
    return list(dict.fromkeys(family.partition(" [")[0] for family in QFontDatabase.families() if _can_print(family)))


def installed_family(name: str) -> str:
    """The family of this name in any case, as the system spells it. Raises `UserError` if it is not installed."""
    families = installed_families()
    for family in families:
        if family.casefold() == name.casefold():
            return family
    mend = did_you_mean(name, families) or " " + tr("Choose one such as {fonts}.", fonts=any_of(families[:3]))
    raise UserError(tr("No font named {name} is installed.", name=excerpt(name)) + mend)


def _can_print(family: str) -> bool:
    return QFontDatabase.isSmoothlyScalable(family) and not QFontDatabase.isPrivateFamily(family)


@cache
def _lacks_bold(family: str) -> bool:
    """Whether the family has no bold style. Qt would fake one, which clogs handwriting and school fonts."""
    styles = QFontDatabase.styles(family)
    return bool(styles) and all(QFontDatabase.weight(family, style) < QFont.Weight.DemiBold for style in styles)


def print_font(family: str = "", *, bold: bool = True) -> QFont:
    """What `family` lacks comes from the bundled font."""
    font = QFont([family, _family()] if family else [_family()])
    font.setPixelSize(EM)
    font.setBold(bold and not (family and _lacks_bold(family)))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setFeature(QFont.Tag("liga"), 0)  # with a ligature, a search of the PDF would not find "fish"
    return font


def wrapped(
    text: str, width: float, family: str = "", *, bold: bool = True, split_words: bool = False
) -> list[MeasuredLine]:
    """The text in lines of up to `width`, or more where a word is longer."""
    layout = QTextLayout(text, print_font(family, bold=bold))
    option = QTextOption()
    modes = QTextOption.WrapMode
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if split_words else modes.WordWrap)
    layout.setTextOption(option)
    units = text.encode("utf-16-le", "surrogatepass")  # which is what Qt counts in
    pieces = []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        piece = units[2 * line.textStart() : 2 * (line.textStart() + line.textLength())]
        pieces.append(piece.decode("utf-16-le", "replace"))
    layout.endLayout()
    # Scripts that have capitals mark a split word with a hyphen.
    pieces[:-1] = [piece + "-" if piece[-1:].lower() != piece[-1:].upper() else piece for piece in pieces[:-1]]
    return [measured(piece.strip(), family, bold=bold) for piece in pieces]


def measured(text: str, family: str = "", *, bold: bool = True) -> MeasuredLine:
    layout = QTextLayout(text, print_font(family, bold=bold))
    layout.beginLayout()
    line = layout.createLine()
    line.setNumColumns(2 * len(text))
    layout.endLayout()
    ink, complete = QRectF(), True
    for run in layout.glyphRuns():
        font, glyphs = run.rawFont(), run.glyphIndexes()
        complete &= 0 not in glyphs and bool(font.familyName())  # Qt's last resort, which draws boxes, has no name
        for glyph, position in zip(glyphs, run.positions(), strict=True):
            ink |= font.boundingRect(glyph).translated(position.x(), position.y() - line.ascent())
    return MeasuredLine(text, line.horizontalAdvance(), ink, complete)


def write(
    painter: QPainter,
    text: str,
    x: float,
    y: float,
    size: float,
    *,
    bold: bool = False,
    color: str = INK,
    align: float = 0,
    most: float = 1000,
) -> None:
    """One line, shrunk if need be to the width `most`. `align` is the share of it that lies left of `x`."""
    advance = max(measured(text, bold=bold).advance, 1)
    scale = min(size / EM, most / advance)
    painter.save()
    painter.translate(x, y)
    painter.scale(scale, scale)
    painter.setFont(print_font(bold=bold))
    painter.setPen(QColor(color))
    painter.drawText(QPointF(-align * advance, 0), text)
    painter.restore()


def missing_font_warnings(family: str) -> list[str]:
    if not family or family in installed_families():
        return []
    return [
        tr(
            "The font {family} is not on this computer, so another is used. Install it, or choose another.",
            family=excerpt(family),
        )
    ]


def missing_glyph_warnings(texts: Sequence[str]) -> list[str]:
    """A warning about these texts, if there are any, which no installed font covers."""
    if not texts:
        return []
    # A window shows the texts as boxes too, so one character is also named.
    lacking = next((letter for letter in texts[0] if not measured(letter).complete), texts[0][0])
    example = f"U+{ord(lacking):04X} {unicodedata.name(lacking, '').lower()}".strip()
    return [
        tr(
            "No font on this computer has some characters, such as {example}, so these print as boxes: "
            "{symbols}. Install a font for that script, such as a Noto font, and start again.",
            example=example,
            symbols=first_of(map(quoted, texts), 12),
        )
    ]

"""Reading a PDF back, to measure it in millimetres from the top left corner."""

import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

MM = 25.4 / 72
DOTS = 6  # to a millimetre, in renderings


def pages_of(path):
    return list(pdfium.PdfDocument(path.read_bytes()))


def size_of(page):
    return tuple(side * MM for side in page.get_size())


def text_of(page):
    return " ".join(page.get_textpage().get_text_range().split())


def pixels_of(page, *, gray=False):
    return np.asarray(page.render(DOTS * MM).to_pil().convert("L" if gray else "RGB")).astype(int)


def ink_of(page):
    return pixels_of(page).min(axis=2) < 235


def distances_from(centre, ink):
    """How far each inked dot is from a point."""
    rows, columns = np.nonzero(ink)
    return np.hypot((columns + 0.5) / DOTS - centre[0], (rows + 0.5) / DOTS - centre[1])


def lines_of(page):
    """Each line of text that was drawn, with a point on it."""
    text, lines, last = page.get_textpage(), [], None
    for glyph in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=text):  # Qt writes each one by itself
        matrix = glyph.get_matrix()
        way, at = complex(matrix.a, matrix.b), complex(matrix.e, matrix.f)
        step = (at - last[1]) / way if last and last[0] == way else 1000j  # in hundredths of the type size
        if abs(step.imag) > 1 or not 0 < step.real < 130:
            lines.append(["", complex(at.real, page.get_height() - at.imag) * MM])
        lines[-1][0] += glyph.extract().strip() or " "
        last = way, at
    return lines


def pictures_of(page):
    """The four corners of each bitmap, as complex numbers, starting at its top left."""
    for picture in page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]):
        corners = [picture.get_matrix().on_point(*corner) for corner in ((0, 1), (1, 1), (1, 0), (0, 0))]
        yield [complex(x, page.get_height() - y) * MM for x, y in corners]


def overlap(first, second):
    """Whether two rectangles, given by their corners, share any area."""
    for corners in (first, second):
        for side in (corners[1] - corners[0], corners[2] - corners[1]):
            one, other = ([(corner / side).real for corner in each] for each in (first, second))
            if max(one) <= min(other) or max(other) <= min(one):
                return False
    return True

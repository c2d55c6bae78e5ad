"""The cells of an .xlsx workbook, within limits."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any
from xml.etree import ElementTree

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.reader.excel import ExcelReader
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape

from setgui.errors import UserError
from setgui.files.cell_formats import shown
from setgui.files.reading import MB
from setgui.files.tables import MAX_CELLS, CellSheet, Rows
from setgui.files.text import tidy
from setgui.language import tr
from setgui.progress import Progress

MAX_UNPACKED = 30 * MB
MAX_PARTS = 2_000
MAX_SHEETS = 50

_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # a workbook may spell any character as `_x0041_`
_MAX_COLUMNS = 16_384


def read_sheets(data: bytes, name: str, progress: Progress) -> dict[str, CellSheet]:
    """Each sheet that is in view and has anything in it, by title, with its cells as they show."""
    try:
        _check_archive(data, name)
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions, which do not matter here
            sheets = dict(_sheets(data, name, progress))
    except UserError:
        raise
    except Exception as error:  # openpyxl lets through whatever a damaged part happens to cause
        raise UserError(
            tr("{name} is a damaged workbook, or not a workbook. Save it again as .xlsx or as CSV.", name=name)
        ) from error
    return {title: sheet for title, sheet in sheets.items() if any(map(any, sheet.rows))}


def workbook_file(title: str, rows: Rows) -> bytes:
    """A workbook of one sheet, whose every cell is text: `=1+1` is no formula, and `007` no number."""
    book = Workbook(write_only=True)
    sheet = book.create_sheet(title)
    sheet.sheet_format.defaultColWidth = 16
    for row in rows:
        cells = [WriteOnlyCell(sheet, _ESCAPE.sub("_x005F_", text)) for text in row]
        for cell in cells:
            cell.data_type = "s"
            cell.number_format = "@"  # so that it stays text when edited
        sheet.append(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _check_archive(data: bytes, name: str) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise UserError(
                tr(
                    "{name} is too large once unpacked: a workbook may hold up to {max_unpacked} MB in {max_parts} "
                    "parts. Save just the sheet that you need as CSV.",
                    name=name,
                    max_unpacked=MAX_UNPACKED // MB,
                    max_parts=MAX_PARTS,
                )
            )
        if "[Content_Types].xml" not in archive.namelist():
            raise UserError(
                tr("{name} is a zip archive, but not an .xlsx workbook. Save it again as .xlsx or as CSV.", name=name)
            )
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise UserError(
                    tr("{name} is packed in a way that no workbook is. Save it again as .xlsx or as CSV.", name=name)
                )
            # A part can understate its size. Asking for that much unpacks no more, and then fails its checksum.
            with archive.open(part) as file:
                content = file.read(part.file_size + 1)
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise UserError(
                    tr(
                        "{name} defines XML entities, which no workbook needs. Save it again as .xlsx or as CSV.",
                        name=name,
                    )
                )


def _sheets(data: bytes, name: str, progress: Progress) -> Iterator[tuple[str, CellSheet]]:
    room = MAX_CELLS
    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.read()
    parts = {sheet.name: link.target for sheet, link in reader.parser.find_sheets()}
    with (
        closing(reader.wb) as results,
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as formulas,
    ):
        if len(results.worksheets) > MAX_SHEETS:
            raise UserError(
                tr(
                    "{name} has more than {max_sheets} sheets. Save just the one that you need as CSV.",
                    name=name,
                    max_sheets=MAX_SHEETS,
                )
            )
        for sheet, typed in zip(results.worksheets, formulas.worksheets, strict=True):
            if sheet.sheet_state != "visible":
                continue
            progress.report(tr("Reading {name}", name=name))
            for each in (sheet, typed):
                each.reset_dimensions()  # the stated size is often wrong
            outline = _outline(reader.archive.read(parts[sheet.title]), progress)
            typed_rows = typed.iter_rows(values_only=True) if outline.has_formulas else iter(())
            rows, bold = [], set()
            for number, cells in enumerate(sheet.iter_rows(), 1):
                progress.check()
                room -= len(cells) or 1
                if room < 0:
                    raise UserError(
                        tr(
                            "{name} has more than {max_cells} cells. Save just the part that you need as CSV.",
                            name=name,
                            max_cells=MAX_CELLS,
                        )
                    )
                row = list(map(_text, cells))
                # A formula that no spreadsheet has worked out yet has no result, and is kept as typed.
                for place, formula in enumerate(next(typed_rows, ())):
                    if cells[place].value is None and isinstance(formula, str) and cells[place].data_type != "str":
                        row[place] = formula
                if any(row) and all(cell.font.b for cell, text in zip(cells, row, strict=True) if text):
                    bold.add(number)
                rows.append(row)
            _fill_merged(rows, outline.merged)
            hidden = _clear_hidden(rows, outline)
            yield sheet.title, CellSheet(rows, bold=frozenset(bold), hidden=hidden)


@dataclass
class _Outline:
    """What openpyxl tells of a sheet only after loading all of it, however large. Numbers count from 1."""

    merged: list[str] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    has_formulas: bool = False


def _outline(xml: bytes, progress: Progress) -> _Outline:
    outline, row = _Outline(), 0
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        hidden = element.get("hidden") in ("1", "true")
        match element.tag.rpartition("}")[2]:
            case "row":
                progress.check()
                row = int(element.get("r", row + 1))
                if hidden:
                    outline.hidden_rows.add(row)
            case "col" if hidden:
                first = max(int(element.attrib["min"]), 1)
                outline.hidden_columns.update(range(first, min(int(element.attrib["max"]), _MAX_COLUMNS) + 1))
            case "mergeCell":
                outline.merged.append(element.attrib["ref"])
            case "f":
                outline.has_formulas = True
        element.clear()
    return outline


def _clear_hidden(rows: Rows, outline: _Outline) -> frozenset[int]:
    """Empty the hidden rows and columns, and give the numbers of the hidden rows that had text."""
    hidden = frozenset(number for number, row in enumerate(rows, 1) if number in outline.hidden_rows and any(row))
    for number, row in enumerate(rows, 1):
        if number in hidden:
            row.clear()
        elif outline.hidden_columns:
            row[:] = ["" if column in outline.hidden_columns else text for column, text in enumerate(row, 1)]
    return hidden


def _fill_merged(rows: Rows, ranges: Iterable[str]) -> None:
    """A cell that is merged down belongs to each of its rows. One that is merged across is still one cell."""
    room = MAX_CELLS
    for cells in ranges:
        left, top, _, bottom = (number or 1 for number in range_boundaries(cells))
        if top > len(rows) or left > len(rows[top - 1]):
            continue
        for row in rows[top:bottom]:
            room -= 1 + max(0, left - len(row))
            if room < 0:
                return
            if any(row):
                row += [""] * (left - len(row))
                row[left - 1] = rows[top - 1][left - 1]


def _text(cell: Any) -> str:
    if cell.value is None:
        return ""
    if isinstance(cell.value, str):
        return tidy(unescape(cell.value)).strip()
    return tidy(shown(cell.value, cell.number_format or "General"))

"""The system's print dialog, and sending pages to the printer chosen there."""

from pathlib import Path

from PySide6.QtGui import QPageLayout
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from setgui.errors import UserError
from setgui.language import tr
from setgui.paint.document import PagedDocument, page_size_of, paint_pages, write_pdf
from setgui.progress import Progress
from setgui.ui.kit.file_choosers import choose_to_save

_UNNAMED_FILE = "FILE:"  # the dialog on Windows has a box for Print to file, and no field for the name


def choose_printer(parent: QWidget, document: PagedDocument) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(page_size_of(document))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    # Said either way: a printer that uses both sides by default would put cards on the backs of cards.
    printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide if document.two_sided else QPrinter.DuplexMode.DuplexNone)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, document.page_count)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    if printer.outputFileName() == _UNNAMED_FILE:
        path = choose_to_save(parent, tr("Print to file"), f"{document.title}.pdf", tr("PDF (*.pdf)"))
        if path is None:
            return None
        printer.setOutputFileName(str(path))
    return printer


def send(document: PagedDocument, printer: QPrinter, progress: Progress) -> list[str]:
    """Print the pages and copies that the dialog chose, at true size. Gives the warnings."""
    if printer.outputFileName():  # the dialog's "Print to File", which would leave half a file on a cancel
        pages = _pages_in_order(document, printer, printer.copyCount())
        return write_pdf(document, Path(printer.outputFileName()), progress, pages)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return paint_pages(document, printer, _pages_in_order(document, printer, copies), progress)


def _pages_in_order(document: PagedDocument, printer: QPrinter, copies: int) -> list[int | None]:
    """Copying and reversing go by sheets of paper, so that a back stays behind its front. None is a blank side."""
    ranges = printer.pageRanges()
    chosen = [page for page in range(document.page_count) if ranges.isEmpty() or ranges.contains(page + 1)]
    if not chosen:
        raise UserError(
            tr(
                "None of the chosen pages exists: there are {page_count}. Choose others.",
                page_count=document.page_count,
            )
        )
    # Those who turn the paper by hand print the fronts alone, and then the backs.
    has_both_sides = document.two_sided and len({page % 2 for page in chosen}) == 2
    sheets: list[list[int | None]] = [[page] for page in chosen]
    if has_both_sides:
        fronts = sorted({page - page % 2 for page in chosen})
        sheets = [[page if page in chosen else None for page in (front, front + 1)] for front in fronts]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        sheets.reverse()
    sheets = sheets * copies if printer.collateCopies() else [sheet for sheet in sheets for _ in range(copies)]
    pages = [page for sheet in sheets for page in sheet]
    return pages[:-1] if pages[-1] is None else pages

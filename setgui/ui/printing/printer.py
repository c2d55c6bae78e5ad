"""The system's print dialog, and sending pages to the printer chosen there."""

from pathlib import Path

from PySide6.QtGui import QPageLayout, QPageSize
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from setgui.errors import UserError
from setgui.paint.document import PAGE_SIZES, Document, paint_pages, write_pdf
from setgui.progress import Progress
from setgui.ui.kit.file_choosers import choose_to_save

_UNNAMED_FILE = "FILE:"  # the dialog on Windows has a box for Print to file, and no field for the name


def choose_printer(parent: QWidget, document: Document) -> QPrinter | None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(document.title)
    printer.setPageSize(QPageSize(PAGE_SIZES[document.paper]))
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    if document.two_sided:
        printer.setDuplex(QPrinter.DuplexMode.DuplexLongSide)
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, document.page_count)
    accepted = dialog.exec()
    dialog.deleteLater()
    if not accepted:
        return None
    if printer.outputFileName() == _UNNAMED_FILE:
        path = choose_to_save(parent, "Print to file", f"{document.title}.pdf", "PDF (*.pdf)")
        if path is None:
            return None
        printer.setOutputFileName(str(path))
    return printer


def chosen_pages(document: Document, printer: QPrinter) -> list[int]:
    ranges = printer.pageRanges()
    return [page for page in range(document.page_count) if ranges.isEmpty() or ranges.contains(page + 1)]


def send(document: Document, printer: QPrinter, progress: Progress) -> list[str]:
    """Print the pages that the dialog chose, at true size. Gives the warnings."""
    pages = chosen_pages(document, printer)
    if not pages:
        raise UserError(f"None of the chosen pages exists: there are {document.page_count:,}. Choose others.")
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        pages.reverse()
    if printer.outputFileName():  # the dialog's "Print to File", which would leave half a file on a cancel
        return write_pdf(document, Path(printer.outputFileName()), progress, pages)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    printer.setFullPage(True)
    copies = 1 if printer.supportsMultipleCopies() else printer.copyCount()
    return paint_pages(document, printer, pages * copies, progress)

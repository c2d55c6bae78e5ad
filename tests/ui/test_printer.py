import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QWidget

from setgui.paint.lettering import write
from setgui.progress import Progress
from setgui.ui.printing.printer import choose_printer, send
from tests import pdfs


class Document:
    title, page_size, two_sided, page_count = "deck", (210, 297), False, 3

    def prepare(self, pages, progress):
        return []

    def paint(self, painter, page):
        write(painter, str(page + 1), 50, 50, 10)


@pytest.mark.parametrize("name", ["out.pdf", ""])
def test_print_to_file_on_windows_asks_for_the_name(qtbot, monkeypatch, tmp_path, name):
    def tick_print_to_file(dialog):
        dialog.printer().setOutputFileName("FILE:")
        return 1

    chosen = str(tmp_path / name) if name else ""
    monkeypatch.setattr(QPrintDialog, "exec", tick_print_to_file)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (chosen, ""))
    qtbot.addWidget(parent := QWidget())
    printer = choose_printer(parent, Document())
    assert (printer.outputFileName() if printer else "") == chosen


@pytest.mark.parametrize(("two_sided", "mode"), [(False, "DuplexNone"), (True, "DuplexLongSide")])
def test_the_printers_own_choice_of_sides_is_overruled(qtbot, monkeypatch, two_sided, mode):
    asked = []
    monkeypatch.setattr(QPrinter, "setDuplex", lambda _, mode: asked.append(mode.name))
    monkeypatch.setattr(QPrintDialog, "exec", lambda _: 0)
    monkeypatch.setattr(Document, "two_sided", two_sided)
    qtbot.addWidget(parent := QWidget())
    choose_printer(parent, Document())
    assert asked == [mode]


@pytest.mark.parametrize(
    ("two_sided", "collate", "ranges", "order", "pages"),
    [
        (False, True, "", "FirstPageFirst", "123123"),
        (False, False, "", "LastPageFirst", "332211"),
        (True, True, "", "FirstPageFirst", "123-123"),
        (True, False, "", "LastPageFirst", "3-3-1212"),
        (True, True, "1,3", "FirstPageFirst", "1313"),
    ],
)
def test_a_file_gets_every_copy_with_backs_behind_fronts(qapp, tmp_path, two_sided, collate, ranges, order, pages):
    document, printer = Document(), QPrinter()
    document.two_sided = two_sided
    printer.setOutputFileName(str(tmp_path / "out.pdf"))
    printer.setCopyCount(2)
    printer.setCollateCopies(collate)
    printer.setPageRanges(QPageRanges.fromString(ranges))
    printer.setPageOrder(QPrinter.PageOrder[order])
    send(document, printer, Progress())
    assert "".join(pdfs.text_of(page).strip() or "-" for page in pdfs.pages_of(tmp_path / "out.pdf")) == pages

import pytest
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtWidgets import QFileDialog, QWidget

from setgui.ui.printing.printer import choose_printer


class Document:
    title, paper, two_sided, page_count = "deck", "A4", False, 3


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

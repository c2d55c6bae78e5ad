import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input

from setgui.console.recall import recall
from setgui.phones.switch import Phones
from setgui.terminal.prompt import LineCompleter, prompted_lines
from setgui.terminal.serving import Serving
from setgui.workspace import edits
from setgui.workspace.core import Core
from setgui.workspace.editor import Editor


@pytest.mark.posix
def test_lines_are_remembered_until_the_end_of_input(capsys):
    with create_pipe_input() as keys, create_app_session(input=keys):
        keys.send_text("new a\rdisplay\r\x04")
        core = Core(Editor())
        assert list(prompted_lines(core.editor, Serving(core.part(Phones)))) == ["new a", "display"]
    assert recall() == ["new a", "display"]
    assert capsys.readouterr().out == ""


def test_the_prompt_completes_puzzle_names():
    editor = Editor()
    editor.apply(edits.new_puzzle, "kitchen")
    (offer,) = LineCompleter(editor).get_completions(Document("solve kit"), CompleteEvent())
    assert (offer.text, offer.start_position) == ("kitchen", -3)

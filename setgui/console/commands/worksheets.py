"""Printing Set worksheets."""

from pathlib import Path

from setgui.console.command import command
from setgui.console.options import Option, Options, choice_option, switch_option
from setgui.console.replies import Reply
from setgui.errors import UserError
from setgui.files.catalogues import codes
from setgui.jobs import Job
from setgui.language import tr, trn
from setgui.progress import Progress
from setgui.workspace.core import Core


@command(
    "print <puzzle>... to <file.pdf> [on <a4|letter>] [with <option>...]",
    "Write a worksheet for each puzzle, then the answers.",
    "Each card carries the initial of its color, so that a black-and-white print can be solved.",
    example='print homework to homework.pdf with title="Week 3" answers=no',
    json="pages",
    options=[
        Option("title", "...", "A heading for every page, in double quotes if it has spaces."),
        switch_option("answers", "`no` leaves the answers out."),
        switch_option("letters", "`no` gives the cards in their plain colors, without the initials."),
        choice_option("language", codes(), "The language of the pages, if not yours."),
    ],
)
def print_worksheets(core: Core, names: list[str], path: Path, paper: str | None, options: Options) -> Job[Reply]:
    puzzles = [core.editor.workspace.puzzles.get(name) for name in names]
    if path.suffix.lower() != ".pdf":
        raise UserError(
            tr("Worksheets are a PDF, and {path} does not end in .pdf. Name a file such as homework.pdf.", path=path)
        )
    core.start_qt()
    from setgui.paint.document import write_pdf
    from setgui.paint.set.worksheets import WorksheetChoices, Worksheets

    choices = WorksheetChoices(**options)

    def write(progress: Progress) -> Reply:
        sheets = Worksheets(puzzles, (paper or "a4").capitalize(), choices)
        warnings = write_pdf(sheets, path, progress)
        count, pages = len(puzzles), trn("{count} page", "{count} pages", sheets.page_count)
        if choices.answers:
            line = trn(
                "Wrote {count} worksheet and the answers to {path}: {pages}.",
                "Wrote {count} worksheets and the answers to {path}: {pages}.",
                count,
                path=path,
                pages=pages,
            )
        else:
            line = trn(
                "Wrote {count} worksheet to {path}: {pages}.",
                "Wrote {count} worksheets to {path}: {pages}.",
                count,
                path=path,
                pages=pages,
            )
        return Reply([line], {"pages": sheets.page_count}, warnings)

    def finish(reply: Reply) -> Reply:
        if choices.answers:
            for puzzle in puzzles:
                core.reveal(puzzle.cards, [puzzle])
        return reply

    return Job(tr("Printing"), write, finish)

"""The steps that can be undone and redone."""

from __future__ import annotations

from dataclasses import dataclass

from setgui.errors import UserError
from setgui.language import tr
from setgui.workspace.workspace import Step, Workspace


@dataclass(frozen=True)
class _Stack:
    top: Step
    rest: _Stack | None


@dataclass(frozen=True)
class History:
    """Two shared stacks, so that a step costs the same however long the history, and a copy costs nothing."""

    past: _Stack | None = None
    future: _Stack | None = None

    @property
    def undo_label(self) -> str | None:
        return self.past.top.label if self.past else None

    @property
    def redo_label(self) -> str | None:
        return self.future.top.label if self.future else None

    def recorded(self, step: Step) -> tuple[Step, History]:
        """The step to take, and the history after it. `undone` and `redone` give the same pair."""
        if step.is_empty:
            return step, self
        if step.joins and self.past and self.past.top.joins and self.past.top.label == step.label and not self.future:
            joined = self.past.top.then(step)
            return step, History(self.past.rest if joined.is_empty else _Stack(joined, self.past.rest))
        return step, History(_Stack(step, self.past))

    def undone(self, workspace: Workspace) -> tuple[Step, History]:
        if not self.past:
            raise UserError(tr("There is nothing to undo."))
        step = workspace.with_answers_seen(self.past.top.reversed())
        return step, History(self.past.rest, _Stack(step.reversed(), self.future))

    def redone(self, workspace: Workspace) -> tuple[Step, History]:
        if not self.future:
            raise UserError(tr("There is nothing to redo."))
        step = workspace.with_answers_seen(self.future.top)
        return step, History(_Stack(step, self.past), self.future.rest)

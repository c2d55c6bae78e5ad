from contextlib import closing
from pathlib import Path

from setgui.workspace.editor import Editor
from setgui.workspace.store import Store


def test_what_was_removed_or_replaced_is_listed_restored_and_erased(console):
    for line in ("dobble make 3 seed 1 as family", "dobble make 4 seed 1 as family", "new p", "remove p"):
        console(line)
    assert console("removed")["removed"] == [{"kind": "puzzle", "name": "p"}, {"kind": "deck", "name": "family"}]
    reply = console("restore family")
    assert (reply["kind"], reply["name"]) == ("deck", "family-2")
    assert len(console("dobble show family-2")["pictures"]) == 7
    assert console("empty removed")["backups"] == []
    assert (console("removed")["removed"], console("restore p")["ok"]) == ([], False)


def test_a_backup_opens_as_a_workspace_and_is_named_when_what_it_holds_is_erased(console):
    for line in ("deal 12 as p", "backup to b.sqlite", "remove p"):
        assert console(line)["ok"]
    with closing(Store(Path("b.sqlite"))) as store:
        assert len(Editor(store).workspace.puzzles.get("p").cards) == 12
    assert console("empty removed")["backups"] == [str(Path("b.sqlite").absolute())]

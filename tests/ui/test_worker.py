import time
from threading import Event

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from setgui.ui.kit.jobs import Jobs


def delete_now(owner):
    owner.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_a_worker_may_be_deleted_just_as_its_job_ends(qtbot):
    results = []
    for turn in range(300):
        owner = QObject()
        worker = Jobs(owner)
        worker.start("Working", lambda progress: progress.report("Working", 0.5), results.append, results.append)
        if turn % 2:
            worker.cancel()
        delete_now(owner)
    qtbot.wait(20)
    assert results == []


def test_deleting_a_worker_stops_its_job(qtbot):
    stopped = Event()

    def work(progress):
        while not progress.cancelled:
            time.sleep(0.001)
        stopped.set()

    owner = QObject()
    Jobs(owner).start("Working", work, print, print)
    delete_now(owner)
    assert stopped.wait(10)

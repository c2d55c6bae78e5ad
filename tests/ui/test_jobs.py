import time
from threading import Event, Thread, current_thread, main_thread

from PySide6.QtCore import QCoreApplication, QEvent, QObject

from setgui.ui.kit.jobs import Jobs, job_runner


def delete_now(owner):
    owner.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def test_an_owner_may_be_deleted_just_as_its_job_ends(qtbot):
    results = []
    for turn in range(300):
        owner = QObject()
        jobs = Jobs(owner)
        jobs.start("Working", lambda progress: progress.report("Working", 0.5), results.append, results.append)
        if turn % 2:
            jobs.cancel()
        delete_now(owner)
    qtbot.wait(20)
    assert results == []


def test_deleting_an_owner_stops_its_job(qtbot):
    stopped = Event()

    def work(progress):
        while not progress.cancelled:
            time.sleep(0.001)
        stopped.set()

    owner = QObject()
    Jobs(owner).start("Working", work, print, print)
    delete_now(owner)
    assert stopped.wait(10)


def test_another_thread_reaches_the_windows_thread_by_post(qtbot):
    called_on = []
    Thread(target=job_runner().post, args=[lambda: called_on.append(current_thread())]).start()
    qtbot.waitUntil(lambda: called_on == [main_thread()])

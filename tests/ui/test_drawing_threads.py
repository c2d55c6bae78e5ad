import subprocess
import sys

# In a new process, where PySide has not yet built the types that `fillRect` chooses among.
DRAW_AT_ONCE = """
import enum, threading, time
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter
from setgui.ui.kit.jobs import Jobs

app, together = QGuiApplication(["test", "-platform", "offscreen"]), threading.Barrier(4)
images = [QImage(9, 9, QImage.Format.Format_ARGB32) for _ in range(3)]
make_enum = enum.EnumMeta._create_

def slowly(*args, **kwargs):
    time.sleep(0.0001)  # lets another thread run while a type is half built
    return make_enum(*args, **kwargs)

enum.EnumMeta._create_ = slowly

def draw(image):
    with QPainter(image) as painter:
        rect, red = QRectF(0, 0, 3, 3), QColor("red")
        together.wait()
        painter.fillRect(rect, red)
    together.wait()

for image in images:
    Jobs(app).start("Drawing", lambda _, image=image: draw(image), print, print)
together.wait()
together.wait()
print(*(image.pixelColor(1, 1).name() for image in images))
"""


def test_jobs_can_begin_to_draw_at_the_same_moment():
    ran = subprocess.run([sys.executable, "-c", DRAW_AT_ONCE], capture_output=True, text=True, timeout=60, check=False)
    assert (ran.returncode, ran.stdout.split()) == (0, ["#ff0000"] * 3)

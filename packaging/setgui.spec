# The PyInstaller recipe for Linux, Windows and macOS. Run it through build.py, which draws the icons first.

import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

import elf
import details
import notices
from contents import ROOT, UNSEEN_MODULES, UNUSED_MODULES, is_used, own_modules

from setgui import __version__

WORK = Path(workpath).parent
ENTRY = Path(SPECPATH, "entry")
ICON = {"win32": str(WORK / "setgui.ico"), "darwin": str(WORK / "setgui.icns")}.get(sys.platform)

analysis = Analysis(
    [str(ENTRY / "window.py"), str(ENTRY / "console.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "setgui/_resources"), (str(ROOT / "docs"), "setgui/_docs")],
    hiddenimports=[*own_modules(), *UNSEEN_MODULES],
    excludes=UNUSED_MODULES,
)
files = [entry for entry in analysis.binaries + analysis.datas if is_used(entry[0])]
if sys.platform == "linux":
    files = elf.with_exact_libraries(files)
notices.write(WORK / "notices", [Path(source) for _, source, kind in files + analysis.pure if kind != "SYMLINK"])
modules = PYZ(analysis.pure)


def executable(name, description, *, without, console):
    scripts = [script for script in analysis.scripts if script[0] not in without]
    version = details.windows_version(name, description) if sys.platform == "win32" else None
    return EXE(modules, scripts, exclude_binaries=True, name=name, console=console, icon=ICON, version=version, upx=False)


# PyInstaller's hook loads Qt at every start, which most commands never need. On Linux, entry/ does its work.
qt_hook = ["pyi_rth_pyside6"] if sys.platform == "linux" else []
folder = COLLECT(
    executable("setgui", "setgui", without=["console"], console=False),
    executable("setgui-console", "setgui console", without=["window", *qt_hook], console=True),
    files,
    name="setgui",
    upx=False,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="setgui.app",
        icon=ICON,
        version=__version__,
        bundle_identifier="app.setgui",
        info_plist=details.macos_info(),
    )

"""Build the standalone bundle in dist/setgui/, with its archive and checksum in dist/."""

import argparse
import hashlib
import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

import elf
import notices
from contents import ROOT

from setgui import __version__

HERE = ROOT / "packaging"
WORK = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
FOLDER = DIST / "setgui"
ICON = ROOT / "resources" / "icons" / "setgui.svg"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"setgui-{__version__}-{SYSTEM}-{platform.machine().lower()}"
MIB = 2**20


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    notices.python_licence()
    if SYSTEM == "linux":
        require_tools()
        elf.require_system_libraries()
    clear()
    draw_icons()
    freeze()
    if SYSTEM == "linux":
        finish_for_linux()
    elif SYSTEM == "macos":  # the app holds all that the folder does
        shutil.rmtree(FOLDER)
        FOLDER.mkdir()
        shutil.move(DIST / "setgui.app", FOLDER)
    shutil.copytree(WORK / "notices", FOLDER, dirs_exist_ok=True)
    archive = pack()
    write_checksum(archive)
    unpacked = sum(path.lstat().st_size for path in FOLDER.rglob("*") if path.is_file())
    print(f"{FOLDER}: {unpacked / MIB:.0f} MiB\n{archive}: {archive.stat().st_size / MIB:.1f} MiB")


def require_tools() -> None:
    tools = {"objdump": "binutils", "strip": "binutils", "xz": "xz-utils"}
    if packages := sorted({package for tool, package in tools.items() if not shutil.which(tool)}):
        sys.exit(f"The build needs {', '.join(tools)}. On Debian or Ubuntu, run: sudo apt install {' '.join(packages)}")


def clear() -> None:
    """A failed build must not leave an older one to be taken for its result."""
    for folder in (WORK, FOLDER):
        shutil.rmtree(folder, ignore_errors=True)
    for file in DIST.glob(f"setgui-*-{SYSTEM}-*"):
        file.unlink()
    WORK.mkdir(parents=True)


def draw_icons() -> None:
    from PIL import Image
    from PySide6.QtGui import QImage, QPainter
    from PySide6.QtSvg import QSvgRenderer

    image = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    image.save(str(WORK / "setgui.png"))
    with Image.open(WORK / "setgui.png") as picture:
        picture.save(WORK / "setgui.ico")
        picture.save(WORK / "setgui.icns")


def freeze() -> None:
    print("Collecting the bundle", flush=True)
    options = ["--noconfirm", "--log-level=WARN", f"--workpath={WORK}", f"--distpath={DIST}"]
    if subprocess.run([sys.executable, "-m", "PyInstaller", *options, HERE / "setgui.spec"], check=False).returncode:
        sys.exit("The bundle was not built.")


def finish_for_linux() -> None:
    elf.strip_python(FOLDER / "_internal")
    for file in (ICON, HERE / "linux" / "setgui.desktop", HERE / "linux" / "desktop-entry.sh"):
        shutil.copyfile(file, FOLDER / file.name)
    (FOLDER / "desktop-entry.sh").chmod(0o755)
    glibc = elf.glibc_needed(FOLDER)
    page = (HERE / "linux" / "README.txt").read_text(encoding="utf-8")
    page = page.format(version=__version__, machine=platform.machine(), glibc=glibc)
    (FOLDER / "README.txt").write_text(page, encoding="utf-8")
    print(f"It needs glibc {glibc} or newer")


def pack() -> Path:
    print("Packing the archive", flush=True)
    if SYSTEM != "linux":
        return Path(shutil.make_archive(str(DIST / NAME), "zip" if SYSTEM == "windows" else "gztar", DIST, FOLDER.name))

    def unowned(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
        member.mode = 0o755 if member.mode & 0o100 else 0o644
        return member

    # tar keeps the bundle's symbolic links. The xz program, unlike Python's lzma, uses every core.
    archive = DIST / f"{NAME}.tar.xz"
    filters = ["--x86"] if platform.machine() == "x86_64" else []
    command = ["xz", "--threads=0", *filters, "--lzma2=preset=2"]
    with (
        archive.open("wb") as file,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=file) as xz,
        tarfile.open(fileobj=xz.stdin, mode="w|") as tar,
    ):
        tar.add(FOLDER, FOLDER.name, filter=unowned)
    if xz.returncode:
        sys.exit("The archive was not written.")
    return archive


def write_checksum(archive: Path) -> None:
    """In the form that `sha256sum --check` reads."""
    with archive.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    Path(f"{archive}.sha256").write_bytes(f"{digest}  {archive.name}\n".encode())


if __name__ == "__main__":
    main()

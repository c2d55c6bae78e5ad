"""The shared libraries of a Linux bundle: it holds exactly those that its modules and plugins load.

PyInstaller only warns of a missing library, keeps those of plugins that we drop, and counts on the system for
libGL and libxcb, which Qt links to even where it draws only to a file.
"""

import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution
from pathlib import Path

from contents import Entry, is_used

from setgui.files.libraries import debian_package

# glibc cannot be moved. Wayland and CUPS must match the system's servers, and Qt does without either.
_LEFT_TO_SYSTEM = re.compile(r"ld-linux|lib(c|m|mvec|dl|rt|util|pthread|resolv|cups|wayland-\w+)\.so")


def require_system_libraries() -> None:
    """Stop before the slow work if Qt's plugins lack a library."""
    qt = distribution("PySide6-Essentials")
    plugins = [file for file in qt.files or () if file.match("plugins/*/*.so") and is_used(str(file))]
    _loaded_by(Path(str(qt.locate_file(file))) for file in plugins)


def with_exact_libraries(entries: list[Entry]) -> list[Entry]:
    def is_library(place: str) -> bool:
        return bool(re.match(r"lib(?!python).*\.so", Path(place).name)) and "/plugins/" not in place

    roots = [source for place, source, kind in entries if kind in ("BINARY", "EXTENSION") and not is_library(place)]
    loaded = _loaded_by(map(Path, roots))
    kept = [entry for entry in entries if not is_library(entry[0]) or Path(entry[0]).name in loaded]
    present = {Path(place).name for place, _, _ in kept}
    return kept + [(name, str(path), "BINARY") for name, path in loaded.items() if name not in present]


def strip_python(folder: Path) -> None:
    """A Python built from source has debugging records. The wheels' libraries have none, and `strip` breaks some."""
    version = sysconfig.get_python_version()
    for path in [*folder.glob("libpython*"), *folder.glob(f"python{version}/lib-dynload/*.so")]:
        if ".debug_info" in _output("objdump", "-h", path):
            _output("strip", "--strip-debug", path)


def glibc_needed(folder: Path) -> str:
    """The newest version of glibc that any binary in the folder asks for."""
    binaries = [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink() and _is_elf(path)]
    versions = re.findall(r" GLIBC_(\d+)\.(\d+)", _output("objdump", "-p", *binaries).partition("References:")[2])
    return ".".join(map(str, max((int(major), int(minor)) for major, minor in versions)))


def _loaded_by(roots: Iterable[Path]) -> dict[str, Path]:
    """The libraries to carry for these binaries, by name."""
    loaded: dict[str, Path] = {}
    missing: set[str] = set()
    for root in roots:
        waiting, places = _needs(root), None
        while waiting:
            name = waiting.pop()
            if name in loaded:
                continue
            # Asked of the root, because a wheel's libraries find each other through the root's search path.
            places = places or dict(re.findall(r"(\S+) => (/.*) \(0x", _output("ldd", root)))
            if name in places:
                loaded[name] = Path(places[name])
                waiting += _needs(loaded[name])
            else:
                missing.add(name)
    if lacking := sorted(missing - set(loaded)):
        packages = " ".join(sorted(set(map(debian_package, lacking))))
        sys.exit(
            f"The bundle must carry libraries that this system lacks: {', '.join(lacking)}.\n"
            f"On Debian or Ubuntu, run: sudo apt install {packages}"
        )
    return loaded


def _needs(binary: Path) -> list[str]:
    names = re.findall(r"NEEDED\s+(\S+)", _output("objdump", "-p", binary))
    return [name for name in names if not _LEFT_TO_SYSTEM.match(name) and "libpython" not in name]


def _is_elf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def _output(*command: str | Path) -> str:
    return subprocess.run(["env", "LC_ALL=C", *command], check=True, capture_output=True, text=True).stdout

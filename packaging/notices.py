"""The third-party notices, worked out from the files that the bundle holds."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import Distribution, distribution, distributions, version
from pathlib import Path

from contents import ROOT

_TEXTS = Path(__file__).with_name("licenses")
_PYTHON_LICENCES = ("LICENSE.txt", "LICENSE", "LICENSE_PYTHON.txt")  # the last is conda's name for it
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


@dataclass(frozen=True)
class Part:
    name: str
    about: str
    texts: dict[str, Path]  # by their places in the part's folder


def write(folder: Path, sources: Sequence[Path]) -> None:
    """Write THIRD-PARTY-NOTICES.txt and licenses/ for a bundle made of these files."""
    shutil.rmtree(folder, ignore_errors=True)
    parts = [*_fixed_parts(), *_python_packages(sources), *_system_libraries(sources)]
    for part in parts:
        for place, text in part.texts.items():
            copy = folder / "licenses" / part.name / place
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(text, copy)
    qt = version("PySide6-Essentials")
    page = (_TEXTS / "NOTICES.txt").read_text(encoding="utf-8")
    listing = "\n".join(f"{part.name:28} {part.about}" for part in parts)
    page = page.format(qt=qt, qt_series=qt.rpartition(".")[0], parts=listing)
    (folder / "THIRD-PARTY-NOTICES.txt").write_text(page, encoding="utf-8")


def python_licence() -> Path:
    folders = (sysconfig.get_path("stdlib"), sys.base_prefix)
    places = [Path(folder, name) for folder in folders for name in _PYTHON_LICENCES]
    for place in places:
        if place.is_file():
            return place
    sys.exit(f"The bundle must pass on Python's licence, which is at none of: {', '.join(map(str, places))}")


def _fixed_parts() -> Iterator[Part]:
    qt = {name: _TEXTS / name for name in ("LGPL-3.0.txt", "GPL-3.0.txt", "ICU.txt")}
    yield Part("Qt", "Qt, PySide6 and Shiboken6, and the ICU library that Qt uses", qt)
    python = {"LICENSE.txt": python_licence()}
    yield Part("Python", f"{platform.python_version()}, Python Software Foundation License", python)
    yield _package(distribution("pyinstaller"))  # its start-up code is in each executable
    for text in sorted(ROOT.glob("resources/*/LICENSE.txt")):
        yield Part(text.parent.name, f"the files in setgui/_resources/{text.parent.name}", {text.name: text})


def _python_packages(sources: Sequence[Path]) -> Iterator[Part]:
    bundled = set(sources)
    for package in sorted(distributions(), key=lambda package: package.name.lower()):
        listed_elsewhere = package.name.lower().startswith(("setgui", "pyside6", "shiboken6", "pyinstaller"))
        if not listed_elsewhere and any(Path(file.locate()) in bundled for file in package.files or ()):
            yield _package(package)


def _package(package: Distribution) -> Part:
    records = [file for file in package.files or () if file.parts[0].endswith(".dist-info")]
    texts = {
        "/".join(file.parts[1:]).removeprefix("licenses/"): Path(file.locate())
        for file in records
        if _LICENCE_FILE.search(str(file))
    }
    if not texts:
        sys.exit(f"{package.name} has no licence file to pass on. Add its notice in {Path(__file__).name}.")
    return Part(package.name, package.version, texts)


def _system_libraries(sources: Sequence[Path]) -> Iterator[Part]:
    libraries = {path.resolve() for path in sources if re.match(r"(/usr)?/lib(64)?/.*/?lib[^/]*\.so", str(path))}
    libraries = {path for path in libraries if not path.is_relative_to(sys.prefix)}
    if not libraries:
        return
    if not shutil.which("dpkg-query"):
        names = ", ".join(sorted(path.name for path in libraries))
        print(f"Before you pass this bundle on, add your system's licences for: {names}", file=sys.stderr)
        yield Part("system", names, {})
        return
    # By name, since dpkg may know a file under /lib or under /usr/lib.
    owners = _dpkg("--search", *(f"*/{path.parent.name}/{path.name}" for path in libraries))
    for package in sorted({line.partition(": ")[0] for line in owners.splitlines() if "diversion" not in line}):
        name = package.partition(":")[0]
        about = _dpkg("--show", "--showformat=source package ${source:Package} ${source:Version}", package)
        notice = Path("/usr/share/doc", name, "copyright")
        if not notice.is_file():
            sys.exit(f"{notice} is missing, and the bundle must pass it on. Run: sudo apt reinstall {name}")
        cited = re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text("utf-8", "replace"))
        yield Part(name, about, {text.name: text for text in (notice, *map(Path, cited)) if text.is_file()})


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], check=False, capture_output=True, text=True).stdout

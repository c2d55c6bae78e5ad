"""setgui as a user gets it: unpacked from the archive, or installed from a wheel, a source archive or git."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LINUX = sys.platform == "linux"
AWKWARD = "Jeux de société, en lecture seule"
BASE_LIBRARIES = "libm.so.6 libmvec.so.1 libdl.so.2 librt.so.1 libutil.so.1 libpthread.so.0 libresolv.so.2 libz.so.1"


@dataclass(frozen=True)
class Install:
    programs: Path
    root: tuple  # bubblewrap's arguments for the file system that the programs see; empty off Linux


def built_archive():
    ending = {"win32": "zip", "darwin": "tar.gz"}.get(sys.platform, "tar.xz")
    found = list((ROOT / "dist").glob(f"setgui-*-*.{ending}"))
    assert len(found) == 1, "Build the archive first: uv run python packaging/build.py"
    return found[0]


def unpack(folder):
    """The archive's one folder, unpacked under an awkward name."""
    target = folder / AWKWARD
    target.mkdir()
    if sys.platform == "win32":
        shutil.unpack_archive(built_archive(), target)
    else:
        subprocess.run(["tar", "-xf", built_archive(), "-C", target], check=True)
    (bundle,) = target.iterdir()
    return bundle


def bundled(bundle):
    """On Linux it runs read-only, in a root that holds only glibc, zlib and fonts: no Python, no shell."""
    if not LINUX:
        return Install(bundle / "setgui.app/Contents/MacOS" if sys.platform == "darwin" else bundle, ())
    loaded = [Path(path) for path in re.findall(r"(/\S+) \(0x", _output("ldd", "/bin/true"))]
    (libc,) = (path for path in loaded if path.name == "libc.so.6")
    shown = [
        *loaded,
        *map(libc.with_name, BASE_LIBRARIES.split()),
        "/etc/fonts",
        "/usr/share/fonts",
        "/usr/share/fontconfig",
    ]
    mounts = [word for path in shown for word in ("--ro-bind-try", path, path)]
    place = Path("/opt", AWKWARD, "setgui")
    return Install(place, (*mounts, "--tmpfs", "/tmp", "--ro-bind", bundle, place))


def installed(way, folder):
    """In a new environment with the locked versions of its libraries. On Linux the checkout is hidden."""
    if way == "git":
        source = f"git+{ROOT.as_uri()}"
    else:
        # With no flag, uv builds the wheel from the source archive, so a file left out of either shows.
        _output("uv", "build", "--out-dir", folder)
        (source,) = folder.glob("*.whl" if way == "wheel" else "*.tar.gz")
    environment, locked = folder / "environment", folder / "locked.txt"
    locked.write_text(_output("uv", "export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes"))
    _output("uv", "venv", "--python", sys.executable, environment)
    _output("uv", "pip", "install", "--python", environment, "--constraint", locked, source)
    programs = environment / ("Scripts" if os.name == "nt" else "bin")
    hidden = ("--ro-bind", "/", "/", "--tmpfs", "/tmp", "--tmpfs", ROOT, "--ro-bind", environment, environment)
    return Install(programs, hidden if LINUX else ())


def _output(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout

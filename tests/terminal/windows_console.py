"""Runs a program in a Windows console of its own, and types at it. Its standard output is redirected."""

import ctypes
import os
import struct
import subprocess
import sys


def typed_at(command, text, **options):
    starter = [sys.executable, __file__, text, *map(str, command)]
    hidden = subprocess.CREATE_NO_WINDOW
    return subprocess.run(starter, capture_output=True, encoding="utf-8", creationflags=hidden, timeout=120, **options)


def _main(text, *command):
    import msvcrt

    keys, screen = os.open("CONIN$", os.O_RDWR), os.open("CONOUT$", os.O_RDWR)
    presses = b"".join(struct.pack("<HxxiHHHHI", 1, True, 1, 0, 0, ord(letter), 0) for letter in text)  # INPUT_RECORDs
    handle = ctypes.c_void_p(msvcrt.get_osfhandle(keys))
    ctypes.windll.kernel32.WriteConsoleInputW(handle, presses, len(text), ctypes.byref(ctypes.c_ulong()))
    return subprocess.run(command, stdin=keys, stdout=sys.stdout, stderr=screen, timeout=60).returncode


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))

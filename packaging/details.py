"""What the executables tell Windows and macOS about themselves."""

import re

from setgui import __version__

_US_ENGLISH, _UNICODE = 0x0409, 0x04B0
_OPENED_TYPES = [
    *("public.image", "public.text", "public.html", "public.json", "com.apple.webarchive"),
    *("org.ietf.mhtml", "org.openxmlformats.spreadsheetml.sheet"),
]


def windows_version(program: str, description: str) -> object:
    """The Details tab of the file's properties. Task Manager and Open With show the description."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "FileDescription": description,
        "FileVersion": __version__,
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": "setgui",
        "ProductVersion": __version__,
    }
    table = info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", [info.StringStruct(*text) for text in texts.items()])
    languages = info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers), kids=[info.StringFileInfo([table]), languages]
    )


def macos_info() -> dict[str, object]:
    """The app's Info.plist, beyond what PyInstaller writes."""
    return {
        # Left alone, these follow the console executable, and the app would have no Dock icon and no window.
        "CFBundleExecutable": "setgui",
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        # The Dock and Open With offer the app these files, and never make it their usual one.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Boards, decks and pictures",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
                "LSItemContentTypes": _OPENED_TYPES,
            }
        ],
    }

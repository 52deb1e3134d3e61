"""Leaving out of the executable what Antomata never loads."""

import shutil
import subprocess
import sys
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its name in the bundle, its source, and its kind."""

UNUSED_MODULES = [
    *("dask", "distributed", "tkinter", "pytest", "hypothesis", "mypy"),
    *("readline", "setuptools", "yaml", "pygments", "PySide6.QtNetwork", "PySide6.QtTest"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingtk", "numba.np.ufunc.tbbpool"),
]
_UNUSED_FILES = (
    *("libqgtk3", "libqeglfs", "libqlinuxfb", "libqvnc", "libqvkkhrdisplay", "libqminimal"),
    *("libqtiff", "libqwebp", "libqpdf", "egldeviceintegrations", "plugins/generic"),
    *("plugins/tls", "plugins/networkinformation", "direct_url.json"),
)
# The libraries that numpy and scipy bring along do not survive `strip`.
_WITH_SYMBOLS = (
    *("libllvmlite", "libpython", "lib-dynload", "libgomp.so", "libgcc_s.so"),
    *("kiwisolver/", "fontTools/", "PIL/"),
)


def slim(entries: list[Entry], work: Path) -> list[Entry]:
    kept = [entry for entry in entries if _is_wanted(Path(entry[0]))]
    if sys.platform != "linux":
        return kept
    return [_stripped(entry, work) for entry in _without_orphans(list(map(_pythons_own, kept)))]


def _pythons_own(entry: Entry) -> Entry:
    """A conda Python needs its own copy of a library of which Qt finds the system's older one."""
    name, _, kind = entry
    own = Path(sys.executable).resolve().parents[1] / "lib" / name
    return (name, str(own), kind) if kind == "BINARY" and own.is_file() else entry


def _is_wanted(path: Path) -> bool:
    if path.suffix == ".qm":
        return path.stem.endswith("zh_CN")
    return not any(part in path.as_posix() for part in _UNUSED_FILES)


def _without_orphans(entries: list[Entry]) -> list[Entry]:
    """Drop the libraries that only dropped plug-ins needed, such as all of GTK."""
    libraries = {
        Path(name).name: source
        for name, source, kind in entries
        if kind == "BINARY"
        and Path(name).parent.as_posix() in (".", "PySide6/Qt/lib")
        and not name.startswith("libpython")
    }
    users = [
        source
        for name, source, kind in entries
        if kind in ("BINARY", "EXTENSION") and Path(name).name not in libraries
    ]
    while users:
        users += [libraries.pop(name) for name, _ in get_imports(users.pop()) if name in libraries]
    return [entry for entry in entries if Path(entry[0]).name not in libraries]


def _stripped(entry: Entry, work: Path) -> Entry:
    name, source, kind = entry
    if kind == "SYMLINK" or not (
        any(map(name.__contains__, _WITH_SYMBOLS)) and shutil.which("strip")
    ):
        return entry
    copy = work / Path(name).name
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return name, str(copy), kind

"""`uv run pyinstaller pyinstaller.spec` builds dist/antomata."""

import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

root, work = Path(SPECPATH), Path(workpath)
sys.path.insert(0, str(root))

from bundle.icon import write_icon
from bundle.kernels import compile_kernels
from bundle.notices import write_notices
from bundle.slimming import UNUSED_MODULES, slim
from antomata.models import VERSION


def windows_version():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"ProductName": "Antomata", "FileDescription": "Antomata", "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*each) for each in texts.items()])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table])])


write_icon(work / "antomata.png")
analysis = Analysis(
    ["main.py"],
    hiddenimports=[
        # Commands, tabs and laboratories are imported by name when they are first needed.
        *collect_submodules("antomata"),
        *(f"matplotlib.backends.backend_{each}" for each in ("agg", "pdf", "svg")),
        # What a user's method is likely to import.
        *("bisect", "cmath", "fractions", "heapq", "random", "statistics"),
    ],
    datas=[
        *(file for each in ("antomata", "ziamath", "ziafont", "latex2mathml") for file in collect_data_files(each)),
        *copy_metadata("antomata"),
        *compile_kernels(work / "kernels"),
    ],
    # Results record a hash of this source.
    module_collection_mode={"antomata.models": "pyz+py"},
    hooksconfig={"matplotlib": {"backends": "Agg"}},
    runtime_hooks=["bundle/processor.py", "bundle/libraries.py"],
    excludes=UNUSED_MODULES,
)  # fmt: skip
archive = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        icon=None if sys.platform == "linux" else str(work / "antomata.png"),
        version=windows_version() if sys.platform == "win32" else None,
        console=console,
    )


programs = [program("antomata", console=sys.platform != "darwin")]
if sys.platform == "win32":  # Commands need a console, and the window must not have one.
    programs.append(program("antomataw", console=False))
files = slim(analysis.binaries + analysis.datas, work)
folder = COLLECT(*programs, files, name="antomata")
if sys.platform == "darwin":
    documents = {"CFBundleTypeName": "Antomata", "CFBundleTypeRole": "Viewer"}
    BUNDLE(
        folder,
        name="Antomata.app",
        icon=str(work / "antomata.png"),
        version=VERSION,
        info_plist={
            "CFBundleAllowMixedLocalizations": True,
            "CFBundleDocumentTypes": [documents | {"CFBundleTypeExtensions": ["lesson", "answer"]}],
        },
    )

shipped = Path(DISTPATH) / "antomata"
write_notices(
    shipped / "THIRD-PARTY-LICENCES.txt",
    [name for name, *_ in analysis.pure],
    [source for _, source, kind in files if kind == "BINARY"],
)
shutil.copy(root / "LICENSE", shipped)
shutil.copy(work / "antomata.png", shipped)

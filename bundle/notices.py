"""The licences of everything that the executable carries."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_OWN_NOTES = Path(__file__).parent / "licences"


def write_notices(path: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """`modules` are the dotted names that were bundled, and `binaries` the libraries' sources."""
    owners = packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], [])}
    texts = {note.stem: [note] for note in sorted(_OWN_NOTES.iterdir())}
    python = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    texts["Python"] = [file for folder in python for file in folder.glob("LICENSE.txt")]
    texts |= _of_pythons_libraries() | _of_debians_libraries(binaries)
    for package in map(distribution, sorted(names - {"antomata"}, key=str.lower)):
        about = package.metadata.json
        terms = str(about.get("license_expression") or about.get("license", ""))
        files = [file for file in package.files or [] if _LICENCE.match(file.name)]
        heading = f"{package.name} {package.version}  {terms.partition(chr(10))[0]}"
        texts[heading] = [
            Path(file.locate()) for file in files if file.suffix not in (".py", ".pyc")
        ]
    with path.open("w", encoding="utf-8") as notices:
        for heading, paths in texts.items():
            print("=" * 80, heading, "=" * 80, sep="\n", file=notices)
            for each in paths:
                print(each.read_text("utf-8", "replace"), file=notices)


def _of_pythons_libraries() -> dict[str, list[Path]]:
    """OpenSSL, SQLite and the like, where Python's own licence file does not have them."""
    root = Path(sys.base_prefix).resolve()
    folders = {each.name: each for each in root.glob("share/licenses/*")}
    for record in root.glob("conda-meta/*.json"):
        about = json.loads(record.read_bytes())
        folders[about["name"]] = Path(about["extracted_package_dir"], "info", "licenses")
    return {
        name: [file for file in sorted(folder.rglob("*")) if file.is_file()]
        for name, folder in sorted(folders.items())
        if "readline" not in name
    }


def _of_debians_libraries(binaries: Iterable[str]) -> dict[str, list[Path]]:
    names = [f"*/{Path(each).name}" for each in binaries if each.startswith(("/lib", "/usr/lib"))]
    if not (names and shutil.which("dpkg")):
        return {}
    found = subprocess.run(["dpkg", "--search", *names], capture_output=True, text=True).stdout
    packages = sorted({line.partition(":")[0] for line in found.splitlines()})
    texts = {each: list(Path("/usr/share/doc", each).glob("copyright")) for each in packages}
    return texts | {"LGPL-2.1": [Path("/usr/share/common-licenses/LGPL-2.1")]}

"""Loading a method's file. Only the user's own word leads here, and never a file's."""

import re
from itertools import chain, count
from pathlib import Path

from antomata.models.core.errors import in_file
from antomata.models.core.own.authoring import methods_in
from antomata.models.core.own.code import MethodCode
from antomata.models.core.own.host import Host, Limits
from antomata.models.core.storage import data_folder, read_text, write_file
from antomata.models.core.work import Progress, silent
from antomata.resources import RESOURCES

MAX_BYTES = 2**20
_SECONDS = 20


def methods_folder() -> Path:
    return data_folder() / "methods"


def own_files() -> list[Path]:
    return sorted(methods_folder().glob("[!._]*.py"))


def example_source(kind: str) -> str:
    """Return the commented example of a method for the laboratory `kind`."""
    return (RESOURCES / "methods" / f"{kind}.txt").read_text("utf-8")


def write_example(kind: str) -> Path:
    """Write the example into the user's folder, under a name that no method there has."""
    source = example_source(kind)
    (name,) = re.findall(r'name = "(.+)"', source)
    names = chain([name], (f"{name}-{number}" for number in count(2)))
    free = next(each for each in names if not (methods_folder() / f"{each}.py").exists())
    write_file(path := methods_folder() / f"{free}.py", source.replace(f'"{name}"', f'"{free}"'))
    return path


def read_methods(path: Path, progress: Progress = silent) -> list[MethodCode]:
    """Run the file in a host, and describe its methods."""
    source, host = read_text(path, MAX_BYTES), Host.lend()
    host.limit(Limits(seconds=_SECONDS))
    try:
        with in_file(path):
            return host.call(methods_in, str(path.absolute()), source, progress=progress)
    finally:
        host.give_back()

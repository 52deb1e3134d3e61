"""Experiment files, and the presets that ship as such."""

import os
import re
import tomllib
from functools import cache, partial
from pathlib import Path
from typing import Any

import tomli_w

from antomata.models.core.errors import InputError, at_key, in_file, suggestion
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import (
    BUNDLED,
    MAX_BYTES,
    Content,
    Input,
    companion,
    read_input,
    with_paths,
)
from antomata.models.core.laboratory import Laboratory
from antomata.models.core.own.code import LOADED, stand_in
from antomata.models.core.registry import known_kinds, laboratory_for
from antomata.models.core.settings import Method, choose
from antomata.models.core.settings.tables import from_table, lower_keys, parse_toml, to_table
from antomata.models.core.storage import data_folder, read_text, write_file
from antomata.models.tabular.columns import LEGACY
from antomata.resources import RESOURCES

FORMAT = 1

_MAX_BYTES = 32 * 2**20
_ALWAYS_SAVED = {"seed", "runs", "first_run"}
_UNDECODED = re.compile(r"[\udc80-\udcff]")
"""What Python makes of a name in another encoding, as from a zip file made on Windows."""


def read_experiment(path: Path) -> Experiment:
    """Read a file. The paths in the result are absolute."""
    with in_file(path):
        experiment = parse_experiment(read_text(path, _MAX_BYTES))
        return with_paths(experiment, partial(_located, path.absolute().parent))


def _located(folder: Path, file: str) -> str:
    """A path that was typed on Windows is found on the other systems too."""
    is_literal = (folder / file).exists()
    return os.path.normpath(folder / (file if is_literal else file.replace("\\", "/")))


def parse_experiment(text: str) -> Experiment:
    return experiment_from(parse_toml(text))


def experiment_from(table: dict[str, Any]) -> Experiment:
    """Build an experiment from the tables of its file."""
    table = lower_keys(table)
    version = table.pop("format", FORMAT)
    if type(version) is not int:
        raise InputError("Must be a whole number, without quotes.").at("format")
    if version != FORMAT:
        raise InputError(
            "This file has format {version}, and this Antomata reads format {known}. "
            "Files of a later format need a newer Antomata.",
            version=version,
            known=FORMAT,
        )
    with at_key("kind"):
        if "kind" not in table:
            raise InputError("Is missing. {hint}", hint=suggestion("", known_kinds()))
        laboratory = laboratory_for(choose(table.pop("kind"), known_kinds()))
    if table.keys() >= _ALWAYS_SAVED:
        for each in _file_tables(table):
            each.setdefault("columns", LEGACY)
    return from_table(laboratory.experiment_type, table, _methods_named(laboratory, table))


def _methods_named(laboratory: Laboratory[Any], table: dict[str, Any]) -> dict[str, type[Method]]:
    """A user's method that was saved with other code than is loaded gets a stand-in."""
    methods, key = laboratory.methods, laboratory.experiment_type.methods_key
    for number, each in enumerate(table[key] if isinstance(table.get(key), list) else (), 1):
        if isinstance(each, dict) and (each := lower_keys(each)).keys() >= {"method", "code"}:
            with at_key(f"{key}.{number}"):
                code = stand_in(laboratory.experiment_type.kind, each)
                loaded = LOADED.get((code.kind, code.name))
                if not (loaded and loaded.digest == code.digest):
                    methods[code.name] = laboratory.own_type(code)
    return methods


def _file_tables(table: dict[str, Any]) -> list[dict[str, Any]]:
    """The tables of a saved experiment that read a map or a curve of the user's.

    A saved file spells out its defaults. In these tables, that now includes `columns = []`, so
    one without `columns` was saved by release 0.2 or earlier, and keeps the reading that it had.
    """
    sources = table.get("sources")
    tables = [table.get("target"), table.get("environment")]
    tables += sources if isinstance(sources, list) else []
    sweeps_files = re.search(r"\.(map|cities|file)\s*'", str(table.get("sweep")), re.IGNORECASE)
    return [
        each
        for each in tables
        if isinstance(each, dict)
        and (each.keys() >= {"jitter", "mirror"} or each.keys() >= {"bounded", "feedback", "noise"})
        and (sweeps_files or each.keys() & {"map", "cities", "file"})
        and (sweeps_files or not str(each.get("map")).startswith(BUNDLED))
    ]


def format_experiment(experiment: Experiment) -> str:
    table = to_table(experiment)
    for each in _file_tables(table):
        each.setdefault("columns", ())
    text = tomli_w.dumps({"format": FORMAT, "kind": experiment.kind} | table)
    if _UNDECODED.search(text):
        raise InputError("The name of a file that it reads is not valid text. Rename that file.")
    return text


def write_experiment(experiment: Experiment, path: Path) -> None:
    """Write a file that names the files in or below its own folder by relative paths.

    An input that the experiment holds is copied beside it if its own file has changed or gone,
    or lies in the program's data folder, where nothing is kept for good.
    """
    folder = path.absolute().parent

    def lasting(value: str) -> str:
        file = Path(value)
        is_fleeting = file.is_relative_to(data_folder()) and not file.is_relative_to(folder)
        if isinstance(value, Input) and (is_fleeting or not value.is_on_disk()):
            file = _copy(value, copies_folder(path.absolute()))
        return (file.relative_to(folder) if file.is_relative_to(folder) else file).as_posix()

    write_file(path, format_experiment(with_paths(experiment.with_known_baseline(), lasting)))


def copies_folder(path: Path) -> Path:
    """Return the folder for the copies of the inputs of the experiment file `path`."""
    return path.with_name(f"{path.stem} inputs")


def _copy(held: Input, folder: Path) -> Path:
    """Write an input into a folder named after its content, so that no other copy is replaced."""
    folder /= Content.of(repr(held.contents).encode()).digest[:8]
    for name in held.contents:
        if file := companion(held, name):
            write_file(folder / name, read_input(file, MAX_BYTES))
    return folder / Path(held).name


def preset_paths() -> dict[str, Path]:
    return {path.stem: path for path in sorted((RESOURCES / "presets").glob("*.toml"))}


def preset_tables() -> dict[str, dict[str, Any]]:
    """The presets as they are written, which takes no laboratory's code to read."""
    return {name: tomllib.loads(path.read_text("utf-8")) for name, path in preset_paths().items()}


@cache
def presets(kind: str) -> dict[str, Experiment]:
    """One laboratory's presets by name, read without importing the other laboratory."""
    paths, tables = preset_paths(), preset_tables()
    return {name: read_experiment(paths[name]) for name in paths if tables[name]["kind"] == kind}


def find_experiment(name: str) -> Experiment:
    """The experiment in the file `name`, or else the preset of that name."""
    known = preset_paths()
    path = Path(name)
    if not path.is_file() and name.lower() in known:
        return read_experiment(known[name.lower()])
    if not path.exists() and not path.suffix:
        raise InputError(
            'There is no preset or file "{name}". {hint}', name=name, hint=suggestion(name, known)
        )
    return read_experiment(path)

"""An install has only what pyproject.toml declares, whatever else is in the test environment."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
SETTINGS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def canonical(requirement):
    return re.sub(r"[-_.]+", "-", re.match(r"[\w.-]+", requirement)[0]).lower()


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def test_every_package_that_is_imported_is_declared():
    own = {"antomata"}
    # The scripts below resources/ only make its files, with the "maps" group of packages.
    patterns = "api/*.py", "cli/**/*.py", "gui/**/*.py", "models/**/*.py", "resources/*.py"
    sources = [file for pattern in patterns for file in ROOT.glob(pattern)]
    imported = {name.partition(".")[0] for file in sources for name in imported_by(file)}
    outside = imported - sys.stdlib_module_names - own
    project, owners = SETTINGS["project"], packages_distributions()
    extras = [each for extra in project["optional-dependencies"].values() for each in extra]
    declared = set(map(canonical, project["dependencies"] + extras))
    assert {"numpy", "PySide6"} <= outside
    assert [name for name in outside if declared.isdisjoint(map(canonical, owners[name]))] == []


def test_the_lock_file_names_only_the_public_index():
    hosts = set(re.findall(r'://([^/"]+)', (ROOT / "uv.lock").read_text("utf-8")))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}

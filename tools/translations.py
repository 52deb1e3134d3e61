"""Bring resources/translations up to date: `uv run python -m tools.translations`.

It lists every text of the source in the .ts file, keeps the translations that are there, and
compiles the .qm file that the window loads. Qt Linguist edits the .ts file.
"""

import ast
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from antomata.gui.base.text import CONTEXT
from antomata.models.experiments.store.files import preset_paths
from antomata.resources import RESOURCES

CATALOGUE = Path(__file__).parents[1] / "resources" / "translations" / "antomata_zh_CN.ts"
_MARKERS = {"tr", "mark", "Message", "InputError"}


def _literals(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*_literals(node.body), *_literals(node.orelse))
    elif isinstance(node, ast.Dict):
        for value in node.values:
            yield from _literals(value)


def _texts_in(path: Path) -> Iterator[str]:
    for call in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name):
            arguments = call.args[:1] if call.func.id in _MARKERS else []
            if call.func.id == "setting":
                titles = [each.value for each in call.keywords if each.arg == "titles"]
                arguments = [*call.args[1:3], *titles]
            for argument in arguments:
                yield from _literals(argument)


def source_texts() -> list[str]:
    """In the order of their files, which keeps related texts together for the translator."""
    files = [
        *(RESOURCES.parent / "gui").rglob("*.py"),
        *(RESOURCES.parent / "models").rglob("*.py"),
    ]
    texts = [text for path in sorted(files) for text in _texts_in(path)]
    for path in preset_paths().values():
        preset = tomllib.loads(path.read_text("utf-8"))
        texts += [preset["title"], preset["description"]]
    return [text for text in dict.fromkeys(texts) if text]


def translations() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {each.findtext("source", ""): each.findtext("translation", "") for each in messages}


def write_catalogue(known: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for text in source_texts():
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = text
        state = {} if known.get(text) else {"type": "unfinished"}
        ElementTree.SubElement(message, "translation", state).text = known.get(text)
    ElementTree.indent(root)
    ElementTree.ElementTree(root).write(CATALOGUE, "utf-8", xml_declaration=True)
    subprocess.run(["pyside6-lrelease", str(CATALOGUE)], check=True)


if __name__ == "__main__":
    write_catalogue(translations())

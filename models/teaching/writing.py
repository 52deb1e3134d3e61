"""Making a lesson's file from a text and a set-up."""

import re
from base64 import b64encode, encodebytes
from collections.abc import Sequence
from pathlib import Path

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.storage import read_bytes, write_file
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.store.bundle import pack
from antomata.models.experiments.store.files import format_experiment
from antomata.models.teaching.lessons import BLOCK, parse_lesson

_PICTURES = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".svg": "svg+xml"}
_MAX_PICTURE_BYTES = 4 * 2**20


def lesson_text(markdown: str, setup: Experiment, pictures: Sequence[Path], folder: Path) -> str:
    """Return one text that holds the set-up, the files that it reads, and the pictures it shows."""
    bundle = pack(make_plan(setup.with_known_baseline()).holding_inputs())
    parts = [markdown.rstrip(), _fenced("toml setup", format_experiment(bundle.experiment))]
    for name, content in bundle.files.items():
        if content and content.data is not None:
            parts.append(_fenced(f"base64 {name}", encodebytes(content.data).decode()))
    for number, path in enumerate(pictures, 1):
        if f"[{picture_label(number)}]" in markdown:
            parts.insert(1, f"[{picture_label(number)}]: {_address(path)}")
    text = "\n\n".join(parts) + "\n"
    parse_lesson(text, folder / "new.lesson").setup()
    return text


def picture_label(number: int) -> str:
    return f"picture {number}"


def for_students(text: str) -> str:
    """Return a lesson's text without the teacher's seed and problems."""
    return BLOCK.sub(lambda block: "" if block[2].lower().endswith("marking") else block[0], text)


def write_lesson(path: Path, text: str) -> list[Path]:
    """Write the lesson, and beside it a copy for students if it holds what they must not see."""
    copies = {path: text}
    if for_students(text) != text:
        copies[path.with_stem(f"{path.stem} for students")] = for_students(text)
    for each, content in copies.items():
        write_file(each, content)
    return list(copies)


def _fenced(name: str, text: str) -> str:
    fence = "`" * max([3, *(len(each) + 1 for each in re.findall("`{3,}", text))])
    return f"{fence}{name}\n{text}{fence}"


def _address(path: Path) -> str:
    with in_file(path):
        if path.suffix.lower() not in _PICTURES:
            raise InputError("A picture must be a PNG, JPEG, GIF or SVG file.")
    content = b64encode(read_bytes(path, _MAX_PICTURE_BYTES)).decode()
    return f"data:image/{_PICTURES[path.suffix.lower()]};base64,{content}"

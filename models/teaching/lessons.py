"""Lessons: Markdown with a set-up, in one file or in a folder. docs/teaching.md has the format."""

import os
import re
from base64 import b64decode
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from antomata.models.core.errors import InputError, at_key, in_file
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import Content, with_inputs, with_paths
from antomata.models.core.settings import Settings, setting
from antomata.models.core.settings.tables import from_table, parse_toml
from antomata.models.core.storage import data_folder, read_text
from antomata.models.experiments.store.files import parse_experiment, read_experiment
from antomata.models.teaching.goals import Goal
from antomata.resources import RESOURCES

SUFFIX = ".lesson"
MAX_BYTES = 32 * 2**20
# Word processors and Chinese keyboards put these spaces where Markdown needs a plain one.
_ODD_SPACE = re.compile(r"(?<=[-#*+\[\]])[\xa0\u3000]")
_TITLE = re.compile(r"^ {0,3}#[ \t]+(.+)$", re.MULTILINE)
_SECTION = re.compile(r"^ {0,3}(?=##[ \t])", re.MULTILINE)
_ANSWER = re.compile(
    r"^[ \t]*[-*+][ \t]*\[[ \t]*([xX]?)[ \t]*\][ \t]*(.+)$((?:\n[ \t]*>.*$)*)", re.MULTILINE
)
"""A tick, an answer, and the quoted lines of its reply."""
BLOCK = re.compile(
    r"^(`{3,})[ \t]*(toml[ \t]+(?:setup|try|lesson|marking)|base64[ \t]+\S.*?)[ \t]*\n"
    r"((?:(?!\1).*\n)*+)\1`*[ \t]*$\n?",
    re.MULTILINE | re.IGNORECASE,
)
"""A fenced block that is part of the lesson's workings, and is not shown."""
_PICTURE = re.compile(r"^\[([^\]\n]+)\]: *(data:image/\S+) *$", re.MULTILINE)
_SHOWN = re.compile(r"(!\[[^\]\n]*\])\[([^\]\n]+)\]")
"""A picture that the file holds is put in its place, since the sections are shown apart."""
_MAX_PICTURES = 30


class Question(NamedTuple):
    text: str
    answers: tuple[str, ...]
    replies: tuple[str, ...]
    right: int


@dataclass(frozen=True, kw_only=True)
class Pause(Settings):
    step: int = setting(1, minimum=1)
    text: str = setting("")


@dataclass(frozen=True, kw_only=True)
class Script(Settings):
    pauses: tuple[Pause, ...] = ()
    goals: tuple[Goal, ...] = ()


@dataclass(frozen=True)
class Lesson:
    """The long texts are Markdown, with their headings."""

    path: Path
    """Its file or its folder."""
    title: str
    introduction: str
    questions: tuple[Question, ...]
    watch: str
    explanation: str
    script: Script
    blocks: dict[str, str]

    @property
    def folder(self) -> Path:
        """Where the files that it names are looked for."""
        return self.path if self.path.is_dir() else self.path.parent

    @property
    def picture_path(self) -> Path | None:
        """The picture for the list of lessons, if its folder has one."""
        return min(self.path.glob("picture.*"), default=None)

    @property
    def has_variation(self) -> bool:
        return "toml try" in self.blocks or (self.path / "try.toml").exists()

    def setup(self) -> Experiment:
        experiment = self._experiment("toml setup", "experiment.toml")
        with in_file(self.path):
            for number, goal in enumerate(self.script.goals, 1):
                with at_key(f"goals.{number}.measure"):
                    goal.measure_of(experiment)
        return experiment

    def variation(self) -> Experiment:
        """Return the experiment that the button "Try this" runs."""
        experiment = self._experiment("toml try", "try.toml")
        if experiment.kind != self.setup().kind:
            with in_file(self.path):
                raise InputError("“Try this” must be for the lesson's own laboratory.")
        return experiment

    def _experiment(self, block: str, name: str) -> Experiment:
        if block not in self.blocks and self.path.is_dir():
            return read_experiment(self.path / name)
        with in_file(self.path):
            if block not in self.blocks:
                raise InputError("A lesson's file needs a block that begins with ```toml setup.")
            return self.located(parse_experiment(self.blocks[block]))

    def located(self, experiment: Experiment) -> Experiment:
        """Have its paths name the files that the lesson holds, or else those beside it."""
        home = self.folder.absolute()
        experiment = with_paths(experiment, lambda file: os.path.normpath(home / file))
        try:
            held = {
                home / name.removeprefix("base64 "): Content.of(b64decode(text))
                for name, text in self.blocks.items()
                if name.startswith("base64 ")
            }
        except ValueError:
            raise InputError("A file inside this lesson is damaged.") from None
        files = {
            path: names for path, names in experiment.input_files().items() if Path(path) in held
        }
        return with_inputs(experiment, files, held.get)


def own_lessons_folder() -> Path:
    return data_folder() / "lessons"


def lesson_paths() -> list[Path]:
    """Return the lessons that ship and then the user's own, each in the order of their names."""
    homes = RESOURCES / "lessons", own_lessons_folder()
    paths = (path for home in homes for path in sorted(home.glob("[!._]*")))
    return [path for path in paths if path.is_dir() or path.suffix.lower() == SUFFIX]


def read_lesson(path: Path, language: str = "en") -> Lesson:
    """Read a lesson's file. Of a folder, read lesson.<language>.md, or else lesson.md."""
    names = f"lesson.{language}.md", "lesson.md"
    file = path / names[not (path / names[0]).exists()] if path.is_dir() else path
    with in_file(file):
        return parse_lesson(read_text(file, MAX_BYTES), path)


def parse_lesson(text: str, path: Path) -> Lesson:
    text = "\n".join(text.splitlines()) + "\n"
    blocks = {_block_name(each[2]): each[3] for each in BLOCK.finditer(text)}
    script = from_table(Script, parse_toml(blocks.get("toml lesson", "")), {})
    pictures = dict(_PICTURE.findall(text := BLOCK.sub("", text)))
    text = _SHOWN.sub(
        lambda use: f"{use[1]}({pictures[use[2]]})" if use[2] in pictures else use[0],
        _PICTURE.sub("", text),
        _MAX_PICTURES,
    )
    opening, *sections = _SECTION.split(_ODD_SPACE.sub(" ", text))
    title = _TITLE.search(opening)
    if not title:
        raise InputError('A lesson starts with its title, on a line that begins with "# ".')
    asking = list(takewhile(_ANSWER.search, sections[:-2]))
    if len(sections) < 3 - bool(script.goals):
        raise InputError(
            'A lesson has three sections that begin with "## ": the question, what to '
            "watch, and the explanation."
        )
    if len(asking) > 1 and not any(each[0] for each in _ANSWER.findall(asking[-1])):
        asking.pop()  # It is a checklist of what to watch.
    watch, *rest = sections[len(asking) :]
    return Lesson(
        path=path,
        title=title[1].strip(),
        introduction=opening[title.end() :].strip(),
        questions=tuple(map(_question, asking if asking or script.goals else sections)),
        watch=watch.strip(),
        explanation="".join(rest).strip(),
        script=script,
        blocks=blocks,
    )


def _block_name(words: str) -> str:
    kind, name = words.split(maxsplit=1)
    return f"toml {name.lower()}" if kind.lower() == "toml" else f"base64 {name}"


def _question(section: str) -> Question:
    answers = _ANSWER.findall(section)
    right = [at for at, (tick, *_) in enumerate(answers) if tick]
    if len(answers) < 2 or len(right) != 1:
        raise InputError(
            'A question lists the answers, each after "- [ ]", and the one right '
            'answer after "- [x]".'
        )
    return Question(
        _ANSWER.sub("", section).strip(),
        tuple(text.strip() for _, text, _ in answers),
        tuple(re.sub(r"\s*\n[ \t]*>\s*", " ", reply).strip() for *_, reply in answers),
        right[0],
    )

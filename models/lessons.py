"""Lessons: each a folder with Markdown and an experiment file."""

import re
from dataclasses import dataclass
from pathlib import Path

from antomata.models.core.errors import InputError, in_file
from antomata.models.core.storage import data_folder, read_text
from antomata.resources import RESOURCES

_MAX_BYTES = 2**20
# Word processors and Chinese keyboards put these spaces where Markdown needs a plain one.
_ODD_SPACE = re.compile(r"(?<=[-#*+\[\]])[\xa0\u3000]")
_TITLE = re.compile(r"^ {0,3}#[ \t]+(.+)$", re.MULTILINE)
_SECTION = re.compile(r"^ {0,3}(?=##[ \t])", re.MULTILINE)
_ANSWER = re.compile(r"^[ \t]*[-*+][ \t]*\[[ \t]*([xX]?)[ \t]*\][ \t]*(.+)$", re.MULTILINE)


@dataclass(frozen=True)
class Lesson:
    """The four long texts are Markdown, with their headings."""

    folder: Path
    title: str
    introduction: str
    question: str
    answers: tuple[str, ...]
    right_answer: int
    watch: str
    explanation: str

    @property
    def experiment_path(self) -> Path:
        return self.folder / "experiment.toml"

    @property
    def variation_path(self) -> Path:
        """The experiment that the button "Try this" runs, if the folder has one."""
        return self.folder / "try.toml"

    @property
    def picture_path(self) -> Path | None:
        """The picture for the list of lessons, if the folder has one."""
        return min(self.folder.glob("picture.*"), default=None)


def own_lessons_folder() -> Path:
    return data_folder() / "lessons"


def lesson_folders() -> list[Path]:
    """Return the lessons that ship and then the user's own, each in the order of their names."""
    homes = RESOURCES / "lessons", own_lessons_folder()
    return [path for home in homes for path in sorted(home.glob("[!._]*")) if path.is_dir()]


def read_lesson(folder: Path, language: str = "en") -> Lesson:
    """Read lesson.<language>.md, or else lesson.md."""
    translated = folder / f"lesson.{language}.md"
    path = translated if translated.exists() else folder / "lesson.md"
    with in_file(path):
        text = "\n".join(read_text(path, _MAX_BYTES).splitlines())
        opening, *sections = _SECTION.split(_ODD_SPACE.sub(" ", text))
        title = _TITLE.search(opening)
        if not title:
            raise InputError('A lesson starts with its title, on a line that begins with "# ".')
        if len(sections) < 3:
            raise InputError(
                'A lesson has three sections that begin with "## ": the question, what to '
                "watch, and the explanation."
            )
        answers = _ANSWER.findall(sections[0])
        right = [at for at, (tick, _) in enumerate(answers) if tick]
        if len(answers) < 2 or len(right) != 1:
            raise InputError(
                'The first section lists the answers, each after "- [ ]", and the one right '
                'answer after "- [x]".'
            )
    return Lesson(
        folder=folder,
        title=title[1].strip(),
        introduction=opening[title.end() :].strip(),
        question=_ANSWER.sub("", sections[0]).strip(),
        answers=tuple(text.strip() for _, text in answers),
        right_answer=right[0],
        watch=sections[1].strip(),
        explanation="".join(sections[2:]).strip(),
    )

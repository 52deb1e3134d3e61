"""The keys and sections that TSPLIB's problem and tour files are made of (Reinelt, 1991)."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from antomata.models.core.errors import InputError
from antomata.models.core.results import Floats
from antomata.models.tabular.delimited import plain_lines
from antomata.models.tsp.instance.limits import LARGEST_NUMBER

_KEY_LINE = re.compile(r"\n[^\S\n]*+([A-Za-z]\w*|#)[^\S\n]*[:=：]?(.*)")
_SIGNATURE = re.compile(
    r"^[^\S\n]*(?:DIMENSION[^\S\n]*:|(?:NODE_COORD|EDGE_WEIGHT|TOUR)_SECTION\b)",
    re.MULTILINE | re.IGNORECASE,
)
_RUN = re.compile(r"\S.{0,1000000}\S*", re.DOTALL)
"""A run of numbers that numpy reads in one call, during which the window has to wait."""
_HEAD = 20_000


def is_tsplib(text: str) -> bool:
    return _SIGNATURE.search(plain_lines(text[:_HEAD])) is not None


@dataclass(frozen=True)
class Section:
    """The lines of numbers under one heading."""

    pieces: list[tuple[int, str]]
    """Each with the number of the line in the file that it starts on."""

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """The words of each line that has any, with the line's number."""
        for first, text in self.pieces:
            lines = enumerate(map(str.split, text.split("\n")), first)
            yield from ((line, words) for line, words in lines if words)

    def table(self, width: int) -> Floats:
        """A row for each line. Some programs end the lines with -1, as tours are ended."""
        last = [(line, text.rstrip().removesuffix("\n-1")) for line, text in self.pieces[-1:]]
        section = Section(self.pieces[:-1] + [(line, text) for line, text in last if text.strip()])
        with suppress(ValueError):
            lines = (text.split("\n") for _, text in section.pieces)
            table = np.vstack([np.loadtxt(each, comments=None, ndmin=2) for each in lines])
            if table.shape[1] == width:
                return _in_range(table)
        for line, words in section.rows():
            if len(words) != width:
                raise InputError(
                    "Line {line} must hold a city's number and {axes} coordinates, "
                    "but it has {count} values.",
                    line=line,
                    axes=width - 1,
                    count=len(words),
                )
        return section.numbers().reshape(-1, width)

    def numbers(self) -> Floats:
        """Every number, wherever the lines wrap."""
        with suppress(ValueError):
            runs = (run[0] for _, text in self.pieces for run in _RUN.finditer(text))
            parts = [_in_range(_numbers(run)) for run in runs]
            return np.concatenate([np.empty(0), *parts])
        line, word = next(
            (line, word) for line, words in self.rows() for word in words if not _usable(word)
        )
        raise InputError(
            'Line {line}: "{word:.40}" is not a number between -{maximum:g} and {maximum:g}.',
            line=line,
            word=word,
            maximum=LARGEST_NUMBER,
        )


def _numbers(text: str) -> Floats:
    """Distances are nearly always whole, and whole numbers are read three times as fast."""
    if text.isascii():  # Some other characters crash numpy's reader of whole numbers.
        with suppress(ValueError):
            line = text.replace("\n", " ")
            return np.loadtxt([line], np.int64, comments=None, ndmin=1).astype(float)
    return np.array(text.split(), float)


def _in_range(numbers: Floats) -> Floats:
    if not (np.abs(numbers) <= LARGEST_NUMBER).all():
        raise ValueError
    return numbers


def _usable(word: str) -> bool:
    try:
        return abs(float(word)) <= LARGEST_NUMBER
    except ValueError:
        return False


class TsplibFile:
    """A TSPLIB file taken apart. Keys may come in any order, and unknown ones do no harm."""

    def __init__(self, content: str) -> None:
        self.keys: dict[str, str] = {}
        self.sections: dict[str, Section] = {}
        section = Section([])
        above, *parts = _KEY_LINE.split(f"\n{plain_lines(content)}")
        line = above.count("\n")
        for key, value, text in zip(
            map(str.upper, parts[::3]), parts[1::3], parts[2::3], strict=True
        ):
            line += 1
            if key == "EOF":
                break
            if key in self.sections:
                raise InputError("Line {line}: {key} is given twice.", line=line, key=key)
            if key.endswith("_SECTION"):
                section = self.sections[key] = Section([])
                text = value + text
            else:
                self.keys[key] = value.strip()
            if text.strip():
                section.pieces.append((line, text))
            line += text.count("\n")

    def section(self, name: str) -> Section:
        if name not in self.sections:
            raise InputError("{name} is missing.", name=name)
        return self.sections[name]

    def word(self, key: str) -> str:
        """The value of `key` in capitals, without the remark that some files put after it."""
        return next(iter(self.keys.get(key, "").upper().split()), "")

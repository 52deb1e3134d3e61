"""Numbers as people write them: 12.5, 12,5, 1 234,5 or 34°15′N."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from antomata.models.core.results import Floats

_NOISE = re.compile(r"^'|(?<=\d)[ '’](?=\d{3}(?!\d))")
_PLAIN = re.compile(r"[+-]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][+-]?\d+)?")
_GROUPED = {
    ".": re.compile(r"[+-]?[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?"),
    ",": re.compile(r"[+-]?[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?"),
}
_SIGNS = " \xa0\u202f%％$€£¥￥₹₩₽"
_QUANTITY = re.compile(
    r"([+−-]?)([$€£¥￥₹₩₽]?)\s?([+−-]?[\d.,](?:[\d.,\s'’]*\d)?(?:[eE][+-]?\d+)?)"
    r"\s?((?:[^\W\d_]|[/°%％$€£¥￥₹₩₽]){0,5})"
)
_PART = r"(\d+(?:[.,]\d+)?)"
_ANGLE = re.compile(
    rf"([NSEW+-]?) ?{_PART} ?(?:[°O度] ?(?:{_PART} ?['′’分] ?(?:{_PART} ?(?:[\"”秒]|''|′′) ?)?)?)?"
    r"([NSEW]?)"
)


def _readings(cell: str) -> dict[str, float]:
    """What `cell` means under each decimal mark that makes sense of it."""
    text = _NOISE.sub("", unicodedata.normalize("NFKC", cell).replace("−", "-").replace("–", "-"))
    readings = {}
    if _PLAIN.fullmatch(text):
        for decimal, group in (".,", ",."):
            digits = text.replace(group, "") if _GROUPED[decimal].fullmatch(text) else text
            if group not in digits and digits.count(decimal) <= 1:
                readings[decimal] = float(digits.replace(",", "."))
    return readings


def _angle(cell: str) -> float:
    text = unicodedata.normalize("NFKC", cell).replace("−", "-").upper()
    match = _ANGLE.fullmatch(text)
    if not match or (match[1] and match[5]):
        return np.nan
    degrees, minutes, seconds = (float(p.replace(",", ".")) for p in match.groups("0")[1:4])
    if max(minutes, seconds) >= 60:
        return np.nan
    sign = -1 if match[1] + match[5] in ("-", "S", "W") else 1
    return sign * (degrees + minutes / 60 + seconds / 3600)


def is_number(cell: str) -> bool:
    """Whether a cell holds a number, an angle, a percentage or a price."""
    return bool(_readings(cell.strip(_SIGNS))) or ("°" in cell and not np.isnan(_angle(cell)))


def split_unit(cell: str) -> tuple[str, str]:
    """The number and the unit of a cell such as "$5" or "5 mg". Other cells have no unit."""
    found = _QUANTITY.fullmatch(cell)
    return (found[1] + found[3], found[2] + found[4].replace("％", "%")) if found else (cell, "")


def hemisphere(cell: str) -> str:
    """The N, S, E or W of an angle, if it has one."""
    match = _ANGLE.fullmatch(unicodedata.normalize("NFKC", cell).upper())
    return (match[1] + match[5]).strip("+-") if match else ""


def _floats(cells: Sequence[str], has_commas: bool) -> Floats:
    if "_" in "".join(cells):
        raise ValueError("Python would read 1_2 as 12.")
    # A generator lets the window's thread in between the cells, where numpy's own loop would not.
    numbers = (float(cell.replace(",", ".") if has_commas else cell) for cell in cells)
    return np.fromiter(numbers, float, len(cells))


def read_degrees(cells: Sequence[str]) -> Floats:
    """Angles, or NaN. They are too small to have thousands, so either mark is a decimal one."""
    with suppress(ValueError):
        return _floats(cells, "," in "".join(cells))
    readings = (_readings(cell.replace(",", ".")).get(".") for cell in cells)
    angles = (_angle(c) if r is None else r for c, r in zip(cells, readings, strict=True))
    return np.fromiter(angles, float)


class UnclearNumber(Exception):
    """A mark could be a decimal one or group thousands, and no other cell tells which."""

    def __init__(self, index: int) -> None:
        self.index = index


def read_numbers(cells: Sequence[str], expect_commas: bool) -> Floats:
    """Numbers, or NaN. The cells that can be read in only one way decide for the others.

    `expect_commas` says that the file comes from a place where the comma is the decimal mark.
    """
    with suppress(ValueError):
        if expect_commas and "." not in "".join(cells):
            return _floats(cells, has_commas=True)
        if not expect_commas or any(_readings(cell).keys() == {"."} for cell in cells):
            return _floats(cells, has_commas=False)
    readings = [_readings(cell) for cell in cells]
    marks = {next(iter(reading)) for reading in readings if len(reading) == 1}
    if not marks and all("." in cell for cell in cells):
        marks = {"."}
    numbers = np.full(len(cells), np.nan)
    for index, reading in enumerate(readings):
        meanings = set(reading.values())
        if len(meanings) > 1:
            if len(marks) != 1:
                raise UnclearNumber(index)
            meanings = {reading[mark] for mark in marks}
        if meanings:
            numbers[index] = meanings.pop()
    return numbers

"""Which files a tour may be written to."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from antomata.models.core.errors import InputError, in_file
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.files import locate, tour_beside
from antomata.models.tsp.io.tours import check_ending

_TOUR_START = re.compile(rb"^\s*TOUR_SECTION\b", re.MULTILINE | re.IGNORECASE)
_STOPS_START = re.compile(
    rb"(\xef\xbb\xbf)?order,position,name(,x,y|,longitude,latitude)?(,leg,total.*)?\r?\n"
)
_OWN_EXPORT = re.compile(rb'"?creator"?[=:] ?"Antomata"')
_HEAD_BYTES = 4096


def check_destination(out: Path, city_map: CityMap, maps: Sequence[str]) -> None:
    """Refuse a file that a tour must not be written to, before any work is done for it.

    `maps` names the map to solve, and then its sources. Only a tour or a list of stops may be
    replaced, and neither if it is an input. A map's own tour may give way to its new one.
    """
    with in_file(out):
        if out.is_dir():
            raise InputError("This is a folder. Name a .tour or .csv file.")
        if out.exists():
            files = [locate(path) for path in maps]
            if any(map(out.samefile, files)):
                raise InputError("The tour would replace this map. Choose another name.")
            tours = (tour_beside(file) for file in files[1:] if not file.samefile(files[0]))
            if any(tour.exists() and out.samefile(tour) for tour in tours):
                raise InputError("This is the tour of a source. Choose another name.")
            _check_replaceable(out)
        check_ending(out, city_map)
        folder = next(parent for parent in out.resolve().parents if parent.exists())
        if not (folder.is_dir() and os.access(folder, os.W_OK)):
            raise InputError("Nothing can be written in {folder}.", folder=str(folder))


def _check_replaceable(out: Path) -> None:
    if not (out.is_file() and os.access(out, os.W_OK)):
        raise InputError("This is read-only, or is not an ordinary file. Choose another name.")
    with out.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    is_bare_tour = out.suffix.lower() == ".tour" and re.fullmatch(rb"[-\d\s]*", head)
    is_list = _STOPS_START.match(head) or _OWN_EXPORT.search(head)
    if head and not (is_bare_tour or _TOUR_START.search(head) or is_list):
        raise InputError(
            "This file is neither a tour nor a list of stops, so it is not replaced. "
            "Choose another name."
        )

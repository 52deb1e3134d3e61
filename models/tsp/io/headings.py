"""What a column holds, going by its heading."""

import re
from collections.abc import Sequence
from typing import Literal

from antomata.models.tabular.columns import Roles, heading_words, is_serial

Role = Literal[
    "x", "y", "longitude", "latitude", "name", "skip", "from", "to", "distance", "as-0.2"
]
ROAD = ("from", "to", "distance")
PAIRS: tuple[tuple[Role, Role], ...] = (("x", "y"), ("longitude", "latitude"))

_WORDS: dict[Role, str] = {
    "x": "x xcoord xcoordinate xpos coordx posx xloc xaxis easting east rechtswert abscisse",
    "y": "y ycoord ycoordinate ypos coordy posy yloc yaxis northing north hochwert ordonnée",
    "longitude": "longitude lon lng long longitud longitudine länge längengrad laenge lengtegraad "
    "długość долгота",
    "latitude": "latitude lat latitud latitudine breite breitengrad breedtegraad szerokość широта",
    "name": "name city town place label location site stop customer address nom ville nombre "
    "ciudad ort stadt naam plaats nome название город",
}
_ROLES = {word: role for role, words in _WORDS.items() for word in words.split()}
# These scripts put no spaces between words.
_PARTS: dict[Role, str] = {
    "x": "横坐标 横轴",
    "y": "纵坐标 纵轴",
    "longitude": "经度 經度 経度 东经 경도",
    "latitude": "纬度 緯度 北纬 위도",
    "name": "名 城市 地点 站点 客户 이름",
}
_PLACEHOLDER = re.compile(
    r"[a-z]?|(v|var|col|column|field|coord|coordinate|dim|列)?[ _.]?\d\d?", re.IGNORECASE
)


def _role(heading: str) -> tuple[Role, int]:
    """The role that a heading names, and how far it is from naming only that."""
    words = heading_words(heading)
    named = {_ROLES[word] for word in words if word in _ROLES}
    if not heading.isascii():
        named |= {r for r, parts in _PARTS.items() if any(p in heading[:80] for p in parts.split())}
    # "Longitude (x)" is a longitude, and "city x" an x.
    for kinds in ({"longitude", "latitude"}, {"x", "y"}):
        if found := named & kinds:
            return (found.pop() if len(found) == 1 else "skip"), int(len(words) > 1)
    if is_serial(heading) or not named:
        return "skip", 0
    return "name", int("name" not in words and "名" not in heading)


def roles_by_heading(headings: Sequence[str]) -> Roles:
    """A role for each column. Where headings compete, a bare "x" beats "x error"."""
    named = [_role(heading) for heading in headings]
    roles: list[Role] = []
    for role, doubt in named:
        beaten = (doubt and (role, 0) in named) or (role == "name" and role in roles)
        roles.append("skip" if beaten else role)
    return tuple(roles)


def is_placeholder(heading: str) -> bool:
    """Whether a heading such as "b" or "V2" leaves open what its column holds."""
    return _PLACEHOLDER.fullmatch(heading) is not None


def names_coordinates(row: Sequence[str]) -> bool:
    roles = roles_by_heading(row)
    return any(first in roles and second in roles for first, second in PAIRS)


def coordinate_pair(roles: Sequence[str]) -> tuple[Role, Role] | None:
    """The coordinates that `roles` gives, if it gives one whole pair and gives it once."""
    whole = [pair for pair in PAIRS if all(role in roles for role in pair)]
    once = len(whole) == 1 and all(roles.count(role) == 1 for role in whole[0])
    return whole[0] if once else None


def lists_roads(roles: Sequence[str]) -> bool:
    return all(roles.count(role) == 1 for role in ROAD)

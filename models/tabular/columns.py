"""The roles of a table's columns, and the question that is asked when they are not clear."""

import json
import re
import unicodedata
from collections.abc import Sequence

from antomata.models.core.errors import InputError
from antomata.models.core.text import Message

Roles = tuple[str, ...]
"""What each column holds, from the left, as in the key `columns`."""

ASK: Roles = ("skip",)
"""Given as `columns`, this has even a clear table raise `UnclearColumns`."""
LEGACY: Roles = ("as-0.2",)
"""Given as `columns`, this reads a file as release 0.2 did, which guessed where we now ask."""

_WORD = re.compile(r"[A-ZÀ-ÞА-Я]+(?![a-zß-žа-я])|[A-ZÀ-ÞА-Я]?[a-zß-žа-я]+|[\u4e00-\ud7a3]+")
_SERIAL = re.compile(r"\b(id|code|no|nr|number)\b|号")


class UnclearColumns(InputError):
    """Someone has to say what the columns hold. The error carries what they need to see."""

    cause: Message | None
    """None if the table is clear, and was only asked for."""
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    readings: Sequence[Roles]
    """The ways to read the table, the likeliest first."""

    def advising(self, option: str) -> UnclearColumns:
        """Have the message say what to type, with the command-line `option` if there is one."""
        keys = [f"columns = {json.dumps(roles)}" for roles in self.readings]
        if option:
            options = [f"{option} {','.join(roles)}" for roles in self.readings]
            self.message = Message(
                "{cause} Say what each column holds:\n  {options}\n"
                "or, in an experiment file:\n  {keys}",
                cause=self.cause or "",
                options="\n  ".join(options),
                keys="\n  ".join(keys),
            )
        else:
            self.message = Message(
                "{cause} Say what each column holds, in the experiment file:\n  {keys}",
                cause=self.cause or "",
                keys="\n  ".join(keys),
            )
        return self


def heading_words(heading: str) -> list[str]:
    """The words of a heading such as "stopLat" or "POINT_X", in lower case."""
    return [word.lower() for word in _WORD.findall(unicodedata.normalize("NFKC", heading[:80]))]


def is_serial(heading: str) -> bool:
    return _SERIAL.search(" ".join(heading_words(heading))) is not None


def with_roles(roles: Sequence[str], changes: dict[int, str]) -> Roles:
    return tuple(changes.get(at, role) for at, role in enumerate(roles))


def unified(names: Sequence[str]) -> list[str]:
    """Return each name as it was first spelled, whatever its letter case, width or last point."""
    firsts: dict[str, str] = {}
    spellings = {
        name: firsts.setdefault(unicodedata.normalize("NFKC", name).casefold().rstrip("."), name)
        for name in dict.fromkeys(names)
    }
    return [spellings[name] for name in names]

"""The version and the code that computed a result."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from antomata.models import VERSION
from antomata.models.core.text import Message
from antomata.resources import RESOURCES


@dataclass(frozen=True)
class Provenance:
    """One seed gives the same numbers wherever the provenance is the same."""

    version: str
    code: str
    """A hash of the model's source and the bundled maps. Releases up to 0.2.0 recorded none."""

    @property
    def is_current(self) -> bool:
        return self == current()

    @property
    def title(self) -> Message:
        if self.version == VERSION and not self.is_current:
            return Message("Antomata {version} with other code", version=self.version)
        return Message("Antomata {version}", version=self.version)

    def caveat(self) -> Message | None:
        """Return what must be said wherever results of this provenance are shown."""
        if self.is_current:
            return None
        return Message(
            "{program} computed these runs, so a replay or a repeat may give other numbers.",
            program=self.title,
        )


@cache
def current() -> Provenance:
    sources = [*Path(__file__).parents[1].rglob("*.py"), *(RESOURCES / "maps").glob("*.csv")]
    # Neither the order of files nor the ends of their lines are the same on every system.
    digests = (hashlib.sha256(each.read_bytes().replace(b"\r", b"")).digest() for each in sources)
    return Provenance(VERSION, hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:16])

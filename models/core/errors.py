"""The two ways in which work stops without a fault in the program."""

import difflib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from antomata.models.core.text import Message, mark


class Cancelled(Exception):
    """The user stopped the work."""


class InputError(Exception):
    """Something that the user can put right: the cause, and the file and setting it is in."""

    result: object = None
    """What had been computed all the same, if the error came only afterwards."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template)
        self.message = Message(template, **values)
        self.file = ""
        self.key = ""

    def at(self, key: str | int) -> InputError:
        """Say which setting is wrong. Each enclosing table adds its own key in front."""
        self.key = f"{key}.{self.key}" if self.key else str(key)
        return self

    def render(self, translate: Callable[[str], str] = mark) -> str:
        return ": ".join(filter(None, [self.file, self.key, self.message.render(translate)]))

    def __str__(self) -> str:
        return self.render()


@contextmanager
def at_key(key: str | int) -> Iterator[None]:
    """Blame the setting `key` for input errors, unless they lie inside another file."""
    try:
        yield
    except InputError as error:
        if not error.file:
            error.at(key)
        raise


@contextmanager
def in_file(path: Path | str) -> Iterator[None]:
    """Blame `path` for input errors, and for the system's refusal to read or write it."""
    try:
        try:
            yield
        except OSError as error:
            raise InputError("{reason}", reason=error.strerror or str(error)) from error
    except InputError as error:
        error.file = error.file or str(path)
        raise


def suggestion(word: str, known: Iterable[str]) -> Message:
    """What to type in place of an unknown word."""
    choices = list(known)
    if nearest := difflib.get_close_matches(word.lower(), choices, n=1):
        return Message('Did you mean "{word}"?', word=nearest[0])
    return Message("Choose from: {choices}.", choices=", ".join(choices))

"""Texts that the window translates and the command line prints as they are."""

from collections.abc import Callable, Sequence


def mark(text: str) -> str:
    """Flag a literal for translation. The window translates it where it is shown."""
    return text


class Message:
    """A translatable `str.format` template with its values, which may be messages too."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = mark) -> str:
        values = {
            name: value.render(translate) if isinstance(value, Message) else value
            for name, value in self.values.items()
        }
        return translate(self.template).format(**values)

    def __str__(self) -> str:
        return self.render()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def verbatim(text: str) -> Message:
    """The user's own words, which are not translated."""
    return Message("{text}", text=text)


def listed(parts: Sequence[Message]) -> Message:
    if len(parts) <= 1:
        return parts[0] if parts else verbatim("")
    return Message("{first}, {rest}", first=parts[0], rest=listed(parts[1:]))

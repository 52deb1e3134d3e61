"""The headless commands. Each is a module with `add_arguments` and `main`."""

import errno
import io
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from importlib import import_module
from pathlib import Path

from antomata.models import VERSION
from antomata.models.core.errors import InputError, suggestion

_COMMANDS = {
    "run": "run a preset or an experiment file",
    "solve": "find a short tour of a map",
    "tune": "find the best setting of a program",
    "mark": "mark students' answers, which runs their code",
    "presets": "list the presets",
}
_CLOSED_PIPE = {errno.EPIPE, errno.EINVAL} if sys.platform == "win32" else {errno.EPIPE}
"""What writing gives once the reader has gone, as `head` does."""


def parse(words: list[str]) -> Namespace:
    """The arguments. Without a `command`, they ask for the window."""
    if not words or words[0] not in _COMMANDS:
        return _parse_window(words)
    command = words[0]
    parser = ArgumentParser(prog=f"antomata {command}", description=_COMMANDS[command])
    parser.set_defaults(command=command)
    if command != "presets":
        import_module(f"antomata.cli.{command}").add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object, not a table")
    return parser.parse_args(words[1:])


def _parse_window(words: list[str]) -> Namespace:
    listing = "\n".join(f"  {name:<10}{purpose}" for name, purpose in _COMMANDS.items())
    parser = ArgumentParser(
        prog="antomata",
        usage="antomata [FILE] | antomata COMMAND ...",
        description="Without a command, opens the window.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.set_defaults(command=None)
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a map, experiment, lesson or results folder",
    )
    parser.add_argument("--version", action="version", version=f"Antomata {VERSION}")
    file = parser.parse_known_args(words)[0].file
    if file and not file.exists():
        hint = "" if file.suffix else f" or command. {suggestion(str(file), _COMMANDS)}"
        parser.error(f"{file}: no such file{hint}")
    return parser.parse_args(words)


def execute(arguments: Namespace) -> int:
    """Run a command, and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file in its old code page. A terminal may lack some letters.
            encoding = "utf-8" if sys.platform == "win32" else None
            stream.reconfigure(encoding=encoding, errors="replace")
    try:
        import_module(f"antomata.cli.{arguments.command}").main(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"antomata: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        if error.errno not in _CLOSED_PIPE or error.filename:
            raise
        # Python would complain again on its way out, of what is still waiting to be written.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0

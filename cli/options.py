"""The options that `run` and `solve` share. Each is a keyword of the Python function too."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import Any

from antomata.models.core.errors import InputError
from antomata.models.core.settings import parameters
from antomata.options import Options


def add_computing_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        metavar="ROLES",
        help="what each column of the map holds, such as name,latitude,longitude or skip,x,y",
    )
    parser.add_argument("--encoding", metavar="NAME", help="the map's encoding, such as gb18030")
    add_number(parser, "seed", "N", "the seed")
    add_number(parser, "threads", "N", "how many threads compute (default: one a core)")


def add_number(parser: Any, name: str, metavar: str, help: str) -> None:
    parser.add_argument(f"--{name}", type=_number(name), metavar=metavar, help=help)


def _number(name: str) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        try:
            return parameters(Options)[name].check(int(text) if text.isdecimal() else float(text))
        except InputError as error:
            raise ArgumentTypeError(str(error)) from None

    return number


def keywords(arguments: Namespace) -> dict[str, Any]:
    given = {name: value for name, value in vars(arguments).items() if value is not None}
    return {name: value for name, value in given.items() if name not in ("command", "json")}

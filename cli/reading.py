"""The options that say how to read a map."""

from argparse import ArgumentParser, ArgumentTypeError

from antomata.models.core.errors import InputError
from antomata.models.tabular.columns import Roles
from antomata.models.tsp.io.choice import MapChoice


def add_reading_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--columns",
        type=column_roles,
        default=(),
        metavar="ROLES",
        help="what each column of the map holds, such as name,latitude,longitude or skip,x,y",
    )
    parser.add_argument(
        "--encoding", default="", metavar="NAME", help="the map's encoding, such as gb18030"
    )


def column_roles(text: str) -> Roles:
    """An argparse type, for roles with commas between them."""
    try:
        return MapChoice(columns=tuple(text.split(","))).columns  # type: ignore[arg-type]
    except InputError as error:
        raise ArgumentTypeError(str(error.message)) from None

"""`antomata solve`."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from antomata.cli import whole_number
from antomata.cli.output import print_json, watched
from antomata.cli.reading import add_reading_options, column_roles
from antomata.cli.solve_output import as_json, print_tables
from antomata.models.core.errors import Cancelled, InputError, in_file
from antomata.models.core.text import Message
from antomata.models.tabular.columns import ASK, UnclearColumns
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.destination import check_destination
from antomata.models.tsp.io.files import read_map
from antomata.models.tsp.io.tours import write_tour
from antomata.models.tsp.lk.learning import usual_iterations
from antomata.models.tsp.lk.solving import Budget, solve, warm_up
from antomata.models.tsp.solvers.library import learned_tour
from antomata.models.tsp.transfer.places import require_coordinates

_DEFAULT_SEED = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("map", metavar="MAP", help="a TSPLIB, CSV, text or xlsx file of cities")
    parser.add_argument(
        "--source",
        action="append",
        default=[],
        metavar="MAP",
        help="a related map to start from, with its .tour file beside it (may be repeated)",
    )
    add_reading_options(parser)
    parser.add_argument(
        "--source-columns",
        type=column_roles,
        default=(),
        metavar="ROLES",
        help="the same for the sources (default: as the map, if they have its headings)",
    )
    budget = parser.add_mutually_exclusive_group()
    budget.add_argument("--seconds", type=_seconds, metavar="S", help="search for this long")
    budget.add_argument(
        "--iterations",
        type=whole_number(0, 10**12),
        metavar="N",
        help="search for this many iterations (default: 10 to 600, by the size of the map)",
    )
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write the tour as FILE.tour or as FILE.csv"
    )


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError("must be a number above 0")
    return seconds


def main(arguments: Namespace) -> None:
    city_map, sources = _read_maps(arguments)
    if arguments.out:
        check_destination(arguments.out, [arguments.map, *arguments.source])
    with watched() as (progress, pressed):
        solved = []
        with suppress(Cancelled):
            progress(Message("Loading the solver, which is compiled when first used"), 0.0)
            warm_up(bool(sources))
            for source in sources:
                solved.append((source, learned_tour(source, arguments.threads, progress)))
        seed = _DEFAULT_SEED if arguments.seed is None else arguments.seed
        budget = _budget(arguments, len(city_map))
        solution = solve(city_map, solved, budget, seed, arguments.threads, progress)
    if pressed.is_set():
        print("Interrupted. This is the best tour so far.", file=sys.stderr)
    try:
        if arguments.out:
            write_tour(arguments.out, city_map, solution.tour)
    finally:  # A full disk must not lose the result.
        if arguments.json:
            print_json(as_json(solution, seed, pressed.is_set()))
        else:
            print_tables(city_map, solution, seed, saved=bool(arguments.out))


def _read_maps(arguments: Namespace) -> tuple[CityMap, list[CityMap]]:
    city_map = read_map(
        arguments.map, with_tour=False, columns=arguments.columns, encoding=arguments.encoding
    )
    sources = [_read_source(path, arguments) for path in arguments.source]
    if sources:
        paths = [arguments.map, *arguments.source]
        for path, each in zip(paths, [city_map, *sources], strict=True):
            with in_file(path):
                require_coordinates(each)
    return city_map, sources


def _read_source(path: str, arguments: Namespace) -> CityMap:
    """A source is read as the map is only if it is laid out alike. Others speak for themselves."""
    columns, encoding = arguments.columns, arguments.encoding
    if (columns or encoding) and _headings(path, encoding) != _headings(arguments.map, encoding):
        columns, encoding = (), ""
    try:
        return read_map(path, columns=arguments.source_columns or columns, encoding=encoding)
    except UnclearColumns as error:
        raise error.advising("--source-columns") from None


def _headings(path: str, encoding: str) -> Sequence[str] | None:
    with suppress(InputError):
        try:
            read_map(path, with_tour=False, columns=ASK, encoding=encoding)
        except UnclearColumns as table:
            return table.headings
    return None


def _budget(arguments: Namespace, cities: int) -> Budget:
    if arguments.seconds:
        return Budget(seconds=arguments.seconds)
    given = arguments.iterations
    return Budget(iterations=usual_iterations(cities) if given is None else given)

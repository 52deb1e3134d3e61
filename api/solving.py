"""`antomata.solve`."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from antomata.models.core.errors import Cancelled, InputError, at_key
from antomata.models.core.text import Message
from antomata.models.tabular.columns import ASK, Roles, UnclearColumns
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.distances import map_from_matrix, placed
from antomata.models.tsp.instance.rules import with_rules
from antomata.models.tsp.io.choice import MapChoice
from antomata.models.tsp.io.destination import check_destination
from antomata.models.tsp.io.files import read_map
from antomata.models.tsp.io.objects import map_from_object
from antomata.models.tsp.lk import solving
from antomata.models.tsp.lk.learning import usual_iterations
from antomata.models.tsp.solvers.library import learned_tour
from antomata.options import File, Options, roles
from antomata.tours import Tour
from antomata.watching import Interrupted, note, watched


def solve(
    cities: Any = None,
    *,
    distances: ArrayLike | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
    start: Any = None,
    end: Any = None,
    open: bool = False,
    leg: Sequence[Sequence[Any]] = (),
    places: Any = None,
    source: Any = (),
    learn: bool = False,
    keep: float | None = None,
    columns: str | Sequence[str] = (),
    source_columns: str | Sequence[str] = (),
    encoding: str = "",
    seed: int = 1,
    threads: int | None = None,
    out: File | None = None,
    quiet: bool = False,
) -> Tour:
    """Find a short round of a map, as the command `antomata solve` does.

    Args:
        cities: A file, an array or list of points, a dict of points by name, a data frame, or a
            networkx graph. A graph has a `weight` on each edge, or else no weights and a `pos`
            on every node.
        distances: A square matrix, from each row to each column, in place of `cities`. It has
            `inf` where there is no road.
        seconds: How long to search.
        iterations: How many iterations to search for, in place of `seconds`. One seed then gives
            one tour. By default there are 10 to 600, by the size of the map.
        start: The first stop: its name, its key or node, or else its position from 1.
        end: The last stop, for a path that does not return.
        open: Whether to find a path that ends anywhere.
        leg: Pairs of stops that must follow each other.
        places: Coordinates to draw a table of distances on, given as `cities` is.
        source: A related map to start from, or a list of them. Each is like `cities`, or is a
            `Tour` that was found before.
        learn: Whether to trust the sources' tours over the distances.
        keep: The least share of the first source's legs to keep, from 0 to 1.
        columns: What each column holds, such as "latitude,longitude".
        source_columns: The same for the sources, if they are not laid out as `cities` is.
        encoding: The encoding of a file, such as "gb18030".
        seed: The seed of the search.
        threads: How many threads compute. By default there is one for each core.
        out: A file to write the tour to, as `Tour.save` does.
        quiet: Whether to keep progress off standard error.

    Raises:
        InputError: A map or an argument is not usable. If `out` could not be written, its
            `result` holds the tour.
        Interrupted: Ctrl-C was pressed. Its `result` holds the best tour so far.

    Example:
        >>> antomata.solve([(0, 0), (2, 2), (0, 2), (2, 0)]).length
        8.0
    """
    options = Options(
        seed=seed, threads=threads, seconds=seconds, iterations=iterations, learn=learn, keep=keep
    )
    if (cities is None) == (distances is None):
        raise InputError("Give either the cities or distances=matrix.")
    columns, source_columns = _checked(columns), _checked(source_columns)
    if cities is None:
        city_map = map_from_matrix(distances)
    else:
        city_map = _read(cities, columns, encoding, with_tour=False)
    if places is not None:
        city_map = placed(city_map, _read(places, (), "", with_tour=False))
    stops = [list(map(str, pair)) if isinstance(pair, list | tuple) else pair for pair in leg]
    ends = ("" if stop is None else str(stop) for stop in (start, end))
    rules = MapChoice(start=next(ends), end=next(ends), open=open, legs=stops)  # type: ignore[arg-type]
    city_map = with_rules(city_map, rules.start, rules.end, rules.open, rules.legs)
    given = _listed(source)
    if (learn or keep is not None) and not given:
        raise InputError("--learn and --keep need an earlier round. Name one with --source.")
    sources = [_read_source(each, cities, columns, source_columns, encoding) for each in given]
    if out:
        files = [str(each) for each in (cities, places, *given) if _is_file(each)]
        check_destination(Path(out), city_map, files)
    solution, is_interrupted = _search(city_map, sources, options, quiet)
    nodes = list(cities) if isinstance(cities, Mapping) or hasattr(cities, "adjacency") else ()
    tour = Tour(city_map, solution, options.seed, nodes)
    try:
        if out:
            tour.save(out)
    except InputError as error:
        error.result = tour  # A full disk must not lose it.
        raise
    if is_interrupted:
        note("Interrupted. This is the best tour so far.", quiet)
        raise Interrupted(tour)
    return tour


def _search(
    city_map: CityMap, sources: list[CityMap], options: Options, quiet: bool
) -> tuple[solving.Solution, bool]:
    count = usual_iterations(len(city_map)) if options.iterations is None else options.iterations
    budget = (
        solving.Budget(options.seconds) if options.seconds else solving.Budget(iterations=count)
    )
    threads, solved = options.thread_count, []
    with watched(quiet) as (progress, pressed):
        with suppress(Cancelled):
            progress(Message("Loading the solver, which is compiled when first used"), 0.0)
            solving.warm_up(bool(sources), progress)
            for source in sources:
                solved.append((source, learned_tour(source, threads, progress)))
        solution = solving.solve(
            city_map,
            solved,
            budget,
            options.seed,
            threads,
            progress,
            learn=options.learn,
            keep=options.keep,
        )
    return solution, pressed.is_set()


def _checked(columns: str | Sequence[str]) -> Roles:
    return MapChoice(columns=roles(columns)).columns  # type: ignore[arg-type]


def _is_file(cities: object) -> bool:
    return isinstance(cities, str | os.PathLike)


def _listed(source: Any) -> list[Any]:
    """A list of points is one source, and any other list holds several."""
    if not isinstance(source, list | tuple):
        return [source]
    first = source[0] if source and isinstance(source[0], list | tuple | np.ndarray) else ()
    return [source] if len(first) and isinstance(first[0], Real) else list(source)


def _read(cities: Any, columns: Roles, encoding: str, with_tour: bool) -> CityMap:
    if _is_file(cities):
        return read_map(os.fspath(cities), with_tour=with_tour, columns=columns, encoding=encoding)
    return map_from_object(cities, columns)


def _read_source(source: Any, cities: Any, columns: Roles, own: Roles, encoding: str) -> CityMap:
    """A source is read as the map is only if it is laid out alike. Others speak for themselves."""
    if isinstance(source, Tour):
        return replace(source.city_map, tour=np.array(source.order, np.int32))
    if (columns or encoding) and _headings(source, encoding) != _headings(cities, encoding):
        columns, encoding = (), ""
    try:
        with at_key("source"):
            return _read(source, own or columns, encoding, with_tour=True)
    except UnclearColumns as error:
        raise error.advising("--source-columns") from None


def _headings(cities: Any, encoding: str) -> Sequence[str] | None:
    with suppress(InputError):
        try:
            _read(cities, ASK, encoding, with_tour=False)
        except UnclearColumns as table:
            return table.headings
    return None

"""What `antomata solve` prints."""

from dataclasses import asdict
from typing import Any

from antomata.cli.output import print_table
from antomata.models import VERSION
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import SPHERICAL
from antomata.models.tsp.lk.solving import Solution

_MAX_LISTED_STOPS = 100


def as_json(solution: Solution, seed: int, interrupted: bool) -> dict[str, Any]:
    return {
        "cities": len(solution.tour),
        "length": _plain(solution.length),
        "tour": (solution.tour + 1).tolist(),
        "seconds": solution.seconds,
        "trace": [[seconds, _plain(length)] for seconds, length in solution.trace],
        "sources": [asdict(source) for source in solution.sources],
        "iterations": solution.iterations,
        "seed": seed,
        "version": VERSION,
    } | ({"interrupted": True} if interrupted else {})


def _plain(length: float) -> float:
    return int(length) if length.is_integer() else length


def print_tables(city_map: CityMap, solution: Solution, seed: int, saved: bool) -> None:
    listed = len(city_map) <= _MAX_LISTED_STOPS
    if listed and not saved:
        stops = enumerate(solution.tour, 1)
        rows = [[str(stop), " ".join(city_map.city_name(city).split())] for stop, city in stops]
        print_table(["Stop", "City"], rows, text_columns=2)
        print()
    if solution.sources:
        rows = [[s.name, f"{s.overlap:.3f}", f"{s.similarity:.3f}"] for s in solution.sources]
        print_table(["Source", "Overlap", "Similarity"], rows)
        print()
    length = "Length (km)" if city_map.metric in SPHERICAL else "Length"
    digits = "0f" if solution.length.is_integer() else "10g"
    row = [city_map.name, f"{len(city_map):,}", f"{solution.length:,.{digits}}"]
    print_table(["Map", "Cities", length], [row])
    print(f"\nSeed {seed}, {solution.iterations:,} iterations, {solution.seconds:.2f} s")
    if not (listed or saved):
        print("For the tour itself, add --out FILE.tour, --out FILE.csv or --json.")

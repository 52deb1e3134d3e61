"""What a colony's last iteration left for the window."""

import numpy as np

from antomata.models.core.results import Floats
from antomata.models.tsp.aco.colony import Colony
from antomata.models.tsp.aco.tables import Tables
from antomata.models.tsp.activity import Activity, AntChoice, Decision, Update
from antomata.models.tsp.instance.edges import NO_EDGES, Cities, Edges

SHOWN_CANDIDATES = 6
_SHOWN_WALKS = 8
_TRAILS_PER_CITY = 3
_MAX_TRAILS = 4000


def activity_of(colony: Colony, tables: Tables) -> Activity:
    if np.isnan(colony.lengths[0]):  # No ant has walked yet, or none since the map changed.
        has_learned = np.isfinite(colony.best_length[0])
        return Activity(pheromone=_trails(colony, tables)) if has_learned else Activity()
    return Activity(
        colony.walks[-_SHOWN_WALKS:].copy(),
        colony.lengths[-_SHOWN_WALKS:].copy(),
        _trails(colony, tables),
        watched_choice(colony, tables),
        _update(colony),
    )


def _trails(colony: Colony, tables: Tables) -> Edges:
    return trails(colony.trail, np.vstack([colony.best_tour, colony.walks[-_SHOWN_WALKS:]]), tables)


def trails(table: Floats, tours: Cities, tables: Tables) -> Edges:
    """Return the short and the walked edges, each as strong as it is among those of its city."""
    cities = len(table)
    walked = np.stack([tours, np.roll(tours, -1, axis=1)], axis=2).reshape(-1, 2)
    pairs = np.sort(np.vstack([tables.short_edges, walked]), axis=1).astype(np.int64)
    a, b = np.divmod(np.unique(pairs @ [cities, 1]), cities)
    forth, back, tops = table[a, b], table[b, a], np.full(cities, 1e-300)
    np.maximum.at(tops, np.r_[a, b], np.r_[forth, back])
    shares = np.maximum(forth / tops[a], back / tops[b])
    return strongest(np.column_stack([a, b]).astype(np.int32), shares, cities)


def strongest(ends: Cities, values: Floats, cities: int) -> Edges:
    """A few edges for each city, with strengths that run from the best one left out."""
    if not len(values):
        return NO_EDGES
    left_out = max(len(values) - min(_TRAILS_PER_CITY * cities, _MAX_TRAILS) - 1, 0)
    floor = np.partition(values, left_out)[left_out]
    kept = values > floor
    strengths = (values[kept] - floor) / (values.max() - floor)
    return Edges(ends[kept], strengths.astype(np.float32))


def watched_choice(colony: Colony, tables: Tables) -> AntChoice | None:
    move = colony.move[0]
    position, count = int(move["position"]), int(move["options"])
    if not count:
        return None
    city, chosen = int(move["city"]), int(move["chosen"])
    record = colony.options[:count]
    options, attractions = record["city"], record["attraction"]
    shown = np.argsort(-attractions, kind="stable")[:SHOWN_CANDIDATES]
    if chosen not in options[shown]:
        shown[-1] = np.argmax(options == chosen)
    total = float(attractions.sum())
    return AntChoice(
        position=position,
        city=city,
        chosen=chosen,
        decision=Decision(move["decision"]),
        draw=float(move["draw"]),
        candidates=options[shown],
        probabilities=attractions[shown] / total,
        trails=record["trail"][shown],
        closeness=tables.closeness(tables.distances[city, options[shown]]),
        boosts=record["boost"][shown],
        total=total,
    )


def _update(colony: Colony) -> Update | None:
    move = colony.move[0]
    edge = int(move["here"]), int(move["there"])
    if edge[0] == edge[1]:
        return None
    numbers = (float(move[name]) for name in ("before", "reward", "future", "after", "length"))
    return Update(edge, *numbers)

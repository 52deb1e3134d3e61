"""Made-up towns in a unit square, whose true distances go round obstacles that no map shows."""

import numpy as np
from scipy.sparse.csgraph import shortest_path
from scipy.spatial.distance import cdist


def _broken(line, gaps, rng):
    """The segments of a line, without a few."""
    segments = np.stack([line[:-1], line[1:]], axis=1)
    return np.delete(segments, rng.choice(np.arange(4, len(segments) - 4), gaps, False), axis=0)


def _circle(centre, radius, corners):
    angles = np.linspace(0, 2 * np.pi, corners + 1)
    return centre + radius * np.column_stack([np.cos(angles), np.sin(angles)])


def rivers(rng):
    x = np.linspace(-0.1, 1.1, 40)
    waves = (y + 0.06 * np.sin(8 * x + 6 * rng.random()) for y in (0.33, 0.67))
    lines = (np.column_stack([np.where(abs(x - 0.5) > 0.59, 9 * x - 4, x), y]) for y in waves)
    return np.vstack([_broken(line, 2, rng) for line in lines])


def walls(rng):
    middles, angles = rng.random((14, 2)), rng.uniform(0, np.pi, 14)
    halves = 0.17 * np.column_stack([np.cos(angles), np.sin(angles)])
    return np.stack([middles - halves, middles + halves], axis=1)


def moats(rng):
    return np.vstack([_broken(_circle(0.5, radius, 40), 2, rng) for radius in (0.2, 0.38)])


def fjords(rng):
    xs = np.linspace(0.15, 0.85, 5) + rng.normal(0, 0.02, 5)
    return np.array([[(x, 0.3 + at % 2 * 0.4), (x, 5 - at % 2 * 9)] for at, x in enumerate(xs)])


def railways(rng):
    along = np.r_[-3, np.linspace(-0.7, 0.7, 40), 3][:, None]
    angles = rng.uniform(0, np.pi) + np.arange(3) * np.pi / 3
    lines = (rng.uniform(0.35, 0.65, 2) + along * [np.cos(each), np.sin(each)] for each in angles)
    return np.vstack([_broken(line, 5, rng) for line in lines])


def estates(rng):
    centres = np.array([(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)])
    return np.vstack([_broken(_circle(each, 0.2, 20), 1, rng) for each in centres])


def nothing(_rng):
    return np.empty((0, 2, 2))


def true_distances(points, obstacles):
    """The shortest ways, which may turn just beyond the corners of the obstacles."""
    beyond = obstacles + 1e-3 * (obstacles - obstacles[:, ::-1])
    nodes = np.vstack([points, beyond.reshape(-1, 2) + 1e-5, beyond.reshape(-1, 2) - 1e-5])
    ways, places = cdist(nodes, nodes), nodes @ [1, 1j]
    for a, b in obstacles @ [1, 1j]:
        sides = ((places - a) / (b - a)).imag > 0
        turns = [
            ((end - places)[:, None] * (places - places[:, None]).conj()).imag > 0 for end in (a, b)
        ]
        ways[(sides[:, None] != sides) & (turns[0] != turns[1])] = np.inf
    return shortest_path(ways, directed=False, indices=range(len(points)))[:, : len(points)]


def one_way_streets(stops, rng, side=60):
    """Whole distances on a shaken grid of streets, of which a third are one-way."""
    corners = np.argwhere(np.ones((side, side)))
    a, b = np.nonzero(np.triu(cdist(corners, corners) == 1))
    places = 100 * (corners + rng.normal(0, 0.2, corners.shape))
    lengths, kinds = np.hypot(*(places[a] - places[b]).T).round(), rng.integers(6, size=len(a))
    streets = np.zeros((side * side,) * 2)
    streets[a, b], streets[b, a] = (
        np.where(kinds == each, 20 * lengths, lengths) for each in (0, 1)
    )
    chosen = rng.choice(side * side, stops, replace=False)
    return shortest_path(streets, "D", indices=chosen)[:, chosen]

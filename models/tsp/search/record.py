"""What one ant did, for the window to show."""

from dataclasses import dataclass

from models.results import Floats
from models.tsp.search.graph import Graph
from models.tsp.search.neighbours import Cities, Edges
from models.tsp.search.shift import Shift


@dataclass(frozen=True, eq=False)
class AntRecord:
    """An ant's first choice and its whole outcome, with cities numbered as in the map."""

    city: int
    candidates: Cities
    probabilities: Floats
    chosen: int
    removed: Edges
    added: Edges
    """With `removed`: how its tour differs from the one it started with, after local search."""
    gain: float
    """By how much its tour is shorter."""
    accepted: bool
    on_trial: bool
    """Whether it worked on a fresh tour, and not on the best one."""
    before: float
    """AQ(city, chosen) before the update."""
    reward: float
    future: float
    """The highest AQ at `chosen`."""
    after: float


def read_record(graph: Graph, shift: Shift, names: Cities, on_trial: bool) -> AntRecord:
    """Of the last ant of a shift. `names` has the map's number for each city of the graph."""
    ant, (gain, start, end) = shift.ant, shift.outcome.tolist()
    city, slot = ant.steps[0]
    listed = ant.odds > 0
    rows = names[shift.journal.rows[int(start) : int(end)]]
    removed, added = (rows[rows[:, 0] < rows[:, other]][:, [0, other]] for other in (1, 2))
    return AntRecord(
        int(names[city]),
        names[graph.candidates[city, listed]],
        ant.odds[listed] / ant.odds.sum(),
        int(names[graph.candidates[city, slot]]),
        removed,
        added,
        gain,
        gain >= 0.0,
        on_trial,
        *ant.lesson.tolist(),
    )

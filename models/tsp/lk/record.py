"""What one ant did, for the window to show."""

from antomata.models.tsp.activity import AntRecord
from antomata.models.tsp.lk.candidates.graph import Graph
from antomata.models.tsp.lk.candidates.neighbours import Cities
from antomata.models.tsp.lk.region_pass import RegionPass


def read_record(graph: Graph, region_pass: RegionPass, names: Cities, on_trial: bool) -> AntRecord:
    """Return what the last ant of a pass did. `names` has the map's number for each city."""
    ant, (gain, start, end) = region_pass.ant, region_pass.outcome.tolist()
    city, slot = ant.steps[0]
    listed = ant.odds > 0
    rows = names[region_pass.journal.rows[int(start) : int(end)]]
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

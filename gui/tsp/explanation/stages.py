"""The start of a run, and the two stages of transfer."""

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.tsp.explanation.numbers import formula
from antomata.gui.widgets.step_panel import Line
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot
from antomata.models.tsp.solvers.guided import GuidedAntQ
from antomata.models.tsp.transfer.fit import USEFUL_FIT


def ready(snapshot: TransferSnapshot, view: MethodView) -> list[Line]:
    plan = (
        tr("Press Play. The ants first sample the target, to find out which sources resemble it.")
        if snapshot.sources
        else tr("Press Play. Each step is one iteration.")
    )
    if getattr(snapshot.settings, "follow", 0) and not snapshot.sources:
        plan = tr("Press Step. Each step is one move of an ant.")
    return [Line(tr("Ready"), "heading"), Line(tr(view.solver.summary)), Line(plan, "muted")]


def similarity(snapshot: TransferSnapshot) -> list[Line]:
    best = int(np.argmax(snapshot.similarities))
    likelihoods = snapshot.likelihoods
    lines = [
        Line(tr("Stage I: which sources are similar?"), "heading"),
        Line(
            tr(
                "Each of the target's {count:,} sampled moves is compared with a source's moves "
                "nearby. How well they fit, on average, is its likelihood X. A badly solved "
                "source's is marked down.",
                count=snapshot.sample_count,
            )
        ),
        Line(tr("{source} has the largest share:", source=snapshot.sources[best].name)),
        formula(
            r"\bar{X}_k = \frac{X_k}{\sum X} = \frac{#}{#} = #",
            likelihoods[best],
            likelihoods.sum(),
            snapshot.similarities[best],
        ),
    ]
    if all(source.fit < USEFUL_FIT for source in snapshot.sources):
        lines.append(Line(tr("But no source fits well, so expect little help."), "muted"))
    return lines


def selection(snapshot: TransferSnapshot, view: MethodView) -> list[Line]:
    lines = [Line(tr("Stage II: what is transferred?"), "heading")]
    solver = view.solver
    if not view.transferred:
        return [*lines, Line(tr("This method takes nothing from the sources."))]
    counts = [len(edges.ends) for edges in view.transferred]
    listed = "\n".join(
        tr("Edges from {source}: {count:,}", source=source.name, count=count)
        for source, count in zip(snapshot.sources, counts, strict=True)
        if count
    )
    transferred = Line(listed or tr("No edge of a source lies on the target."), "muted")
    if not isinstance(solver, GuidedAntQ):
        how = tr(
            "A source's tour skips the cities that the target lacks, and each new city is "
            "inserted where it adds least."
        )
        return [*lines, Line(how), transferred]
    how = tr(
        "The sources' edges are ranked by the similarity of those that offer them, and joined "
        "into paths. Learning starts afresh, with even AQ values."
    )
    giver = int(np.argmax(counts))
    pull = tr(
        "An edge from {source} now attracts this many times more, and a way into the middle of "
        "its path as many times less:",
        source=snapshot.sources[giver].name,
    )
    trust = snapshot.trust[giver]
    factor = formula(r"1 + # \times # = #", solver.strength, trust, 1 + solver.strength * trust)
    return [*lines, Line(how), transferred, Line(pull), factor]

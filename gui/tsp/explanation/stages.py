"""The start of a run, and the two stages of transfer."""

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.tsp.explanation.numbers import formula, percent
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
    return [Line(tr("Ready"), "heading"), Line(tr(view.solver.summary)), Line(plan, "muted")]


def similarity(snapshot: TransferSnapshot) -> list[Line]:
    best = int(np.argmax(snapshot.similarities))
    likelihoods = snapshot.likelihoods
    lines = [
        Line(tr("Stage I: which sources are similar?"), "heading"),
        Line(
            tr(
                "Each of the target's {count:,} sampled moves is compared with a source's moves "
                "nearby. How well they fit, on average, is its likelihood X.",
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
    shares = solver.shares(snapshot.similarities)
    maximum = int(np.argmax(shares))
    return [
        *lines,
        Line(
            tr(
                "Each source gives its share of its best-fitting edges, but none that would pass "
                "a new city by."
            )
        ),
        transferred,
        Line(
            tr(
                "{source} has a share of {share}, so its edges now attract this many times more:",
                source=snapshot.sources[maximum].name,
                share=percent(shares[maximum]),
            )
        ),
        formula(
            r"1 + # \times # = #",
            solver.strength,
            shares[maximum],
            1 + solver.strength * shares[maximum],
        ),
    ]

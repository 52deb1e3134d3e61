"""The four numbers that say what a source is worth."""

from typing import NamedTuple

import numpy as np

from antomata.models.core.text import mark


class SourceMeasure(NamedTuple):
    key: str
    """The field of a `SourceView`."""
    title: str
    help: str


SOURCE_MEASURES = (
    SourceMeasure(
        "overlap", mark("Overlap"), mark("Ω: the share of the target's cities that it has too.")
    ),
    SourceMeasure(
        "similarity",
        mark("Similarity"),
        mark("X̄: how well it explains the target's samples. The sources' shares add up to 1."),
    ),
    SourceMeasure(
        "fit",
        mark("Fit"),
        mark("The same on a fixed scale: 1 is a twin, and a poor fit is no better than chance."),
    ),
    SourceMeasure(
        "transfer_rate",
        mark("Transfer"),
        mark(
            "Ψ: how much of the gap to a near-optimal tour SSKT-AQ closes with this source alone. "
            "Below 0, the source does harm."
        ),
    ),
)


def share_text(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}".replace("-", "−") if np.isfinite(value) else "–"

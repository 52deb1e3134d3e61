"""Actions marked by their answers: a dot for a success and a cross for a failure."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtGui import QPainter

from antomata.gui.base.text import tr
from antomata.gui.plot.header import LegendEntry
from antomata.gui.plot.stamps import paint_marks
from antomata.models.core.results import Floats


def answer_legend(ink: str, binary: bool) -> list[LegendEntry]:
    if not binary:
        return [LegendEntry(tr("Answer"), ink, "dot")]
    return [LegendEntry(tr("Success"), ink, "dot"), LegendEntry(tr("Failure"), "muted", "cross")]


def paint_answers(
    painter: QPainter,
    x: Floats,
    y: Floats,
    failed: NDArray[np.bool_],
    ink: str,
    size: float,
    opacity: ArrayLike = 1.0,
) -> None:
    """Marks `size` pixels across, at pixels `x` and `y`."""
    opacities = np.broadcast_to(opacity, x.shape)
    for chosen, look in ((failed, None), (~failed, ink)):
        paint_marks(painter, x[chosen], y[chosen], look, size, opacities[chosen])

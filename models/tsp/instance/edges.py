"""Lists of cities and of edges."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Cities = NDArray[np.int32]


class Edges(NamedTuple):
    ends: Cities
    """A row for each edge: two cities of the target."""
    strengths: NDArray[np.float32]
    """The strength of each edge, from 0 to 1."""


NO_EDGES = Edges(np.empty((0, 2), np.int32), np.empty(0, np.float32))

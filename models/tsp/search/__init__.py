"""`focused-aq`: ants that re-route a few edges of the best tour, with strong local search."""

from models.tsp.search.ants import DISCOUNT, LEARNING_RATE
from models.tsp.search.learning import learn_tour
from models.tsp.search.record import AntRecord
from models.tsp.search.search import Search

__all__ = ["DISCOUNT", "LEARNING_RATE", "AntRecord", "Search", "learn_tour"]

"""How large a map may be."""

from antomata.models.core.errors import InputError

MAX_CITIES = 200_000
MAX_MATRIX_CITIES = 5_000
MAX_ROUND_CITIES = 2_500
"""The limit with one-way distances, and for learning from or keeping to past rounds."""
MAX_BYTES = 64 * 2**20
"""The limit on the size of a file, and of what a packed file holds."""
LARGEST_NUMBER = 1e12
"""The limit on a coordinate or a distance. Past it, lengths would lose their last digits."""


def check_count(cities: int, maximum: int = MAX_CITIES) -> None:
    if cities < 1:
        raise InputError("There are no cities in it.")
    if cities > maximum:
        raise InputError(
            "It has {cities:,} cities, and the limit is {maximum:,}.",
            cities=cities,
            maximum=maximum,
        )

"""How large a map may be."""

from models.errors import InputError

MOST_CITIES = 200_000
MOST_MATRIX_CITIES = 5_000
MOST_BYTES = 64 * 2**20
"""Of a file, and of what a packed file holds."""
LARGEST_NUMBER = 1e12
"""Of a coordinate or a distance. Past it, lengths would lose their last digits."""


def check_count(cities: int, most: int = MOST_CITIES) -> None:
    if cities < 1:
        raise InputError("There are no cities in it.")
    if cities > most:
        raise InputError(
            "It has {cities:,} cities, and the limit is {most:,}.", cities=cities, most=most
        )

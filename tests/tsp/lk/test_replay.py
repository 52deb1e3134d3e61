import numpy as np

from antomata.models.tsp.lk.moves.journal import Journal, links_of
from antomata.models.tsp.lk.moves.replay import replay


def change(removed, added, gain):
    """Each city here loses one edge and gains one."""
    lost, gained = (dict(pairs) | {b: a for a, b in pairs} for pairs in (removed, added))
    rows = np.array([[city, lost[city], gained[city]] for city in lost], np.uint32)
    return Journal(rows, np.array([0, len(rows)]), np.array([gain]), np.array([1]))


def replayed(*changes):
    order = np.arange(12, dtype=np.uint32)
    gain = replay(links_of(order), order, list(changes))
    return gain, min(order.tolist(), [0, *order[:0:-1].tolist()])


REVERSE_2_TO_6 = change([(1, 2), (6, 7)], [(1, 6), (2, 7)], 8.0)
REVERSE_2_TO_4 = change([(1, 2), (4, 5)], [(1, 4), (2, 5)], 2.0)
REVERSE_4_TO_8 = change([(3, 4), (8, 9)], [(3, 8), (4, 9)], 4.0)
REVERSE_9_TO_10 = change([(8, 9), (10, 11)], [(8, 10), (9, 11)], 1.0)
BOTH = (9.0, [0, 1, 6, 5, 4, 3, 2, 7, 8, 10, 9, 11])


def test_separate_changes_are_all_made():
    assert replayed(REVERSE_2_TO_6, REVERSE_9_TO_10) == BOTH


def test_a_change_whose_edge_has_gone_is_dropped():
    assert replayed(REVERSE_2_TO_6, REVERSE_2_TO_4, REVERSE_9_TO_10) == BOTH


def test_of_two_regions_that_collide_the_one_that_gained_more_wins():
    assert replayed(REVERSE_2_TO_4, REVERSE_2_TO_6) == replayed(REVERSE_2_TO_6)


def test_a_change_that_would_split_the_tour_is_dropped():
    assert replayed(REVERSE_2_TO_6, REVERSE_4_TO_8, REVERSE_9_TO_10) == BOTH
    assert replayed(REVERSE_2_TO_6, REVERSE_4_TO_8) == replayed(REVERSE_2_TO_6)

from dataclasses import replace

import numpy as np
import pytest

from antomata.models.automata.action_space import ActionSpace
from antomata.models.automata.learners import Fila
from antomata.models.automata.learners.base import update
from antomata.models.automata.paper import PUBLISHED, reproduce
from antomata.models.experiments.store.files import find_experiment


# On [0, 6]: Δ = 2, the cuts are 2 and 4, and k = 0.1 (1 − 0.5 / 2) = 0.075.
@pytest.mark.parametrize(
    ("success", "x", "left", "right"),
    [
        (1, 0.5, -0.45, 5.7375),  # −0.3 × 1.5 and −0.075 × 3.5
        (1, 2.4, 0.03, 5.88),  # 0.075 × 0.4 and −0.075 × 1.6
        (1, 5.0, 0.225, 6.3),  # 0.075 × 3 and 0.3 × 1
        (0, 0.5, 0.0225, 6.21),  # 0.2 × 0.075 × 1.5 and 0.2 × 0.3 × 3.5
        (0, 2.4, 0.0, 6.0),
        (0, 5.0, -0.18, 5.985),  # −0.2 × 0.3 × 3 and −0.2 × 0.075 × 1
    ],
)
def test_each_case_matches_a_worked_example(success, x, left, right):
    fila = Fila(expand_rate=0.3, shrink_rate=0.1, resolution=0.5, penalty=0.2, start=(0, 6))
    space = ActionSpace.over(-7.0, 7.0)
    automaton = fila.automaton(fila.initial_state(1, space), space, True)
    update(automaton, 0, x, float(success), 1)
    assert (automaton.left[0], automaton.right[0]) == pytest.approx((left, right))


def test_the_compiled_run_follows_the_papers_text(finish):
    view = finish(Fila(), steps=3000, bounded=False).snapshot().learners[0]
    left, right = -5.0, 5.0
    for x, success in zip(view.trace.actions.tolist(), view.trace.rewards, strict=True):
        third = (right - left) / 3
        cl, cr, k = left + third, right - third, 0.01 * (1 - 0.02 / third)
        if success:
            left += -0.03 * (cl - x) if x < cl else k * (x - cl)
            right += 0.03 * (x - cr) if x > cr else -k * (cr - x)
        elif x < cl:
            left, right = left + 0.1 * k * (cl - x), right + 0.1 * 0.03 * (cr - x)
        elif x > cr:
            left, right = left - 0.1 * 0.03 * (x - cl), right - 0.1 * k * (x - cr)
    assert (view.picture.left, view.picture.right) == pytest.approx((left, right), abs=1e-4)


@pytest.mark.parametrize("seed", range(1, 6))
def test_the_papers_table_is_reproduced(seed):
    rows = dict(
        zip(
            PUBLISHED,
            reproduce(replace(find_experiment("fila-paper"), seed=seed)).rows,
            strict=True,
        )
    )
    for name, row in rows.items():
        assert row.ours.mean == pytest.approx(PUBLISHED[name].mean, abs=0.015)
        assert row.ours.highest == pytest.approx(PUBLISHED[name].highest, abs=0.025)
    assert rows["fila"].ours.mean == pytest.approx(0.778, abs=0.003)


def test_the_papers_figures_show_what_it_describes():
    views = dict(
        zip(PUBLISHED, reproduce(find_experiment("fila-paper")).snapshot.learners, strict=True)
    )
    fila, spreads = views["fila"], {name: v.success_rate[:, -1].std() for name, v in views.items()}
    assert np.abs(fila.centres[:, -1]) == pytest.approx(4, abs=0.7)
    assert fila.trace.steps.tolist() == list(range(1, 20_001))
    assert fila.trace.actions[-2000:].std() < views["cala-bm"].trace.actions[-2000:].std()
    assert len(fila.success_rate) == 200
    assert min(spreads, key=spreads.get) == "fila"


def test_the_range_holds_an_interval_that_would_grow(finish):
    fila = replace(Fila(), penalty=1.0)
    held, free = (
        finish(fila, formula="0.1", bounded=bounded).snapshot().learners[0].picture
        for bounded in (True, False)
    )
    assert -7 <= held.left < held.right <= 7
    assert 1000 < free.right - free.left < np.inf

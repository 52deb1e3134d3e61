"""Each thing that lessons 1 to 5 say, "Try this" included, is checked on many runs."""

import numpy as np
import pytest

from antomata.models.automata.simulation import AutomataSimulation
from antomata.models.core.settings.keys import with_values
from antomata.models.experiments.store.files import find_experiment
from antomata.models.teaching.lessons import lesson_paths


@pytest.fixture(params=[1, 2])
def play(request):
    def play(number, changes=None):
        experiment = find_experiment(str(lesson_paths()[number - 1] / "experiment.toml"))
        run = AutomataSimulation(with_values(experiment, {"seed": request.param} | (changes or {})))
        run.advance(run.remaining)
        return run

    return play


def intervals(run, learner=0):
    blocks = [block for block in run.state if block.learner == learner]
    return [np.concatenate([block.memory[end] for block in blocks]) for end in ("left", "right")]


def rates(run):
    return [outcome.values["success_rate"].mean() for outcome in run.results().outcomes]


def regret_between(run, learner, first, last):
    outcome = run.results().outcomes[learner]
    sums = np.interp([first, last], outcome.steps, outcome.curves["regret"].mean(0) * outcome.steps)
    return (sums[1] - sums[0]) / (last - first)


def test_lesson_1_closes_around_the_peak(play):
    run = play(1, {"runs": 500})
    left, right = intervals(run)
    assert ((left < 3) & (right > 3) & (right - left < 3.2)).all()
    assert np.mean((left + right) / 2) == pytest.approx(3, abs=0.1)
    trace = run.snapshot().learners[0].trace
    assert trace.high[499] - trace.high[0] > trace.low[499] - trace.low[0] > 0
    assert ((np.diff(trace.low) == 0) & (np.diff(trace.high) == 0))[500:550].any()


def test_lesson_1_stops_short_at_the_papers_resolution(play):
    _, right = intervals(play(1, {"runs": 500, "learners.1.resolution": 0.02}))
    assert np.mean(right < 3) > 0.97


def test_lesson_2_has_two_losers_for_opposite_reasons(play):
    run = play(2)
    paper, cautious, hasty = (np.median(np.ptp(intervals(run, at), axis=0)) for at in range(3))
    assert cautious > 5 > 0.5 > paper > hasty
    assert np.min(np.abs(np.abs(intervals(run, 2)) - 4)) > 0.5
    assert np.argmax(rates(run)) == 0
    paper, cautious, hasty = rates(play(2, {"steps": 500_000}))
    assert cautious == pytest.approx(paper, abs=0.01)
    assert hasty < paper - 0.2


def test_lesson_3_learns_the_best_actions_of_its_list(play):
    run = play(3)
    chances = np.diff(run.state[0].memory["totals"])
    assert run.space.centres(10)[6:8] == pytest.approx([2.1, 3.5])
    assert chances[:, 6:8].sum(axis=1).min() > 0.99
    assert run.snapshot().curve.max() == pytest.approx(0.9)
    assert rates(play(3, {"steps": 200_000}))[0] == pytest.approx(0.76, abs=0.005)
    assert rates(play(3, {"learners.1.actions": 5}))[0] > 0.87


def test_lesson_4_deceives_fila_unless_it_starts_on_the_peak(play):
    snapshot = play(4, {"runs": 200}).snapshot()
    assert np.interp([-2, 4.5], snapshot.x, snapshot.curve) == pytest.approx([0.65, 0.85])
    fila, band = (view.centres[:, -1] for view in snapshot.learners)
    assert np.mean(np.abs(fila + 2) < 2) > 0.9
    assert np.mean(np.abs(band - 4.5) < 0.6) > 0.97
    assert np.abs(np.array(intervals(play(4, {"learners.1.start": (3, 6)}))) - 4.5).max() < 0.6


def test_lesson_5_has_one_learner_stuck_one_slow_and_one_quick(play):
    run = play(5)
    assert regret_between(run, 0, 5000, 10_000) > 0.45
    assert regret_between(run, 1, 5000, 5500) > 0.4 > 0.2 > regret_between(run, 1, 6500, 7000)
    assert regret_between(run, 2, 5200, 5500) < 0.05
    quick = play(5, {"learners.1.expand_rate": 0.3, "learners.1.shrink_rate": 0.1})
    assert rates(quick)[0] > rates(quick)[1]
    trace = quick.snapshot().learners[0].trace
    widths = (trace.high - trace.low).reshape(4, -1)
    assert widths.max(axis=1).min() > 2 > np.median(widths[:, -1])

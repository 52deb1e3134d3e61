"""Each lesson is played through the window, and what it says will happen is checked."""

import math
import shutil

import numpy as np
import pytest

from antomata.gui.base.preferences import preferences
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.shell.appearance import apply_language
from antomata.models.core.registry import start
from antomata.models.experiments.store.files import read_experiment
from antomata.models.teaching.lessons import lesson_paths, own_lessons_folder, read_lesson

CLAIMS = {}


def claims(folder):
    return lambda check: CLAIMS.setdefault(folder, check)


def success_rates(snapshot):
    return [view.success_rate[:, -1].mean() for view in snapshot.learners]


def lengths(snapshot):
    return [outcome.values["length"].mean() for outcome in snapshot.results.outcomes]


@claims("01-how-fila-moves")
def the_interval_closes_around_the_peak(snapshot):
    trace = snapshot.learners[0].trace
    assert trace.high[0] < 0
    assert 1 < trace.low[-1] < 3 < trace.high[-1] < 5


@claims("02-explore-or-exploit")
def the_papers_rates_win_for_two_reasons(snapshot):
    paper, cautious, hasty = success_rates(snapshot)
    assert paper > max(cautious, hasty) + 0.05
    widths = [view.trace.high[-1] - view.trace.low[-1] for view in snapshot.learners]
    assert widths[1] > 3 * widths[0]
    assert np.median(abs(abs(snapshot.learners[2].centres[:, -1]) - 4)) > 1.5


@claims("03-beyond-a-grid")
def the_grid_stops_at_76_percent_and_is_passed(snapshot):
    grid, fila = (view.success_rate.mean(axis=0) for view in snapshot.learners)
    assert grid[-1] == pytest.approx(0.76, abs=0.02)
    assert fila[-1] > grid[-1] + 0.03
    assert (grid > fila + 0.03).any()


@claims("04-deceptive-peak")
def fila_ends_on_the_hill_and_band_on_the_peak(snapshot):
    fila, band = (view.centres[:, -1] for view in snapshot.learners)
    assert np.mean(abs(fila + 2) < 2) > 0.9
    assert np.mean(abs(band - 4.5) < 1) > 0.7


@claims("05-changing-world")
def band_is_first_and_fila_last(snapshot):
    fila, thompson, band = success_rates(snapshot)
    assert band > thompson > fila


@claims("06-a-context")
def sharing_between_contexts_wins(snapshot):
    associative, separate = success_rates(snapshot)
    assert associative > separate + 0.1


@claims("07-two-actions")
def the_team_stalls_on_the_ridge_and_band_finds_its_top(snapshot):
    team, band = snapshot.learners
    x, y = team.picture.ends[:, 1]
    assert abs(x - y) < 1 and x < 5
    assert np.median(band.centres[:, -1]) > 6


@claims("08-one-ant")
def half_evaporates_and_the_walked_edges_are_the_widest(snapshot):
    ant = snapshot.methods[0].ant
    walked, evaporated, deposited = ant.trails
    assert evaporated == pytest.approx(walked / 2)
    on_tour = deposited[ant.walk, np.roll(ant.walk, 1)]
    assert on_tour.min() > 0.5 and np.median(on_tour) > 2 * np.median(deposited)


@claims("09-how-ants-learn")
def learning_is_15_percent_shorter(snapshot):
    learning, forgetful = lengths(snapshot)
    assert 1.05 * snapshot.lower_bound < learning < 0.85 * forgetful
    assert not len(snapshot.methods[1].activity.pheromone.ends)


@claims("10-similar-sources")
def b_takes_most_trust_and_the_mirror_none(snapshot):
    mirror, maximum, half = (source.similarity for source in snapshot.sources)
    assert mirror < 0.05
    assert mirror < half < 0.5 < maximum


@claims("11-harmful-transfer")
def the_source_harms_by_a_fifth(snapshot):
    aided, alone = lengths(snapshot)
    assert aided > 1.2 * alone
    assert snapshot.sources[0].overlap == 1
    assert snapshot.sources[0].transfer_rate < 0


@claims("12-many-sources")
def four_sources_beat_one(snapshot):
    several, single, _ = lengths(snapshot)
    assert several < single


@claims("13-past-rounds")
def the_short_tour_swims_and_the_taught_one_takes_the_bridges(snapshot):
    x, y = snapshot.target.points.T
    north = y > 30 + 7 * np.sin(x / 11)
    cold, taught = snapshot.methods
    crossings = [
        np.sum(north[view.tour] != np.roll(north[view.tour], 1)) for view in (cold, taught)
    ]
    assert cold.length < taught.length
    assert crossings[0] > crossings[1] == 2


def test_every_lesson_has_its_claims_checked_and_a_chinese_text():
    assert [folder.name for folder in lesson_paths()[:-2]] == list(CLAIMS)
    for folder in lesson_paths():
        english, chinese = read_lesson(folder), read_lesson(folder, "zh")
        assert english.title != chinese.title
        assert english.has_variation or english.script.goals
        for ours, theirs in zip(english.questions, chinese.questions, strict=True):
            assert (len(ours.answers), ours.right) == (len(theirs.answers), theirs.right)


def begin(window, qtbot, settle, name):
    learn = window.show_tab("learn")
    qtbot.waitUntil(lambda: name in learn.starts)
    for laboratory in window.findChildren(LaboratoryTab):
        laboratory.drop_guide()
    learn.starts[name].click()
    qtbot.waitUntil(lambda: bool(window.laboratory and window.laboratory.guide), timeout=60_000)
    settle(window.laboratory)
    return window.laboratory, window.laboratory.guide


@pytest.mark.parametrize("name", CLAIMS)
def test_a_lesson_does_what_it_says(window, qtbot, settle, name):
    for seed in (1, 2, 3, 2027):
        laboratory, pane = begin(window, qtbot, settle, name)
        laboratory.player.change({"seed": seed})
        assert not pane.go_on.isEnabled()
        pane.questions[0].answers.button(pane.lesson.questions[0].right).click()
        pane.go_on.click()
        assert not pane.explanation.isVisible()
        laboratory.player.set_speed(math.inf)
        CLAIMS[name](settle(laboratory).snapshot)
        assert pane.explanation.isVisible()
        assert "✓" in pane.verdict.text()
    pane.go_on.click()
    qtbot.waitUntil(lambda: bool(window.laboratory and window.laboratory.guide), timeout=60_000)
    assert int(window.laboratory.guide.lesson.path.name[:2]) == int(name[:2]) + 1
    assert preferences().lessons_done == (name,)


def test_a_lesson_in_chinese_corrects_a_wrong_prediction(window, qtbot, settle):
    window.set_language("zh")
    laboratory, pane = begin(window, qtbot, settle, "01-how-fila-moves")
    pane.questions[0].answers.button(0).click()
    pane.go_on.click()
    pane.go_on.click()
    settle(laboratory)
    apply_language("en")
    assert "✗" in pane.verdict.text()
    assert "停在 3 处的峰附近" in pane.verdict.text()


def test_a_lesson_goes_on_through_a_change_of_language_at_each_stage(window, qtbot, settle):
    def switch(language):
        window.set_language(language)
        return window.show_tab("automata").guide

    _, pane = begin(window, qtbot, settle, "01-how-fila-moves")
    pane.questions[0].answers.button(0).click()
    pane = switch("zh")
    assert pane.lesson == read_lesson(pane.lesson.path, "zh")
    assert pane.questions[0].answers.checkedId() == 0
    window.laboratory.player.set_speed(2)
    pane.go_on.click()
    pane = switch("en")
    player = window.laboratory.player
    qtbot.waitUntil(lambda: player.caught_up)
    assert (player.playing, player.speed) == (True, 2)
    assert pane.go_on.accessibleName() == "Skip to the end"
    pane.go_on.click()
    settle(window.laboratory)
    window.laboratory.toggle_settings()
    pane = switch("en")
    assert pane.explanation.isVisible() and "✗" in pane.verdict.text()
    assert window.laboratory.left_side.isVisible()


def test_a_lesson_that_cannot_start_is_not_told_over_another_run(window, qtbot, settle):
    folder = own_lessons_folder() / "lost"
    shutil.copytree(lesson_paths()[10], folder, ignore=shutil.ignore_patterns("*.csv"))
    laboratory = window.show_tab("transfer")
    settle(laboratory)
    learn = window.show_tab("learn")
    qtbot.waitUntil(lambda: "lost" in learn.starts)
    learn.starts["lost"].click()
    qtbot.waitUntil(lambda: laboratory.notice.error is not None, timeout=60_000)
    settle(laboratory)
    assert "towns.csv" in str(laboratory.notice.error)
    assert laboratory.guide is None


def test_the_first_ant_s_wheel_follows_distance_and_it_does_not_always_take_the_nearest():
    simulation = start(read_experiment(lesson_paths()[7] / "experiment.toml"))
    took_nearest = []
    for _ in range(6):
        simulation.advance(1)
        snapshot = simulation.snapshot()
        ant, points = snapshot.methods[0].ant, snapshot.target.points
        options, chances = ant.odds(ant.choice.city)
        pull = np.linalg.norm(points[options] - points[ant.choice.city], axis=1) ** -2.0
        assert chances == pytest.approx(pull / pull.sum(), rel=1e-5)
        took_nearest.append(ant.choice.chosen == options[0])
    assert any(took_nearest) and not all(took_nearest)


@pytest.fixture
def try_this(window, qtbot, settle):
    """Finish a lesson, and press "Try this". Gives the first and the second run's end."""

    def call(name):
        laboratory, pane = begin(window, qtbot, settle, name)
        pane.questions[0].answers.button(0).click()
        pane.go_on.click()
        assert not pane.variation.isVisible()
        pane.go_on.click()
        first = settle(laboratory).snapshot
        assert laboratory.right_side.isVisible()
        assert all(each.content.isVisible() for each in laboratory.pictures.all)
        with qtbot.waitSignal(laboratory.player.opened):
            pane.variation.click()
        assert laboratory.player.settings.length / laboratory.player.speed <= 40
        laboratory.player.set_speed(math.inf)
        second = settle(laboratory).snapshot
        assert pane.explanation.isVisible()
        return first, second

    return call


def test_try_this_a_fine_resolution_stops_short_of_the_peak(try_this):
    assert try_this("01-how-fila-moves")[1].learners[0].trace.high[-1] < 3


def test_try_this_caution_pays_in_a_long_run(try_this):
    first, second = map(success_rates, try_this("02-explore-or-exploit"))
    assert second[0] - second[1] < (first[0] - first[1]) / 2


def test_try_this_five_actions_beat_ten(try_this):
    ten, five = map(success_rates, try_this("03-beyond-a-grid"))
    assert five[0] > ten[0] + 0.03


def test_try_this_fila_holds_the_peak_that_it_starts_on(try_this):
    _, second = try_this("04-deceptive-peak")
    assert np.mean(abs(second.learners[0].centres[:, -1] - 4.5) < 1) > 0.7


def test_try_this_a_faster_fila_beats_thompson(try_this):
    fila, thompson, _ = success_rates(try_this("05-changing-world")[1])
    assert fila > thompson


def test_try_this_closeness_shortens_one_ant_s_tour(try_this):
    first, second = map(lengths, try_this("08-one-ant"))
    assert second < first


def test_try_this_greedy_ants_gain_nothing_by_fast_learning(try_this):
    first, second = map(lengths, try_this("09-how-ants-learn"))
    assert second[1] < second[0] < first[0]


def test_try_this_a_lone_source_has_all_the_similarity_and_still_no_fit(try_this):
    (mirror,) = try_this("10-similar-sources")[1].sources
    assert mirror.similarity == pytest.approx(1)
    assert mirror.fit < 0.1


def test_try_this_distrust_takes_the_harm_away(try_this):
    aided, alone = lengths(try_this("11-harmful-transfer")[1])
    assert aided < 1.02 * alone


def test_try_this_splicing_comes_near_the_bound(try_this):
    _, second = try_this("12-many-sources")
    several, *_, spliced = lengths(second)
    assert spliced < min(several, 1.03 * second.lower_bound)

"""Each lesson is played through the window, and what it says will happen is checked."""

import math
import shutil
from functools import partial

import numpy as np
import pytest

from antomata.gui.shell.appearance import apply_language
from antomata.models.lessons import lesson_folders, own_lessons_folder, read_lesson
from antomata.models.tsp.editing.setups import with_sources, without_source
from antomata.models.tsp.io.choice import MapChoice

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


@claims("06-how-ants-learn")
def learning_is_a_tenth_shorter(snapshot):
    learning, forgetful = lengths(snapshot)
    assert learning < 0.9 * forgetful


@claims("07-similar-sources")
def b_takes_most_trust_and_the_mirror_none(snapshot):
    mirror, maximum, half = (source.similarity for source in snapshot.sources)
    assert mirror < 0.05
    assert mirror < half < 0.5 < maximum


@claims("08-harmful-transfer")
def the_source_harms_by_a_tenth(snapshot):
    aided, alone = lengths(snapshot)
    assert aided > 1.1 * alone
    assert snapshot.sources[0].overlap == 1
    assert snapshot.sources[0].transfer_rate < 0


@claims("09-many-sources")
def four_sources_beat_one_and_splicing_beats_both(snapshot):
    several, single, _, spliced = lengths(snapshot)
    assert spliced < 0.9 * several
    assert several < single


def test_every_lesson_has_its_claims_checked_and_a_chinese_text():
    assert [folder.name for folder in lesson_folders()] == list(CLAIMS)
    for folder in lesson_folders():
        english, chinese = read_lesson(folder), read_lesson(folder, "zh")
        assert english.title != chinese.title
        assert len(english.answers) == len(chinese.answers)
        assert english.right_answer == chinese.right_answer


def begin(window, qtbot, settle, name):
    learn = window.show_tab("learn")
    qtbot.waitUntil(lambda: name in learn.starts)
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
        pane.answers.button(pane.lesson.right_answer).click()
        pane.go_on.click()
        assert not pane.explanation.isVisible()
        laboratory.player.set_speed(math.inf)
        CLAIMS[name](settle(laboratory).snapshot)
        assert pane.explanation.isVisible()
        assert pane.verdict.text().startswith("✓")
        pane.go_on.click()
        assert window.tab_name == "learn"


def test_a_lesson_in_chinese_corrects_a_wrong_prediction(window, qtbot, settle):
    window.set_language("zh")
    laboratory, pane = begin(window, qtbot, settle, "01-how-fila-moves")
    pane.answers.button(0).click()
    pane.go_on.click()
    pane.go_on.click()
    settle(laboratory)
    apply_language("en")
    assert pane.verdict.text().startswith("✗")
    assert pane.verdict.text().endswith("停在 3 处的峰附近")


def test_a_lesson_goes_on_through_a_change_of_language_at_each_stage(window, qtbot, settle):
    def switch(language):
        window.set_language(language)
        return window.show_tab("automata").guide

    _, pane = begin(window, qtbot, settle, "01-how-fila-moves")
    pane.answers.button(0).click()
    pane = switch("zh")
    assert pane.lesson == read_lesson(pane.lesson.folder, "zh")
    assert pane.answers.checkedId() == 0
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
    assert pane.explanation.isVisible() and pane.verdict.text().startswith("✗")
    assert window.laboratory.left_side.isVisible()


def test_a_lesson_that_cannot_start_is_not_told_over_another_run(window, qtbot, settle):
    folder = own_lessons_folder() / "lost"
    shutil.copytree(lesson_folders()[7], folder, ignore=shutil.ignore_patterns("*.csv"))
    laboratory = window.show_tab("transfer")
    settle(laboratory)
    learn = window.show_tab("learn")
    qtbot.waitUntil(lambda: "lost" in learn.starts)
    learn.starts["lost"].click()
    qtbot.waitUntil(lambda: laboratory.notice.error is not None, timeout=60_000)
    settle(laboratory)
    assert "towns.csv" in str(laboratory.notice.error)
    assert laboratory.guide is None


@pytest.fixture
def try_this(window, qtbot, settle):
    """Finish a lesson, make changes, and press Play. Gives the first and the second run's end."""

    def call(name, *changes):
        laboratory, pane = begin(window, qtbot, settle, name)
        pane.answers.button(0).click()
        pane.go_on.click()
        pane.go_on.click()
        first = settle(laboratory).snapshot
        laboratory.toggle_settings()
        for change in changes:
            settings = laboratory.player.settings
            assert laboratory.change(change(settings) if callable(change) else change)
            assert settle(laboratory).step == 0
        assert laboratory.player.settings.length / laboratory.player.speed < 30
        laboratory.player.set_speed(math.inf)
        laboratory.bar.play.click()
        second = settle(laboratory).snapshot
        assert pane.explanation.isVisible()
        return first, second

    return call


def test_try_this_caution_pays_in_a_long_run(try_this):
    first, second = map(success_rates, try_this("02-explore-or-exploit", {"steps": 500_000}))
    assert second[0] - second[1] < (first[0] - first[1]) / 2


def test_try_this_five_actions_beat_ten(try_this):
    ten, five = map(success_rates, try_this("03-beyond-a-grid", {"learners.1.actions": 5}))
    assert five[0] > ten[0] + 0.03


def test_try_this_fila_holds_the_peak_that_it_starts_on(try_this):
    _, second = try_this("04-deceptive-peak", {"learners.1.start": (3, 6)})
    assert np.mean(abs(second.learners[0].centres[:, -1] - 4.5) < 1) > 0.7


def test_try_this_a_faster_fila_beats_thompson(try_this):
    rates = {"learners.1.expand_rate": 0.3}, {"learners.1.shrink_rate": 0.1}
    fila, thompson, _ = success_rates(try_this("05-changing-world", *rates)[1])
    assert fila > thompson


def test_try_this_greed_shortens_the_tours_of_the_ants_that_learn(try_this):
    first, second = map(lengths, try_this("06-how-ants-learn", {"solvers.1.greed": 0.9}))
    assert second[0] < 0.9 * first[0]
    assert second[1] == first[1]


def test_try_this_a_lone_source_has_all_the_similarity_and_still_no_fit(try_this):
    remove = partial(without_source, index=1)
    (mirror,) = try_this("07-similar-sources", remove, remove)[1].sources
    assert mirror.similarity == pytest.approx(1)
    assert mirror.fit < 0.1


def test_try_this_a_related_source_transfers_better_than_a_badly_solved_one(try_this):
    add = partial(with_sources, choices=[MapChoice(overlap=0.8)])
    bad, related = try_this("08-harmful-transfer", add)[1].sources
    assert related.transfer_rate > 0 > bad.transfer_rate


def test_try_this_with_one_source_there_is_no_lead(try_this):
    remove = partial(without_source, index=0)
    first, second = map(lengths, try_this("09-many-sources", remove, remove, remove))
    assert first[0] < first[1]
    assert second[0] == pytest.approx(second[1])

"""What a teacher does with the transfer tab in front of a class."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from antomata.gui.base.theme import theme
from antomata.gui.laboratory.animation import AnimationDialog
from antomata.gui.tsp.canvas.layers import Ants, Spots, Wheel
from antomata.gui.tsp.stages import StageStrip
from antomata.gui.widgets.form import Form
from antomata.models.experiments.store.files import presets
from antomata.models.tsp.solvers.listing import SOLVERS
from tests.gui.tsp.conftest import SMALL


def opened(user, experiment):
    user.do(user.window.document("transfer").open, experiment)
    return user.tab.map


def test_the_tab_opens_on_two_maps_in_plain_words(user):
    card = opened(user, presets("transfer")["transfer-tour"])
    user.seek(30)
    assert [plot.title.split(" (")[0] for plot in card.panes.shown] == ["No help", "Four sources"]
    for name in ("Source Monday", "One source"):
        card.beside.list_subjects()
        user.choose(card.beside, name)
    assert [plot.title[:6] for plot in card.panes.shown] == ["Source", "No hel", "One so", "Four s"]
    card.beside.list_subjects()
    assert sum(each.isEnabled() for each in card.beside.menu().actions()) == 3
    user.plot.setFocus()
    user.press(user.plot, "Plus")
    widths = [plot.view.viewRect().width() for plot in card.panes.shown]
    assert widths == pytest.approx([widths[-1]] * 4, rel=0.1)
    assert len(opened(user, SMALL).panes.shown) == 1


def test_one_ant_is_followed_and_any_city_can_be_asked(user):
    card = opened(user, replace(SMALL, sources=(), solvers=(SOLVERS["ant-system"](),)))
    user.do(card.follow.click)
    user.seek(4)
    ant = user.snapshot.methods[0].ant
    user.wait_for(lambda: user.plot.moving[-1].chosen is not None)
    wheel = user.plot.moving[-1]
    assert wheel.names[wheel.chosen] == str(ant.walk[4] + 1) and len(wheel.names) == 8
    assert any(isinstance(each, Ants) for each in user.plot.moving)
    faded = next(
        each for each in user.plot.layers if isinstance(each, Spots) and each.ink == "faint"
    )
    assert np.array_equal(faded.points, user.snapshot.target.points[ant.walk[:3]])
    user.drag(user.plot, user.snapshot.target.points[ant.walk[9]])
    (wheel,) = user.plot.moving
    assert isinstance(wheel, Wheel) and wheel.needle is None
    assert user.tab.explanation.lines[0].text == wheel.title == f"The wheel at {ant.walk[9] + 1}"
    for step, doing in ((12, "home"), (13, "evaporation"), (14, "deposit"), (15, "choice 1")):
        user.seek(step)
        assert user.tab.explanation.lines[0].text.endswith(doing)


@pytest.mark.parametrize("step", [9, SMALL.length])
def test_a_city_dragged_during_a_run_keeps_the_run_and_can_be_undone(user, step):
    user.seek(step)
    before = user.snapshot.target.points
    user.do(user.tab.map.edit.click)
    middle = before.mean(axis=0)
    user.drag(user.plot, before[2], (before[2] + middle) / 2, middle)
    assert user.snapshot.step == step and user.snapshot.methods[0].tour is not None
    assert user.snapshot.target.points[2] == pytest.approx(middle, abs=np.ptp(before) / 100)
    user.drag(user.plot, (before[5] + middle) / 2)
    assert len(user.snapshot.methods[0].tour) == 13
    user.press(user.plot, "Delete")
    assert len(user.snapshot.methods[0].tour) == 12
    for _ in range(3):
        user.do(user.tab.history.undo)
    assert user.snapshot.step == step and np.array_equal(user.snapshot.target.points, before)


def test_a_badly_solved_source_is_named(user):
    star = tuple(5 * at % 12 + 1 for at in range(12))
    bad = replace(SMALL.target, name="Star", tour=star)
    opened(user, replace(SMALL, sources=(bad, *SMALL.sources)))
    user.seek(5)
    assert user.tab.bars.note.text().startswith("Star was solved badly")


@pytest.mark.parametrize("kind", ["automata", "transfer"])
def test_on_a_projector_the_main_picture_has_half_the_screen_and_any_can_have_all(user, kind):
    window, tab = user.window, user.window.show_tab(kind)
    user.do(theme.apply, False, True)
    user.do(window.resize, 1366, 768)

    def share(picture):
        user.wait()
        return picture.content.isVisible() * np.prod(picture.content.size().toTuple()) / 1366 / 768

    assert share(tab.pictures.all[0]) >= 0.5
    for picture in tab.pictures.all:
        tab.fill(picture)
        assert [share(each) > 0.65 for each in tab.pictures.all] == [
            each is picture for each in tab.pictures.all
        ]


def test_a_clicker_steps(user):
    user.plot.setFocus()
    user.press(user.plot, "PageDown", "PageDown", "PageDown", "PageUp")
    assert user.snapshot.step == 2


def test_a_rate_has_a_slider_that_changes_the_run_where_it_stands(user):
    user.seek(8)
    form = Form(user.tab.player, "solvers.1")
    user.tab.left.addWidget(form)
    user.wait()
    user.do(form.fields["greed"].slider.setValue, 65)
    assert (user.tab.player.settings.solvers[0].greed, user.snapshot.step) == (0.65, 8)
    user.do(user.tab.change, {"solvers.1.greed": 0.2})
    assert form.fields["greed"].slider.value() == 20


@pytest.mark.parametrize("explained", [False, True])
def test_an_animation_has_one_picture_and_one_span(user, explained):
    dialog = AnimationDialog(user.tab)
    dialog.open()
    dialog.animation.change({"first": 6, "last": 9, "seconds": 4, "explained": explained})
    dialog.record(user.folder / "slide.gif")
    assert user.tab.map.isVisible() and not user.tab.results.isVisible()
    user.wait_for(lambda: not user.tab.is_recorded)
    with Image.open(user.folder / "slide.gif") as film:
        assert (film.n_frames, film.width, film.info["duration"]) == (4, 800, 1000)
    assert user.tab.results.isVisible()


def test_a_click_while_another_run_is_prepared_changes_no_world(user):
    user.seek(9)
    user.do(user.tab.map.edit.click)
    user.tab.player.change({"follow": 12})
    user.tab.map.editor.click(user.snapshot.target.points.mean(axis=0))
    user.wait()
    settings = user.tab.player.settings
    assert (settings.city_changes, settings.follow, len(user.snapshot.target)) == ((), 13, 13)


def test_a_drag_of_a_city_that_is_not_yet_on_the_map_is_ignored(user):
    user.seek(9)
    user.do(user.tab.map.edit.click)
    middle = user.snapshot.target.points.mean(axis=0)
    user.tab.map.editor.click(middle)
    user.tab.map.editor.drag(middle + 1, None)
    user.wait()
    assert user.snapshot.target.points[12] == pytest.approx(middle, rel=1e-3)


def test_the_opening_screen_names_all_four_stages(window, settle):
    window.resize(1280, 720)
    tab = window.open_experiment(presets("transfer")["transfer-tour"])
    settle(tab)
    assert all(each.isVisible() for each in tab.findChild(StageStrip).buttons.values())

"""Adding, removing, overlaying and keeping sources, and taking tours out."""

import csv

import numpy as np
import pytest

from antomata.gui.base.theme import source as source_ink
from antomata.gui.tsp.canvas.layers import Spots
from antomata.models.tsp.io.files import read_map, read_tour


def names(user):
    return [source.name for source in user.snapshot.sources]


def test_a_related_map_has_the_overlap_chosen_and_is_the_one_previewed(user):
    user.choose(user.tab.sources.add, "Related")
    user.do(user.dialog.editable.change, {"overlap": 0.25})
    shown = user.dialog.plot.city_map.points
    user.do(user.dialog.use.click)
    added = user.snapshot.sources[2]
    assert added.overlap == 0.25 and np.array_equal(added.city_map.points, shown)


def test_removing_a_source_leaves_the_others_as_they_were(user):
    far = user.snapshot.sources[1].city_map.points
    user.do(user.tab.sources.rows[0].remove.click)
    assert names(user) == ["Far"]
    assert np.array_equal(user.snapshot.sources[0].city_map.points, far)
    user.do(user.tab.sources.remove_all.trigger)
    user.seek(100)
    assert not any(button.isVisible() for button in user.tab.map.stages.buttons.values())
    assert user.snapshot.methods[2].length > 0


def test_dropped_files_become_sources_with_their_tours(user):
    files = [user.file(name, "x,y\n0,0\n4,0\n4,3\n0,3") for name in ("mon.csv", "tue.csv")]
    user.drop(user.tab.sources, *files, user.file("tue.opt.tour", "1 3 2 4"))
    assert names(user) == ["Near", "Far", "mon", "tue"]
    assert [s.city_map.length(s.tour) for s in user.snapshot.sources[2:]] == [14, 16]


def test_an_overlay_brings_a_distant_source_into_view(user):
    user.drop(user.tab.sources, user.file("away.csv", "x,y\n9000,0\n9500,0\n9000,300"))
    user.do(user.tab.sources.rows[2].overlay.click)
    (rings,) = [x for x in user.plot.layers if isinstance(x, Spots) and x.ink == source_ink(2)]
    assert user.plot.transform.sides(rings.points, 0).max() == 0
    assert user.snapshot.sources[2].overlap == 0


def test_a_solved_target_becomes_a_source_and_is_there_another_day(user):
    assert not user.tab.target.keep.isEnabled()
    user.seek(100)
    tour = user.snapshot.methods[user.tab.map.method_index].tour
    user.do(user.tab.target.keep.click)
    user.do(user.tab.sources.shelf.aboutToShow.emit)
    user.do(user.tab.sources.shelf.actions()[0].trigger)
    for kept in user.snapshot.sources[2], user.snapshot.sources[3]:
        assert kept.overlap == 1 and np.array_equal(kept.tour, tour)


def test_the_tour_and_the_cities_are_saved(user):
    user.do(user.tab.paste, "name,x,y\n=1+1,0,0\nB,4,3\nC,4,0\nD,0,3")
    assert not user.tab.map.save.tour.isEnabled()
    user.seek(100)
    for name, entry in (("a.csv", "tour"), ("a.tour", "tour"), ("b.csv", "cities")):
        user.answer_with(user.folder / name)
        user.choose(user.tab.map.save, f"Save the {entry}")
    city_map = read_map(user.folder / "b.csv")
    assert city_map.names[0] == "=1+1"
    assert city_map.length(read_tour(user.folder / "a.tour", city_map)) == pytest.approx(14)
    stops = csv.DictReader((user.folder / "a.csv").read_text("utf-8-sig").splitlines())
    assert sorted(stop["name"] for stop in stops) == ["'=1+1", "B", "C", "D"]

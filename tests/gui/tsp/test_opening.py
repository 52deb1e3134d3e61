"""Each way in which a map gets into the window."""

import gzip
import hashlib

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from antomata.models.experiments.store.files import format_experiment, parse_experiment
from antomata.models.tsp.instance.metrics import Metric
from antomata.models.tsp.io import download

BOX = "name,x,y\n=1+1,0,0\n<b>Mill</b>,4,0\nQuay,4,3\nGate,0,3\n"
MATRIX = (
    "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: UPPER_ROW\n"
    "EDGE_WEIGHT_SECTION\n4 5 3 3 5 4"
)


def by_dialog(user):
    user.answer_with(user.file("box.csv", BOX))
    user.choose(user.tab.target.change, "Open")


def by_dropping(user):
    user.drop(user.window, user.file("box.csv", BOX))


def by_pasting(user):
    QGuiApplication.clipboard().setText(BOX.replace(",", "\t"))
    user.choose(user.tab.target.change, "Paste")


@pytest.mark.parametrize("way", [by_dialog, by_dropping, by_pasting])
def test_a_map_comes_in_and_is_solved(user, way):
    way(user)
    user.seek(100)
    assert user.plot.city_map.names == ("=1+1", "<b>Mill</b>", "Quay", "Gate")
    assert [method.length for method in user.snapshot.methods] == [14, 14, 14]
    assert user.plot.transform.sides(user.plot.city_map.points, 0).max() == 0


def test_the_map_itself_lets_a_drop_through_to_the_window(user):
    assert not user.plot.acceptDrops() and not user.plot.viewport().acceptDrops()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n1,2\n3,\n", "Line 3 has no y"),
        ("", "no cities"),
        ("TYPE: ATSP\nDIMENSION: 3", "EDGE_WEIGHT_TYPE must be"),
        ("DIMENSION: 900000\nEDGE_WEIGHT_TYPE: EUC_2D", "limit of 200,000"),
    ],
)
def test_a_bad_file_leaves_the_open_work_untouched(user, text, cause):
    user.seek(7)
    frame = user.tab.player.frame
    user.open(user.file("bad.txt", text))
    assert "bad.txt" in user.message and cause in user.message
    assert user.tab.player.frame is frame and user.plot.city_map is frame.snapshot.target
    assert not user.tab.map.undo.isEnabled()


def test_unclear_columns_are_asked_for_with_a_preview(user):
    user.open(user.file("odd.csv", "stop,a,b,c\nMill,5,30,9\nQuay,2,80,1\nGate,7,70,4"))
    dialog = user.dialog
    assert dialog.plot.city_map.points.tolist() == [[5, 30], [2, 80], [7, 70]]
    user.press(dialog.choices[1], "Down")  # The two coordinates change places.
    user.press(dialog.choices[2], "Up")
    assert not dialog.use.isEnabled()
    user.press(dialog.choices[3], "Down")
    assert dialog.plot.city_map.points.tolist() == [[9, 5], [1, 2], [4, 7]]
    user.do(dialog.use.click)
    assert user.snapshot.target.points.tolist() == [[9, 5], [1, 2], [4, 7]]


def test_swapped_degrees_are_mended_with_one_click(user):
    user.do(user.tab.paste, "lat,lon\n108.9,34.3\n116.4,39.9")
    assert "swapped" in user.dialog.about.text()
    user.do(user.dialog.use.click)
    assert user.snapshot.target.points.tolist() == [[108.9, 34.3], [116.4, 39.9]]


def test_both_readings_of_bare_degrees_are_shown_and_the_chosen_one_is_saved(user):
    user.open(user.file("north.csv", "A,60.5,10.25\nB,61.5,10.25"))
    dialog = user.dialog
    assert [offer.text() for offer in dialog.offers][:2] == ["x, y", "Latitude, Longitude"]
    assert dialog.plot.city_map.metric == Metric.EUCLIDEAN
    user.do(dialog.offers[1].click)
    assert dialog.plot.city_map.metric == Metric.GREAT_CIRCLE
    user.do(dialog.use.click)
    saved = parse_experiment(format_experiment(user.tab.player.settings))
    assert saved.target.columns == ("name", "latitude", "longitude")
    user.seek(100)
    assert user.plot.title.endswith("222.39 km")


def test_garbled_names_are_mended_by_choosing_the_encoding(user):
    (file := user.folder / "east.csv").write_text("name,x,y\nОмск,0,0\nKiel,3,4", "cp1251")
    user.open(file)
    user.do(user.tab.target.map.click)
    settings = user.dialog
    user.do(settings.columns.click)
    user.dialog.encoding.select("cp1250")
    user.press(user.dialog.encoding, "Down")
    assert user.dialog.plot.city_map.names == ("Омск", "Kiel")
    user.do(user.dialog.use.click)
    user.do(settings.use.click)
    assert user.snapshot.target.names == ("Омск", "Kiel")
    assert user.tab.player.settings.target.encoding == "cp1251"


def test_bare_pairs_can_be_made_degrees_afterwards(user):
    user.do(user.tab.paste, "0, 10\n0, 11")
    user.do(user.tab.target.map.click)
    settings = user.dialog
    user.do(settings.columns.click)
    user.press(user.dialog.choices[0], "Down", "Down")
    user.do(user.dialog.use.click)
    user.do(settings.use.click)
    user.seek(100)
    assert user.snapshot.target.metric == Metric.GREAT_CIRCLE
    assert user.plot.title.endswith("222.39 km")


def test_a_matrix_gets_a_layout_and_says_so(user):
    user.open(user.file("box.tsp", MATRIX))
    assert "the layout is computed" in user.message
    a, _, c, _ = user.plot.city_map.points
    assert np.hypot(*(a - c)) == pytest.approx(5)
    user.seek(100)
    assert (user.snapshot.sources, user.snapshot.methods[0].length) == ((), 14)
    user.do(user.tab.map.edit.click)
    assert not user.tab.map.edit.isChecked()
    user.do(user.tab.map.undo.click)
    assert len(user.snapshot.sources) == 2


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("5 5", 0),
        ("0 0\n3 4", 10),
        ("0 0\n3 0\n0 4", 12),
        ("7 7\n" * 5, 0),
        ("0 2\n0 9\n0 5\n0 1", 16),
        ("1e11 0\n-1e11 0\n0 0", 4e11),
        ("1e-9 0\n0 0\n3e-9 0", 6e-9),
    ],
)
def test_degenerate_maps_are_solved_and_drawn(user, text, length):
    user.do(user.tab.paste, text)
    for step in (1, 3, 4, 5, 100):
        user.seek(step)
        user.tab.grab()
    assert not user.message
    assert [method.length for method in user.snapshot.methods] == pytest.approx([length] * 3)


def test_a_map_too_large_for_ant_q_goes_to_the_fast_solver(user):
    user.do(user.tab.sources.remove_all.trigger)
    cities = user.tab.player.settings.solvers[0].max_cities + 1
    points = np.random.default_rng(1).random((cities, 2))
    user.do(user.tab.paste, "\n".join(f"{x} {y}" for x, y in points))
    assert "too many" in user.message
    assert [solver.name for solver in user.tab.player.settings.solvers] == ["focused-aq"]


def test_a_generated_map_is_the_one_previewed(user):
    user.choose(user.tab.target.change, "Generate")
    first = user.dialog.plot.city_map.points
    user.do(user.dialog.again.click)
    shown = user.dialog.plot.city_map.points
    user.do(user.dialog.use.click)
    assert np.array_equal(user.snapshot.target.points, shown)
    assert not np.array_equal(first, shown)


@pytest.mark.parametrize(("page", "cause"), [("box.gz", ""), ("gone", "offline")])
def test_att532_is_fetched_or_the_way_out_is_told(user, local_site, monkeypatch, page, cause):
    (user.folder / "box.gz").write_bytes(gzip.compress(BOX.encode()))
    monkeypatch.setattr(download, "ATT532_ADDRESS", f"{local_site}/{page}")
    monkeypatch.setattr(download, "ATT532_SHA256", hashlib.sha256(BOX.encode()).hexdigest())
    user.choose(user.tab.target.change, "Fetch")
    assert cause in user.message
    assert user.snapshot.target.name == ("circle" if cause else "att532")


def test_names_that_look_like_markup_stay_text(user):
    user.open(user.file("box.csv", BOX))
    user.do(user.tab.target.map.click)
    user.do(user.dialog.editable.change, {"name": "<b>Round</b>"})
    user.do(user.dialog.use.click)
    user.seek(1)
    assert "&lt;b&gt;Round" in user.tab.target.map.toolTip() and "<b>Round</b>" in user.plot.title
    marked = [each for each in user.tab.findChildren(QLabel) if "<b>" in each.text()]
    assert all(each.textFormat().name == "PlainText" for each in marked)

"""A seeded user who clicks, types, drags and opens files at random, mostly during runs.

ANTOMATA_WALK="ACTIONS SEED" sets a longer walk, or another one.
"""

import gc
import os
import random
import shutil
from collections import Counter
from unittest.mock import Mock

import psutil
import pytest
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QPoint, Qt, QTimer
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLineEdit,
    QMenu,
    QSlider,
    QTabBar,
    QWidget,
)

from antomata.gui.base.task import Task
from antomata.gui.shell.appearance import apply_language
from antomata.gui.tsp.panes import Panes
from antomata.gui.widgets import dialogs
from antomata.gui.widgets.methods import _Row
from antomata.gui.widgets.step_panel import StepPanel
from antomata.models.core.memory import release_memory
from antomata.models.core.own.code import OwnMethod
from antomata.models.core.own.host import Host
from antomata.models.core.registry import KINDS
from antomata.models.experiments.store.files import preset_paths, presets
from antomata.models.tsp.io import download
from antomata.models.tuner.study import Design, TuningStudy, new_folder

ACTIONS, SEED = map(int, os.environ.get("ANTOMATA_WALK", "400 1").split())
ROUNDS = 5

TEXTS = [
    *["", "0", "1", "2", "3", "7", "30", "0.5", "0,05", "0.9", "-1", "1e99", "nan", "abc", "1, 2"],
    *["0.5 + 0.4 * sin(x)", "exp(-(x - n / 9000)^2)", "x +", "1 / x", "<b>Mill</b>", "=1+1"],
]
KEYS = ["Left", "Right", "Up", "Down", "Plus", "Minus", "0", "Return", "Delete", "Tab", "Space"]
FILES = {
    "one.csv": "x,y\n1,2\n",
    "line.csv": "0,0\n1,1\n2,2\n2,2\n5,5\n",
    "named.csv": "name,lat,lon\n=1+1,48,2\n<b>Mill</b>,52,13\n北京,40,116\nOslo,60,11\n",
    "unclear.csv": "3,1,4,1\n5,9,2,6\n5,3,5,8\n9,7,9,3\n",
    "curve.csv": "x,value\n0,0.2\n1,0.9\n2,0.1\n",
    "matrix.tsp": "TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\n"
    "EDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n1 2 3\n4 5\n6\nEOF\n",
    "cut.tsp": "TYPE: TSP\nDIMENSION: 9\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n",
    "one-way.csv": ",A,B,C,D\nA,0,1,2,9\nB,3,0,,1\nC,4,5,0,2\nD,1,7,3,0\n",
    "stops.wkt": "MULTIPOINT ((1 2), (3 4), (5 7), (9 1))",
    "trials.txt": "0.5\t2\t1\n0.1\t3\t7\n",
    "empty.csv": "",
    "broken.toml": "kind = ",
    "lost.toml": 'kind = "transfer"\n[target]\nmap = "gone.tsp"\n',
}


class User:
    def __init__(self, window, folder):
        self.window, self.folder = window, folder
        self.chance = random.Random(SEED)
        self.pick = self.chance.choice
        self.left = 0
        self._loop = QEventLoop()

    def walk(self, actions):
        """Timers carry the walk, so that it goes on inside a dialog's own event loop."""
        self.left = actions
        self._next()
        self._loop.exec()

    def choose_path(self, dialog):
        dialog.deleteLater()
        if self.chance.random() < 0.15:
            return []
        is_for_folders = dialog.testOption(QFileDialog.Option.ShowDirsOnly)
        if is_for_folders or dialog.fileMode() == QFileDialog.FileMode.Directory:
            return [self.pick([self.folder, self.folder / "results", self.folder / "more"])]
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            return [self.folder / f"saved.{dialog.defaultSuffix()}"]
        return [self._some_file()]

    def _some_file(self):
        return self.pick(sorted(self.folder.iterdir()))

    def _next(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget()
        if not (self.left or top):
            self._loop.quit()
            return
        QTimer.singleShot(self.pick([0, 0, 5, 20, 60]), self._next)
        if not self.left:
            top.close()
            return
        self.left -= 1
        windows = [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog)]
        top = top or self.pick([self.window, *filter(QWidget.isVisible, windows)])
        if isinstance(top, QMenu):
            top.close()
            self._trigger(top.actions())
        elif top is not self.window and self.chance.random() < 0.15:
            top.close()
        elif top is self.window and self.chance.random() < 0.3:
            self._use_window()
        else:
            self._use_control(top)

    def _trigger(self, actions):
        offered = [each for each in actions if each.isEnabled() and not each.menu()]
        if offered := [each for each in offered if each.shortcut().toString() != "Ctrl+Q"]:
            self.pick(offered).trigger()

    def _use_window(self):
        window, luck = self.window, self.chance.random()
        if luck < 0.3 and window.laboratory:
            window.laboratory.player.play()
        elif luck < 0.5:
            window.tabs.setCurrentIndex(self.pick([0, 0, 1, 1, 1, 2, 2, 3, 4]))
        elif luck < 0.62:
            window.open_paths([self._some_file()])
        elif luck < 0.65:
            data = QMimeData()
            data.setText(self.pick(list(FILES.values())))
            window.take(data)
        elif luck < 0.68:
            window.resize(self.chance.randint(900, 1600), self.chance.randint(600, 900))
        else:
            self._trigger(window.menuBar().findChildren(QAction))

    def _use_control(self, top):
        uses = {
            QAbstractButton: QAbstractButton.click,
            QComboBox: self._choose,
            QLineEdit: self._type,
            QSlider: self._slide,
            QGraphicsView: self._handle,
            QAbstractItemView: self._handle,
            QTabBar: lambda bar: bar.setCurrentIndex(self.chance.randrange(bar.count())),
        }
        offered = [
            (use, control)
            for kind, use in uses.items()
            for control in top.findChildren(kind)
            if control.isVisible() and control.isEnabled()
        ]
        if offered:
            use, control = self.pick(offered)
            use(control)

    def _choose(self, box):
        if box.count():
            box.setCurrentIndex(self.chance.randrange(box.count()))
            box.activated.emit(box.currentIndex())

    def _type(self, line):
        line.selectAll()
        line.insert(self.pick(TEXTS))
        QTest.keyClick(line, Qt.Key.Key_Return)

    def _slide(self, slider):
        slider.setValue(self.chance.randint(slider.minimum(), slider.maximum()))

    def _handle(self, view):
        area, button, luck = view.viewport(), Qt.MouseButton.LeftButton, self.chance.random()
        start, end = (
            QPoint(self.chance.randint(0, area.width()), self.chance.randint(0, area.height()))
            for _ in range(2)
        )
        if luck < 0.25:
            QTest.keyClick(view, Qt.Key[f"Key_{self.pick(KEYS)}"])
        elif luck < 0.35:
            self._trigger(view.actions())
        elif luck < 0.5:
            QTest.mouseDClick(area, button, pos=start)
        elif luck < 0.75:
            QTest.mouseClick(area, button, pos=start)
        else:
            QTest.mousePress(area, button, pos=start)
            for place in ((start + end) / 2, end):
                QTest.mouseMove(area, place)
            QTest.mouseRelease(area, button, pos=end)


def is_kept(widget):
    """The longest explanation's lines, the spare maps, and the rows of the user's methods stay."""
    return widget is not None and (
        isinstance(widget, StepPanel | Panes)
        or (isinstance(widget, _Row) and issubclass(widget.method, OwnMethod))
        or is_kept(widget.parent())
    )


def rest(window, qtbot, settle, own_threads, threads):
    """Go back to the first presets, and say what is held then: bytes and widgets."""

    def is_calm():
        """Work that is still under way may yet open a dialog, or a file."""
        for dialog in window.findChildren(QDialog):
            dialog.close()
        if window.laboratory and window.laboratory.player.playing:
            window.laboratory.player.pause()  # Hidden tabs are not built during play.
        work = window.findChildren(Task)
        assert not [each.parent() for each in work if each.running]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("antomata.gui.laboratory.document.Document.may_be_replaced", lambda _: True)
        for task in window.tabs.findChildren(Task):
            task.cancel()
        qtbot.waitUntil(is_calm, timeout=120_000)
        window.show_tab("experiments").take(presets("automata")["sweep-fila-rates"])
        qtbot.waitUntil(is_calm, timeout=120_000)
        window.show_tab("automata")
        window.set_language("en")
        window.show_tab("experiments"), window.show_tab("learn"), window.show_tab("tuner")
        for kind in KINDS:
            settle(window.open_experiment(presets(kind)[f"{kind}-tour"]))
    qtbot.waitUntil(is_calm, timeout=120_000)

    def has_only_its_workers():
        # A host that has run a user's method waits for the next, with a thread that listens.
        assert len(own_threads() - threads) <= len(KINDS) + len(Host._idle), own_threads()

    qtbot.waitUntil(has_only_its_workers, timeout=30_000)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.unfreeze()  # The window sets aside whatever is alive when a library loads.
    gc.collect()
    release_memory()
    widgets = [w for w in QApplication.allWidgets() if not is_kept(w)]
    return psutil.Process().memory_info().rss, Counter((type(w), type(w.parent())) for w in widgets)


@pytest.mark.timeout(900 + ACTIONS)
def test_a_random_user_meets_no_fault_and_leaves_nothing_behind(
    window, qtbot, settle, own_threads, monkeypatch, tmp_path
):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, "utf-8")
    for preset in preset_paths().values():
        shutil.copy(preset, tmp_path)
    TuningStudy(Design(parameters=("x=0:1", "n=1:9:int")), new_folder("study"))
    user = User(window, tmp_path)
    monkeypatch.setattr(dialogs, "_chosen", user.choose_path)
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: True)
    monkeypatch.setattr(download, "urlopen", Mock(side_effect=OSError("offline")))
    threads = own_threads()
    window.begin()
    held = []
    for _ in range(ROUNDS):
        user.walk(ACTIONS // ROUNDS)
        held.append(rest(window, qtbot, settle, own_threads, threads))
    apply_language("en")
    memory, widgets = zip(*held, strict=True)
    print("MB:", [each // 2**20 for each in memory], "widgets:", [each.total() for each in widgets])
    # A widget that is seen at one rest only is on its way out.
    assert not (widgets[-2] & widgets[-1]) - widgets[0]
    # Kernels and libraries load as they are first used, mostly in the first rounds.
    assert memory[-1] < memory[ROUNDS // 2] + 200 * 2**20

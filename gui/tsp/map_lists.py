"""The cards that show the target and the sources, and offer ways to change them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from antomata.gui.base.text import as_caption, as_markup, tr
from antomata.gui.base.theme import source as source_ink
from antomata.gui.base.theme import theme
from antomata.gui.tsp.canvas.thumbnail import thumbnail
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.intake import Intake
from antomata.gui.tsp.titles import about_map
from antomata.gui.widgets.controls import Button, Card, IconButton, Label, column, describe, row
from antomata.gui.widgets.drops import accept_drag, paths_in
from antomata.models.tsp.editing.setups import keeping, without_source
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io.resolve import source_names
from antomata.models.tsp.io.shelf import shelved
from antomata.models.tsp.snapshot import SourceView

Entry = tuple[str, str, Callable[[], object]]
"""A menu entry's text, its tip and what it does."""


def _menu_button(text: str, tip: str, entries: Sequence[Entry]) -> Button:
    button = Button(text, tip)
    button.setProperty("role", "small menu")
    menu = QMenu(button, toolTipsVisible=True)
    for title, entry_tip, act in entries:
        menu.addAction(title, act).setToolTip(as_markup(entry_tip))
    button.setMenu(menu)
    return button


def _ways_in(intake: Intake, as_source: bool) -> list[Entry]:
    return [
        (
            tr("Open a file…"),
            tr("TSPLIB, CSV, text or a workbook"),
            partial(intake.ask_for_files, as_source),
        ),
        (
            tr("Paste cities"),
            tr("A table copied from a spreadsheet"),
            partial(intake.paste_clipboard, as_source),
        ),
        (
            tr("Generate…"),
            tr("Uniform, clusters, a grid or a circle"),
            partial(intake.generate, as_source),
        ),
    ]


class MapButton(QToolButton):
    """A map's thumbnail, name and one line about it."""

    def __init__(self, action: Callable[[], object]) -> None:
        super().__init__()
        self._shown: tuple[CityMap, Tour | None, str] | None = None
        self._about = ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clicked.connect(action)
        self._picture = QPixmap()
        self._draw_picture()
        theme.changed.connect(self._draw_picture)

    def show_map(self, city_map: CityMap, tour: Tour | None, ink: str, about: str) -> None:
        if (
            self._shown
            and self._shown[0] is city_map
            and (self._shown[2], self._about) == (ink, about)
        ):
            return
        self._shown, self._about = (city_map, tour, ink), about
        tip = tr(
            "{name}: {cities:,} cities. Click for a preview and settings.",
            name=city_map.name,
            cities=len(city_map),
        )
        describe(self, city_map.name, tip)
        self._draw_picture()

    @property
    def _picture_size(self) -> QSize:
        return QSize(round(4.8 * theme.text_size), round(2.9 * theme.text_size))

    def _draw_picture(self) -> None:
        self.setFixedHeight(self._picture_size.height() + 4)
        if self._shown:
            self._picture = thumbnail(*self._shown, self._picture_size, self.devicePixelRatio())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._shown:
            return
        left = self._picture_size.width() + 9
        lines = (
            (self._shown[0].name, theme.font(bold=True), "text", -3),
            (self._about, theme.font(0.88), "muted", theme.text_size),
        )
        with QPainter(self) as painter:
            painter.drawPixmap(2, 2, self._picture)
            for text, font, ink, drop in lines:
                painter.setFont(font)
                painter.setPen(theme.colour(ink))
                fitted = painter.fontMetrics().elidedText(
                    text, Qt.TextElideMode.ElideRight, self.width() - left
                )
                painter.drawText(left, self.height() // 2 + drop, fitted)


class TargetCard(Card):
    def __init__(self, intake: Intake, keep: Callable[[], object]) -> None:
        ready_made: list[Entry] = [
            (
                tr("80 cities of the United States"),
                tr("Large ones that lie well apart, from GeoNames"),
                partial(intake.open_bundled, "us80"),
            ),
            (
                tr("532 cities of the United States"),
                tr("The largest, from GeoNames"),
                partial(intake.open_bundled, "us532"),
            ),
            (
                tr("Fetch att532"),
                tr("Download the paper's own map from TSPLIB's site"),
                intake.fetch_att532,
            ),
        ]
        self.change = _menu_button(
            tr("Replace"),
            tr("Choose another map to solve"),
            [*_ways_in(intake, False), *ready_made],
        )
        self.places = self.change.menu().addAction(
            tr("Coordinates for this table…"), intake.ask_places
        )
        self.map = MapButton(partial(intake.adjust, None))
        self.keep = Button(
            tr("Keep as a source"),
            tr("Add this map, with the tour on show, to the sources"),
            keep,
            "plus",
        )
        self.rules = Button(
            tr("Start and end…"),
            tr("Choose the first and the last stop, and legs that must be driven"),
            intake.ask_rules,
        )
        self.rules.setProperty("role", "small")
        self.change.menu().addSeparator()
        self.change.menu().addAction(self.rules.text(), intake.ask_rules)
        self.keep.setEnabled(False)
        self.keep.setProperty("role", "small")
        super().__init__(
            row(Label(tr("Target"), "heading"), None, self.change), self.map, self.rules, self.keep
        )

    def show_target(self, target: CityMap, is_solved: bool, is_own: bool) -> None:
        self.map.show_map(target, None, "muted", about_map(target))
        self.keep.setEnabled(is_solved)
        self.rules.setVisible(is_own)
        self.places.setVisible(target.matrix is not None)


class _SourceRow(QWidget):
    def __init__(self, index: int, intake: Intake, remove: Callable[[], object]) -> None:
        super().__init__()
        self.map = MapButton(partial(intake.adjust, index))
        self.overlay = IconButton("eye", tr("Overlay"), tr("Lay this source over the target"))
        self.overlay.setCheckable(True)
        self.remove = IconButton("trash", tr("Remove"), tr("Remove this source"), remove)
        self.setLayout(row(self.map, self.overlay, self.remove, gap=0))


class SourceCard(Card):
    """Files and text that are dropped on it become sources."""

    overlay_changed = Signal()

    def __init__(self, intake: Intake, history: UndoHistory) -> None:
        related: Entry = (
            tr("Related map…"),
            tr("Shares a chosen part of the target's cities"),
            intake.relate,
        )
        self.add = _menu_button(
            tr("Add"), tr("Add a map that was solved before"), [related, *_ways_in(intake, True)]
        )
        self.shelf = self.add.menu().addMenu(tr("Kept earlier"))
        self.shelf.aboutToShow.connect(self._list_shelf)
        self.add.menu().addSeparator()
        self.remove_all = self.add.menu().addAction(tr("Remove all sources"), self._remove_all)
        self._none = Label(
            tr("With no source, nothing is transferred. Add one, or drop a file here."),
            "muted",
            wrap=True,
        )
        self._list = column(gap=0)
        super().__init__(
            row(Label(tr("Sources"), "heading"), None, self.add), self._list, self._none
        )
        self._intake, self._history = intake, history
        self.rows: list[_SourceRow] = []
        self._names: list[str] = []
        self.setAcceptDrops(True)

    @property
    def overlaid(self) -> list[int]:
        return [at for at, each in enumerate(self.rows) if each.overlay.isChecked()]

    def show_sources(self, sources: Sequence[SourceView]) -> None:
        overlaid = [self._names[at] for at in self.overlaid]
        self._names = [source.name for source in sources]
        while len(self.rows) > len(sources):
            self.rows[-1].hide()
            self.rows.pop().deleteLater()
        for at in range(len(self.rows), len(sources)):
            self.rows.append(_SourceRow(at, self._intake, partial(self._remove, at)))
            self.rows[at].overlay.clicked.connect(self.overlay_changed)
            self._list.addWidget(self.rows[at])
            row_buttons = self.rows[at].map, self.rows[at].overlay, self.rows[at].remove
            for pair in pairwise((self.rows[at - 1].remove if at else self.add, *row_buttons)):
                self.setTabOrder(*pair)
        for at, (each, source) in enumerate(zip(self.rows, sources, strict=True)):
            about = tr("{share:.0%} overlap", share=source.overlap)
            each.map.show_map(source.city_map, source.tour, source_ink(at), about)
            each.overlay.setAccessibleName(tr("Overlay {name}", name=source.name))
            each.remove.setAccessibleName(tr("Remove {name}", name=source.name))
            each.overlay.setChecked(source.name in overlaid)
        self._none.setVisible(not sources)
        self.remove_all.setEnabled(bool(sources))

    def _list_shelf(self) -> None:
        self.shelf.clear()
        for path in shelved():
            add = partial(self._intake.open_files, [path], as_source=True)
            self.shelf.addAction(as_caption(path.stem), add)
        if self.shelf.isEmpty():
            self.shelf.addAction(tr("Nothing yet")).setEnabled(False)

    def _remove_all(self) -> None:
        self._history.apply(keeping(self._history.settings, []))

    def _remove(self, index: int) -> None:
        """Remove a source by name, since the list on show may be one change behind the settings."""
        settings = self._history.settings
        names = source_names(settings.sources)
        if self._names[index] in names:
            self._history.apply(without_source(settings, names.index(self._names[index])))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_drag(event)

    def dropEvent(self, event: QDropEvent) -> None:
        data = event.mimeData()
        if paths := paths_in(data):
            self._intake.open_files(paths, as_source=True)
        else:
            self._intake.paste(data.text(), as_source=True)

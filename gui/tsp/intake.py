"""Every way in which a map enters the experiment. What cannot be read changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from antomata.gui.base.task import Task
from antomata.gui.base.text import tr
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.tsp.history import UndoHistory
from antomata.gui.tsp.map_columns import MapColumns
from antomata.gui.tsp.map_dialog import MapDialog
from antomata.gui.tsp.rules_dialog import RulesDialog
from antomata.gui.widgets.dialogs import MAP_FILES, ask_open_paths
from antomata.models.core.errors import InputError
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.text import Message
from antomata.models.core.work import Progress
from antomata.models.tabular.columns import UnclearColumns
from antomata.models.tsp.editing.opening import Read, keep_solved, read_opened
from antomata.models.tsp.editing.setups import (
    RELATED_OVERLAP,
    as_next_source,
    with_sources,
    with_target,
)
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.metrics import Tour
from antomata.models.tsp.io import download
from antomata.models.tsp.io.choice import DEFAULT_COUNT, MapChoice
from antomata.models.tsp.io.files import is_tour_file, map_name
from antomata.models.tsp.io.resolve import read_choice
from antomata.models.tsp.snapshot import TransferSnapshot


class Intake(QObject):
    opened = Signal(object)
    """The CityMap that is about to be the target."""

    def __init__(
        self, laboratory: LaboratoryTab[TransferExperiment, TransferSnapshot], history: UndoHistory
    ) -> None:
        super().__init__(laboratory)
        self._laboratory, self._history, self._notice = laboratory, history, laboratory.notice
        self._as_source = False
        self._wanted: list[MapChoice] = []
        self._tours: Sequence[Path] = ()
        self.task = Task(self)
        self.task.progressed.connect(self._notice.show_progress)
        self.task.finished.connect(self._take)
        self.task.failed.connect(self._refuse)
        self.task.ended.connect(self._notice.end_progress)
        self._notice.cancelled.connect(self.task.cancel)

    def ask_for_files(self, as_source: bool) -> None:
        filters = f"{tr('Maps')} ({MAP_FILES});;{tr('All files')} (*)"
        if paths := ask_open_paths(self._laboratory, tr("Open a map"), filters, several=as_source):
            self.open_files(paths, as_source)

    def open_files(self, paths: Sequence[Path], as_source: bool = False) -> None:
        """One map becomes the target, and several become sources. So does a map with a tour."""
        maps = [path.absolute() for path in paths if not is_tour_file(path)]
        tours = [path for path in paths if is_tour_file(path)]
        as_source = as_source or len(paths) > 1 or bool(tours)
        choices = [
            MapChoice(map=str(path), name=map_name(path) if as_source else "") for path in maps
        ]
        self._begin(choices, as_source, tours)

    def paste(self, text: str, as_source: bool = False) -> None:
        if text.strip():
            self._begin([MapChoice(name=tr("Pasted"), cities=text)], as_source)
        else:
            self._notice.show_error(InputError("Copy a table of cities first, and then paste it."))

    def paste_clipboard(self, as_source: bool) -> None:
        self.paste(QGuiApplication.clipboard().text(), as_source)

    def open_bundled(self, name: str) -> None:
        self._begin([MapChoice(map=BUNDLED + name)], as_source=False)

    def fetch_att532(self) -> None:
        def fetch(progress: Progress) -> Read:
            progress(Message("Fetching att532 from TSPLIB…"), 0.0)
            path = download.fetch_att532(download.ATT532_ADDRESS, download.ATT532_SHA256)
            choice = MapChoice(map=str(path))
            return [(choice, read_choice(choice, with_tour=False))]

        self._start(fetch, as_source=False)

    def ask_rules(self) -> None:
        if frame := self._laboratory.player.frame:
            dialog = RulesDialog(frame.settings.target, frame.snapshot.target, self._laboratory)
            dialog.chosen.connect(self._adjust_target)
            dialog.open()

    def ask_places(self) -> None:
        filters = f"{tr('Maps')} ({MAP_FILES});;{tr('All files')} (*)"
        for path in ask_open_paths(self._laboratory, tr("Coordinates for this table…"), filters):
            self._begin(
                [replace(self._history.settings.target, places=str(path.absolute()))], False
            )

    def keep_solved(self, target: CityMap, tour: Tour) -> None:
        self._start(lambda _: keep_solved(target, tour), as_source=True)

    def generate(self, as_source: bool) -> None:
        frame = self._laboratory.player.frame
        count = len(frame.snapshot.target) if as_source and frame else DEFAULT_COUNT
        self._design(MapChoice(generator="uniform", count=count), as_source)

    def relate(self) -> None:
        self._design(MapChoice(overlap=RELATED_OVERLAP), as_source=True)

    def adjust(self, source: int | None) -> None:
        """Show the settings of the target, or of a source."""
        settings = self._history.settings
        if source is not None and source >= len(settings.sources):
            return  # It has just been removed.
        choice = settings.target if source is None else settings.sources[source]
        self._open_dialog(
            choice,
            source,
            self._adjust_target if source is None else partial(self._adjust_source, source),
        )

    def _design(self, choice: MapChoice, as_source: bool) -> None:
        sources, self._as_source = self._history.settings.sources, as_source
        choice = as_next_source(sources, choice) if as_source else choice
        self._open_dialog(
            choice, len(sources) if as_source else None, lambda *read: self._take([read])
        )

    def _open_dialog(
        self, choice: MapChoice, source: int | None, then: Callable[[MapChoice, CityMap], None]
    ) -> None:
        dialog = MapDialog(self._history.settings, choice, source, self._laboratory)
        dialog.chosen.connect(then)
        dialog.open()

    def _adjust_target(self, choice: MapChoice, city_map: CityMap) -> None:
        self._set_target(choice, city_map, is_new=False)

    def _adjust_source(self, index: int, choice: MapChoice, _city_map: CityMap) -> None:
        sources = self._history.settings.sources
        self._history.apply({"sources": (*sources[:index], choice, *sources[index + 1 :])})

    def _begin(self, choices: list[MapChoice], as_source: bool, tours: Sequence[Path] = ()) -> None:
        frame = self._laboratory.player.frame
        self._wanted, self._tours = choices, tours
        target = frame.snapshot.target if frame else None
        self._start(partial(read_opened, choices, tours, target, as_source), as_source)

    def _start(self, work: Callable[[Progress], Read], as_source: bool) -> None:
        self._as_source = as_source
        self._notice.forget_message()
        self.task.start(work)

    def _take(self, read: Read) -> None:
        if self._as_source:
            self._history.apply(
                with_sources(self._history.settings, [choice for choice, _ in read])
            )
        else:
            self._set_target(*read[0], is_new=True)

    def _set_target(self, choice: MapChoice, city_map: CityMap, is_new: bool) -> None:
        values, notes = with_target(self._history.settings, choice, city_map, is_new)
        if not self._history.apply(values):
            return
        if values["target"] is choice and not self._laboratory.player.caught_up:
            self.opened.emit(city_map)
        if notes:
            self._notice.show_note(" ".join(map(tr, notes)))

    def _refuse(self, error: InputError) -> None:
        if not isinstance(error, UnclearColumns) or error.file not in [
            each.map for each in self._wanted
        ]:
            self._notice.show_error(error)
            return
        choice = next(choice for choice in self._wanted if choice.map == error.file)
        dialog = MapColumns(choice, error, self._laboratory)
        dialog.map_chosen.connect(self._read_again)
        dialog.open()

    def _read_again(self, choice: MapChoice) -> None:
        choices = [choice if each.map == choice.map else each for each in self._wanted]
        self._begin(choices, self._as_source, self._tours)

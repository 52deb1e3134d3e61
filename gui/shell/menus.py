"""The menu bar, which is also the list of keyboard shortcuts."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu, QMessageBox

from antomata.gui.base.preferences import preferences, remember
from antomata.gui.base.text import as_caption, tr
from antomata.gui.base.theme import theme
from antomata.gui.laboratory.animation import AnimationDialog
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.lessons.editor import LessonEditor
from antomata.gui.lessons.marking import MarkingDialog
from antomata.gui.shell.appearance import is_dark
from antomata.gui.shell.help import HelpDialog
from antomata.gui.shell.workspace import Workspace
from antomata.gui.widgets.dialogs import MAP_FILES, ask_folder, ask_open_paths
from antomata.models import VERSION
from antomata.models.core.registry import KINDS


def _export_animation(laboratory: LaboratoryTab[Any, Any]) -> None:
    AnimationDialog(laboratory).open()


def _make_lesson(laboratory: LaboratoryTab[Any, Any]) -> None:
    LessonEditor(laboratory.player.experiment, laboratory).open()


class Menus(QObject):
    def __init__(self, window: Workspace) -> None:
        super().__init__(window)
        self._window = window
        self._for_laboratories: list[QAction] = []
        self._for_work: list[QAction] = []
        """The actions that apply to the Experiments tab as well as to the laboratories."""
        self._theme = preferences().theme
        bar = window.menuBar()
        bar.clear()
        for title, fill in (
            (tr("&File"), self._fill_file),
            (tr("&Run"), self._fill_run),
            (tr("&View"), self._fill_view),
            (tr("&Help"), self._fill_help),
        ):
            menu = QMenu(title, bar)
            self.destroyed.connect(menu.deleteLater)
            bar.addMenu(menu)
            fill(menu)
        window.tabs.entered.connect(self._follow_tab)
        self._follow_tab()

    def _follow_tab(self) -> None:
        for action in self._for_laboratories:
            action.setEnabled(self._window.laboratory is not None)
        if laboratory := self._window.laboratory:
            for action, picture in zip(self._fills, laboratory.pictures.all, strict=False):
                action.setText(picture.name)
        for action in self._for_work:
            action.setEnabled(self._window.tab_name not in ("learn", "tuner"))

    def _add(self, menu: QMenu, text: str, keys: str, act: Callable[[], object]) -> QAction:
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(each) for each in keys.split()])
        action.triggered.connect(lambda: act())
        return action

    def _add_for_laboratory(
        self, menu: QMenu, text: str, keys: str, act: Callable[[LaboratoryTab[Any, Any]], object]
    ) -> None:
        def in_view() -> None:
            if self._window.laboratory:
                act(self._window.laboratory)

        self._for_laboratories.append(self._add(menu, text, keys, in_view))

    def _add_choices(
        self, menu: QMenu, titles: dict[str, str], chosen: str, choose: Callable[[str], None]
    ) -> None:
        group = QActionGroup(menu)
        for value, title in titles.items():
            action = group.addAction(self._add(menu, title, "", partial(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == chosen)

    def _fill_file(self, menu: QMenu) -> None:
        window = self._window
        self._add(menu, tr("&Open…"), "Ctrl+O", self._open)
        self._add(menu, tr("Open &results folder…"), "Ctrl+Shift+O", self._open_folder)
        self._recent = menu.addMenu(tr("Open r&ecent"))
        self._recent.aboutToShow.connect(self._list_recent)
        self._add(menu, tr("&Paste cities"), "Ctrl+V", self._paste)
        menu.addSeparator()
        self._for_work += [
            self._add(menu, tr("&Save experiment"), "Ctrl+S", partial(self._save, False)),
            self._add(menu, tr("Save experiment &as…"), "Ctrl+Shift+S", partial(self._save, True)),
        ]
        self._add_for_laboratory(menu, tr("Export a&nimation…"), "Ctrl+G", _export_animation)
        menu.addSeparator()
        self._add_for_laboratory(menu, tr("New &method"), "Ctrl+N", self._new_method)
        self._add(menu, tr("&Load method…"), "", self._load_method)
        self._add_for_laboratory(menu, tr("Ma&ke a lesson…"), "", _make_lesson)
        self._add(menu, tr("Mark ans&wers…"), "", self._mark)
        menu.addSeparator()
        self._add(menu, tr("&Quit"), "Ctrl+Q", window.close)

    def _fill_run(self, menu: QMenu) -> None:
        add = partial(self._add_for_laboratory, menu)
        self._for_work.append(self._add(menu, tr("&Play or pause"), "F5", self._toggle))
        add(tr("Step &forward"), ". F7 PgDown", lambda lab: lab.player.step())
        add(tr("Step &back"), ", F6 PgUp", lambda lab: lab.player.back())
        add(tr("&Reset"), "Ctrl+R", lambda lab: lab.player.reset())
        add(
            tr("Go to the &end"),
            "Ctrl+End",
            lambda lab: lab.player.seek(lab.player.settings.length),
        )
        menu.addSeparator()
        add(tr("F&aster"), "]", lambda lab: lab.bar.speed.setValue(lab.bar.speed.value() + 1))
        add(tr("&Slower"), "[", lambda lab: lab.bar.speed.setValue(lab.bar.speed.value() - 1))

    def _fill_view(self, menu: QMenu) -> None:
        window = self._window
        for index in range(window.tabs.count()):
            show = partial(window.tabs.setCurrentIndex, index)
            self._add(menu, window.tabs.tabText(index), f"Ctrl+{index + 1}", show)
        menu.addSeparator()
        self.presentation = self._add(menu, tr("&Presentation mode"), "F11", lambda: None)
        self.presentation.setCheckable(True)
        self.presentation.setChecked(theme.presenting)
        self.presentation.toggled.connect(self._present)
        toggle = self._add(menu, tr("Show or hide the &settings"), "F9", self._toggle_settings)
        self._for_work.append(toggle)
        self._add_for_laboratory(
            menu, tr("Show or hide the &charts"), "F8", lambda lab: lab.toggle_charts()
        )
        fill = menu.addMenu(tr("&Fill the screen with"))
        self._fills = [
            self._add(fill, "", f"Alt+{at + 1}", partial(self._fill, at)) for at in range(3)
        ]
        self._for_laboratories += [fill.menuAction(), *self._fills]
        sizes = {
            "small": tr("Small"),
            "normal": tr("Normal"),
            "large": tr("Large"),
            "largest": tr("Largest"),
        }
        self._add_choices(menu.addMenu(tr("T&ype size")), sizes, theme.type_size, self._set_type)
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        self._add_choices(menu.addMenu(tr("&Theme")), themes, self._theme, self.set_theme)
        languages = {"system": tr("As the system"), "en": "English", "zh": "中文"}
        self._add_choices(
            menu.addMenu("&Language 语言"), languages, preferences().language, window.set_language
        )

    def _fill_help(self, menu: QMenu) -> None:
        self._add(menu, tr("&Methods, words and keys"), "F1", self._help)
        self._add(menu, tr("&About Antomata"), "", self._about)

    def set_theme(self, choice: Any) -> None:
        self._theme = choice
        remember(theme=choice)
        theme.apply(is_dark(choice), self.presentation.isChecked())

    def _set_type(self, size: str) -> None:
        remember(type_size=size)
        theme.type_size = size
        theme.apply(theme.dark, theme.presenting)

    def _fill(self, index: int) -> None:
        """Asked for the same picture again, it brings the others back."""
        if laboratory := self._window.laboratory:
            picture = laboratory.pictures.all[index]
            self.presentation.setChecked(True)
            laboratory.fill(None if laboratory.filled == picture else picture)

    def _help(self) -> None:
        HelpDialog(self._window, self._window.tab_name).show()

    def _present(self, presenting: bool) -> None:
        for name in set(KINDS) & set(self._window.tabs.built):
            self._window.tabs.built[name].fill(None)
        full, state = Qt.WindowState.WindowFullScreen, self._window.windowState()
        self._window.setWindowState(state | full if presenting else state & ~full)
        theme.apply(is_dark(self._theme), presenting)

    def _open(self) -> None:
        filters = [
            f"{tr('Experiments, lessons and maps')} (*.toml *.lesson *.answer {MAP_FILES})",
            f"{tr('Experiments')} (*.toml)",
            f"{tr('All files')} (*)",
        ]
        if paths := ask_open_paths(self._window, tr("Open"), ";;".join(filters)):
            self._window.open_paths(paths)

    def _new_method(self, laboratory: LaboratoryTab[Any, Any]) -> None:
        self._window.own_methods.write_new(laboratory.player.settings.kind)

    def _load_method(self) -> None:
        for path in ask_open_paths(self._window, tr("Load method"), "Python (*.py)"):
            self._window.own_methods.load(path)

    def _mark(self) -> None:
        MarkingDialog(self._window).show()

    def _open_folder(self) -> None:
        if folder := ask_folder(self._window, tr("Open results folder")):
            self._window.open_paths([folder])

    def _list_recent(self) -> None:
        self._recent.clear()
        for name in preferences().recent:
            open_it = partial(self._window.open_paths, [Path(name)])
            self._add(self._recent, as_caption(name), "", open_it)
        if self._recent.isEmpty():
            self._recent.addAction(tr("Nothing yet")).setEnabled(False)

    def _paste(self) -> None:
        if data := QGuiApplication.clipboard().mimeData():
            self._window.take(data)

    def _save(self, anew: bool) -> None:
        self._window.commit_typing()
        document = self._window.document(self._window.tab_name)
        document.save_as() if anew else document.save()

    def _toggle(self) -> None:
        tab = self._window.show_tab(self._window.tab_name)
        (tab.player if self._window.laboratory else tab).toggle()

    def _toggle_settings(self) -> None:
        self._window.show_tab(self._window.tab_name).toggle_settings()

    def _about(self) -> None:
        paragraphs = [
            f"Antomata {VERSION}",
            tr("A laboratory for two ways of learning by trial and error. MIT licence."),
            "Liu Xiao, Mao Ning: New Continuous Action-set Learning Automaton.",
            "Wang Xue-song, Pan Jie, Cheng Yu-hu: Ant-Q Algorithm Based on Knowledge Transfer. "
            "Acta Electronica Sinica, 2011.",
            tr("The bundled map is made from GeoNames data (geonames.org), CC BY 4.0."),
        ]
        QMessageBox.about(self._window, tr("About Antomata"), "\n\n".join(paragraphs))

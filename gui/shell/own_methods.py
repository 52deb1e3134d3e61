"""Brings the user's methods into the tabs, and keeps each tab on their newest versions."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from antomata.gui.base.text import tr
from antomata.gui.laboratory.tab import LaboratoryTab
from antomata.gui.shell.method_files import MethodFiles, open_in_editor
from antomata.gui.shell.tabs import Tabs
from antomata.gui.widgets.dialogs import confirm
from antomata.gui.widgets.methods import MethodList
from antomata.gui.widgets.notice import Notice
from antomata.models.core.errors import InputError
from antomata.models.core.own.code import MethodCode, own_methods, with_newest_code
from antomata.models.core.own.loading import write_example
from antomata.models.core.registry import KINDS, laboratory_for
from antomata.models.core.settings.keys import with_values


class OwnMethods(QObject):
    def __init__(self, tabs: Tabs, document: Callable[[str], Any], window: QWidget) -> None:
        super().__init__(window)
        self._tabs, self._document, self._window = tabs, document, window
        self.notice = Notice(tabs)
        self.files = MethodFiles(self)
        self.files.loaded.connect(self._take_up)
        self.files.failed.connect(self.notice.show_error)
        self.files.progressed.connect(self.notice.show_progress)
        self.files.ended.connect(self.notice.end_progress)
        self.notice.cancelled.connect(self.files.cancel)

    def write_new(self, kind: str) -> None:
        try:
            path = write_example(kind)
        except InputError as error:
            self.notice.show_error(error)
            return
        self.files.load(path)
        open_in_editor(path)

    def load(self, path: Path) -> None:
        question = tr(
            "Loading {name} runs its code on this computer, now and whenever it is saved. Load it?",
            name=path.name,
        )
        if confirm(self._window, question):
            self.files.load(path)

    def _take_up(self, codes: list[MethodCode], is_wanted: bool) -> None:
        self.notice.dismiss()
        if is_wanted:
            self._tabs.show_tab(codes[0].kind)
            self.notice.show_note(tr("Edit and save {path} to run it anew.", path=codes[0].path))
        for name, tab in self._tabs.built.items():
            if name in KINDS:
                self._renew(tab, [code for code in codes if is_wanted and code.kind == name])
            elif name == "experiments":
                document = self._document(name)
                document.edit(with_newest_code(document.experiment))
                tab.setup.show_document()
                tab.show_status()
        for methods in self._tabs.findChildren(MethodList):
            methods.refresh()

    def _renew(self, tab: LaboratoryTab[Any, Any], wanted: list[MethodCode]) -> None:
        before = tab.player.experiment
        after = with_newest_code(before)
        used = {method.name for method in after.methods}
        added = [
            laboratory_for(each.kind).own_type(each)() for each in wanted if each.name not in used
        ]
        try:
            after = with_values(after, {after.methods_key: (*after.methods, *added)})
        except InputError as error:
            self.notice.show_error(error)
        if after != before or (tab.player.frame is None and own_methods(after)):
            tab.player.rerun(after)

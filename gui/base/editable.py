"""Settings that forms show and change."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal

from antomata.models.core.settings import Settings
from antomata.models.core.settings.keys import with_values


class Editable[S: Settings](QObject):
    """Holds frozen settings. A dialog uses it as it is; `Player` runs what it holds."""

    settings_changed = Signal()
    failed = Signal(object)
    """An InputError that came to light only after `change` had returned."""

    def __init__(self, settings: S, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings

    def change(self, values: Mapping[str, Any]) -> None:
        """Set values, or whole tables, by dotted key. An InputError changes nothing."""
        self.replace(with_values(self.settings, values))

    def replace(self, settings: S) -> None:
        # Equal settings are taken too, since they may hold files that these have not read.
        before, self.settings = self.settings, settings
        if settings is not before and settings != before:
            self.settings_changed.emit()

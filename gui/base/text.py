"""Translation, and keeping the user's text from being read as markup."""

import html

from PySide6.QtCore import QCoreApplication, QLocale

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message, mark

CONTEXT = "antomata"


def tr(text: str | Message | InputError, /, **values: object) -> str:
    """`text` in the window's language, with `values` put into its `{placeholders}`."""
    if not isinstance(text, str):
        return text.render(tr)
    translated = QCoreApplication.translate(CONTEXT, text) if text else ""
    return translated.format(**values) if values else translated


def language() -> str:
    """Return the code of the window's language, such as "zh"."""
    return QLocale().name().partition("_")[0]


def as_markup(text: str) -> str:
    """Escape text for tooltips and pyqtgraph's labels, which would take it for HTML."""
    return "<span>" + html.escape(text).replace("\n", "<br>") + "</span>"


def as_caption(text: str) -> str:
    """Escape text for buttons, tabs and menus, which take & to mark a shortcut."""
    return text.replace("&", "&&")


_PLAIN_LABELS = (
    mark("No help (NTAQ)"),
    mark("One source (SSKT-AQ)"),
    mark("Four sources (MSKT-AQ)"),
)
"""The labels that presets and lessons give their methods."""


def method_names(experiment: Experiment) -> list[str]:
    """Each method's name for legends and tables. The user's own labels are not translated."""
    names = (
        label if method.label else label.replace(method.title, tr(method.title))
        for method, label in zip(experiment.methods, experiment.labels, strict=True)
    )
    return [tr(name) if name in _PLAIN_LABELS else name for name in names]

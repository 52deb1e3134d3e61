"""Applying the preferred theme and language."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, Qt, QTranslator
from PySide6.QtGui import QGuiApplication

from antomata.resources import RESOURCES

_translators: list[QTranslator] = []


def is_dark(choice: str) -> bool:
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return system_is_dark if choice == "system" else choice == "dark"


def apply_language(choice: str) -> None:
    """Texts made from now on are in this language."""
    while _translators:
        QCoreApplication.removeTranslator(_translators.pop())
    system_is_chinese = QLocale.system().language() == QLocale.Language.Chinese
    is_chinese = system_is_chinese if choice == "system" else choice == "zh"
    QLocale.setDefault(QLocale("zh_CN" if is_chinese else "en_GB"))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("antomata", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if is_chinese and translator.load(f"{name}_zh_CN", folder):
            QCoreApplication.installTranslator(translator)
            _translators.append(translator)

from string import Formatter

from antomata.gui.base.text import tr
from antomata.gui.shell.appearance import apply_language
from tools.translations import source_texts, translations


def fields(template):
    return sorted(part[1:] for part in Formatter().parse(template) if part[1])


def test_every_text_has_a_translation_with_the_same_fields():
    known = translations()
    assert [text for text in source_texts() if not known.get(text)] == []
    assert [text for text, chinese in known.items() if fields(text) != fields(chinese)] == []


def test_the_compiled_catalogue_is_that_of_the_source():
    apply_language("zh")
    shown = {text: tr(text) for text in translations()}
    apply_language("en")
    assert shown == translations()


def test_changing_the_language_keeps_the_work(laboratory, live_change, window, settle, qtbot):
    laboratory.player.change(live_change)
    laboratory.player.seek(12)
    work = settle(laboratory).experiment
    window.set_language("zh")
    qtbot.waitUntil(lambda: window.laboratory is not None, timeout=60_000)
    assert window.laboratory.bar.play.text().strip() == "播放"
    assert settle(window.laboratory).step == 12
    for language in ("en", "zh", "en"):  # Faster than the tabs can be built.
        window.set_language(language)
        qtbot.wait(30)
    assert settle(window.show_tab(work.kind)).experiment == work
    assert window.isWindowModified()


def test_a_hidden_laboratory_keeps_its_run_through_changes_of_language(
    laboratory, live_change, window, settle
):
    kind = window.tab_name
    laboratory.player.seek(laboratory.player.settings.length)
    laboratory.player.change(live_change)
    laboratory.player.seek(12)
    ghost = settle(laboratory).ghost
    window.show_tab("learn")
    for language in ("zh", "en"):
        window.set_language(language)
        window.show_tab(kind)
        window.show_tab("learn")
    frame = settle(window.show_tab(kind))
    assert frame.step == 12
    assert frame.ghost is ghost is not None


def test_a_change_of_the_maps_can_be_undone_after_a_change_of_language(window, settle):
    laboratory = window.show_tab("transfer")
    sources = settle(laboratory).settings.sources
    laboratory.history.apply({"sources": sources[:1]})
    settle(laboratory)
    window.set_language("en")
    window.show_tab("transfer").history.undo()
    assert settle(window.laboratory).settings.sources == sources

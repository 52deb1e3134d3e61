import pytest

from antomata.gui.shell.help import HelpDialog, help_pages, key_list
from antomata.gui.widgets.prose import Prose
from antomata.models.core.registry import KINDS, laboratory_for


@pytest.mark.parametrize("code", ["en", "zh"])
def test_every_method_has_a_card_with_its_rule_and_source_and_every_formula_is_typeset(
    code, tmp_path
):
    pages = help_pages(code)
    methods = [name for kind in KINDS for name in laboratory_for(kind).methods]
    assert set(pages) == {*methods, "glossary", "keys"}
    for name in methods:
        assert pages[name].count("\n## ") == 2
        assert "$" not in Prose(pages[name], tmp_path).text()


def test_help_opens_on_the_laboratory_in_view_and_lists_the_menus_keys(window):
    dialog = HelpDialog(window, "transfer")
    assert dialog.topics.currentItem().text() == "NTAQ"
    assert "- Step forward: `.` `F7` `PgDown`" in key_list(window.menuBar()).splitlines()


def test_prices_and_code_are_not_mathematics(tmp_path):
    text = Prose("From $5 to $10, `$x$`, and $y^2$.", tmp_path).text()
    assert "From $5 to $10" in text and "$x$" in text and text.count("<img") == 1

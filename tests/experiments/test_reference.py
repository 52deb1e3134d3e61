"""docs/commands.md against the program."""

import re
from pathlib import Path

import pytest

from antomata.models.core.registry import KINDS, laboratory_for
from antomata.models.core.settings import parameters
from antomata.models.experiments.plan.points import make_plan
from antomata.models.experiments.store.files import parse_experiment

PAGE = (Path(__file__).parents[2] / "docs" / "commands.md").read_text("utf-8")


def test_the_examples_are_experiments():
    examples = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
    assert [make_plan(parse_experiment(each)).experiment.kind for each in examples] == list(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_every_method_and_setting_is_listed(kind):
    experiment = laboratory_for(kind).experiment_type
    methods = laboratory_for(experiment.kind).methods
    names = {name for each in (experiment, *methods.values()) for name in parameters(each)}
    assert not [name for name in {*methods, *names} if f"`{name}`" not in PAGE]

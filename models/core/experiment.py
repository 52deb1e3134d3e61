"""What the experiments of all laboratories have in common."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, ClassVar, Self

from antomata.models.core.errors import InputError, at_key, suggestion
from antomata.models.core.inputs import is_users_file, with_inputs
from antomata.models.core.results import Measure
from antomata.models.core.settings import Method, Settings, setting
from antomata.models.core.settings.keys import leaves, value_at, with_values

PROBLEM = "problem"
"""The key of the axis along which an experiment's problems lie."""


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names, with a number after each that has come before."""
    seen: Counter[str] = Counter()
    found: dict[str, None] = {}
    for base in names:
        name = base
        while name in found:
            seen[base] += 1
            name = f"{base} ({seen[base] + 1})"
        found[name] = None
    return tuple(found)


@dataclass(frozen=True, kw_only=True)
class Edit(Settings):
    """A change of one setting during a run."""

    step: int = setting(0, "Step", "The change holds once this many steps are done.", minimum=0)
    key: str = setting("", "Setting", "Its dotted key, such as learners.1.expand_rate.")
    value: Any = setting(None, "Value", "Its new value.")


@dataclass(frozen=True, kw_only=True)
class Axis(Settings):
    """One swept parameter."""

    key: str = setting("", "Setting", "Its dotted key, such as learners.1.expand_rate.")
    values: tuple[Any, ...] = setting((), "Values", "The values to try.")
    baseline: Any = setting(None, "Baseline", "The value that the others are tested against.")


@dataclass(frozen=True, kw_only=True)
class Experiment(Settings, ABC):
    """Everything that decides a result. Run k depends on the seed and k, never on other runs."""

    is_constant: ClassVar[bool] = True
    """A host sends it only once."""
    kind: ClassVar[str]
    methods_key: ClassVar[str]
    """The field that lists the methods."""
    length_key: ClassVar[str]
    """The field that says how long a run is."""
    instant_keys: ClassVar[tuple[str, ...]] = ()
    """The live settings whose change shows without a further step."""

    title: str = setting("", "Title", "A name for the experiment.", show="never")
    description: str = setting("", "Description", "What it is for.", show="never")
    seed: int = setting(
        1, "Seed", "The same seed gives the same run.", minimum=0, maximum=2**63 - 1, show="never"
    )
    runs: int = setting(
        1,
        "Runs",
        "Independent repeats, each with its own random stream.",
        minimum=1,
        maximum=10_000,
    )
    first_run: int = setting(
        1, "First run", "The number of the first run.", minimum=1, maximum=10**9, show="never"
    )
    baseline: str = setting(
        "", "Baseline", "The method that the others are tested against.", show="never"
    )
    within: float = setting(
        0.05,
        "Target",
        "The gap or regret that counts as reaching the target.",
        minimum=0,
        show="never",
    )
    tuning: int = setting(
        0,
        "Tuning trials",
        "How many settings of each method to try first.",
        minimum=0,
        maximum=1000,
        show="never",
    )
    tuned: bool = setting(
        False, "Tuned", "Whether the settings are the outcome of that.", show="never"
    )
    imported: str = setting(
        "", "Other results", "A table of runs that were made elsewhere.", path=True, show="never"
    )
    edits: tuple[Edit, ...] = ()
    sweep: tuple[Axis, ...] = ()

    @property
    def length(self) -> int:
        """How many steps a run takes."""
        return getattr(self, self.length_key)

    @property
    @abstractmethod
    def measures(self) -> tuple[Measure, ...]:
        """What is measured of each method's runs. The first is the headline."""

    @property
    def problem_set(self) -> dict[str, dict[str, Any]]:
        """For each of the `problems` by name, the changes that lead to it."""
        return {}

    def is_problem_key(self, key: str) -> bool:
        """Say whether another value of this setting makes another problem."""
        return key in (PROBLEM, "seed")

    @property
    def axes(self) -> tuple[Axis, ...]:
        """All that varies between the points: the problems, and then the sweep."""
        names = tuple(self.problem_set)
        return (Axis(key=PROBLEM, values=names), *self.sweep) if names else self.sweep

    @property
    def is_comparison(self) -> bool:
        """Whether the methods are compared across problems."""
        return any(self.is_problem_key(axis.key) for axis in self.axes)

    def for_comparing(self) -> Self:
        """Return this point of a comparison, set to record what that needs."""
        return self

    @property
    def shows_costs(self) -> bool:
        """Only then are times among the results, which otherwise repeat exactly."""
        return bool(self.problem_set)

    def warm_up_experiment(self) -> Self:
        """Return an experiment that takes no time, and uses every kernel that this one uses."""
        return with_values(self, {self.length_key: 1, "runs": 1, "edits": (), "sweep": ()})

    def later_kernels_experiment(self) -> Self | None:
        """Return a part of the warm-up that a second core can compile, since it comes last."""
        last = {self.methods_key: self.methods[-1:], "baseline": ""}
        return with_values(self, last) if len(self.methods) > 1 else None

    @property
    def methods(self) -> tuple[Method, ...]:
        return getattr(self, self.methods_key)

    @property
    def labels(self) -> tuple[str, ...]:
        """A distinct name for each method."""
        return distinct(method.label or method.title for method in self.methods)

    @property
    def baseline_position(self) -> int | None:
        """The position of the method that `baseline` names by its label or its name, if any."""
        if self.baseline in self.labels:
            return self.labels.index(self.baseline)
        wanted = self.baseline.strip().lower()
        names = (*enumerate(self.labels), *enumerate(method.name for method in self.methods))
        return next((position for position, name in names if name.lower() == wanted), None)

    def with_known_baseline(self) -> Self:
        """Return a copy without the baseline, if that method has been taken out."""
        is_gone = self.baseline and self.baseline_position is None
        return replace(self, baseline="") if is_gone else self

    @property
    def run_numbers(self) -> range:
        return range(self.first_run, self.first_run + self.runs)

    def input_files(self) -> dict[str, list[str]]:
        """Return the user's files that a run reads, each with the names of its companions.

        A companion is a file beside another that is read with it, if it exists.
        """
        paths = (value for _, parameter, value in leaves(self) if parameter.path)
        return {path: [] for path in paths if is_users_file(path)}

    def holding_inputs(self) -> Self:
        """Read the files that have not been read yet, and return a copy that holds them."""
        return with_inputs(self, self.input_files())

    def at(self, step: int) -> Self:
        """The settings in force once `step` steps are done, with no edits left in them."""
        if not self.edits:
            return self
        values = {edit.key: edit.value for edit in self._edits_in_order() if edit.step <= step}
        return with_values(replace(self, edits=()), values)

    def edited(self, step: int, values: Mapping[str, Any]) -> Self:
        """The same past, with live `values` changed once `step` steps are done, and no more."""
        changed = with_values(self.at(step), values)
        past = [edit for edit in self.edits if edit.step < step]
        past += [edit for edit in self.edits if edit.step == step and edit.key not in values]
        new = [Edit(step=step, key=key, value=value_at(changed, key)) for key in values]
        # `replace` would check every past edit again, and dragging a curve makes hundreds.
        result = copy(self)
        object.__setattr__(result, "edits", (*past, *new))
        return result

    @property
    def live_keys(self) -> list[str]:
        """The settings that can change during a run."""
        return [key for key, parameter, _ in leaves(self) if parameter.live]

    def check(self) -> None:
        """Subclasses extend this."""
        if not self.methods:
            raise InputError("Choose at least one method.").at(self.methods_key)
        if self.edits:
            self._check_edits()

    def _edits_in_order(self) -> list[Edit]:
        return sorted(self.edits, key=lambda edit: edit.step)

    def _check_edits(self) -> None:
        settings = replace(self, edits=())
        live = settings.live_keys
        for number, edit in enumerate(self.edits, 1):
            if edit.key not in live:
                raise InputError(
                    '"{key}" is not a setting that can change during a run. {hint}',
                    key=edit.key,
                    hint=suggestion(edit.key, live),
                ).at(f"edits.{number}.key")
        for step, edits in groupby(self._edits_in_order(), lambda edit: edit.step):
            with at_key(f"edits (step {step})"):
                settings = with_values(settings, {edit.key: edit.value for edit in edits})

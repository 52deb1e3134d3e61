"""`antomata.Tuner`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from antomata.display import as_text
from antomata.models.core.errors import InputError
from antomata.models.tuner.adviser import Advice, Trial
from antomata.models.tuner.space import Range
from antomata.models.tuner.study import Design, TuningStudy
from antomata.models.tuner.words import sentences
from antomata.options import File


class Tuner:
    """Finds the best setting of one to six parameters from few, noisy trials.

    Args:
        parameters: The range of each by name, as (low, high), (low, high, "int") or
            (low, high, "log").
        minimize: Whether less is better.
        binary: Whether results are yes or no.
        seed: The same seed and results give the same suggestions.
        out: A folder that gets every trial at once. If it holds this study, that is resumed.

    Example:
        >>> tuner = antomata.Tuner({"rate": (0.0, 10.0)})
        >>> for _ in range(20):
        ...     setting = tuner.ask()
        ...     tuner.tell(setting, -abs(setting["rate"] - 3))
        >>> round(tuner.best["rate"])
        3
    """

    def __init__(
        self,
        parameters: Mapping[str, Sequence[Any]],
        *,
        minimize: bool = False,
        binary: bool = False,
        seed: int = 1,
        out: File | None = None,
    ) -> None:
        try:
            ranges = tuple(str(Range(name, *ends)) for name, ends in parameters.items())
        except TypeError, AttributeError:
            raise InputError('Give the parameters as {{"name": (low, high)}}.') from None
        design = Design(parameters=ranges, minimize=minimize, binary=binary, seed=seed)
        self._study = TuningStudy(design, Path(out) if out else None)

    def ask(self) -> dict[str, float]:
        """Return a setting to try. Several may be asked for before any result is told."""
        return self._study.ask()

    def tell(self, setting: Mapping[str, float], result: float | None) -> None:
        """Record a trial, whether it was asked for or not. None says that it failed."""
        self._study.add(self._study.trial(setting, result))

    @property
    def trials(self) -> list[Trial]:
        """Each trial's `setting`, `result` and `error`."""
        return list(self._study.trials)

    @property
    def advice(self) -> Advice:
        """The best `setting`, its `value` from `low` to `high`, and whether that `is_clear`."""
        if not (adviser := self._study.adviser()):
            raise InputError("No trial has a result yet.")
        return adviser.advice

    @property
    def best(self) -> dict[str, float]:
        """The recommended setting. It is the top of the model, and need not have been tried."""
        return self.advice.setting

    def __repr__(self) -> str:
        adviser = self._study.adviser()
        told = sentences(adviser.advice, self._study.design.binary) if adviser else []
        return as_text([f"Trials: {len(self._study.trials):,}", *told])

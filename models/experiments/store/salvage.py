"""What is left of an experiment when one of its files can no longer be read."""

from contextlib import suppress
from pathlib import Path

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import BUNDLED
from antomata.models.core.registry import laboratory_for
from antomata.models.core.settings.keys import leaves, with_values


def _files(experiment: Experiment) -> dict[str, Path]:
    """The user's files, by the key that names each."""
    return {
        key: Path(value)
        for key, parameter, value in leaves(experiment)
        if parameter.path and value and not value.startswith(BUNDLED)
    }


def missing_files(experiment: Experiment) -> list[Path]:
    """The files that the experiment names, and does not sweep, which do not exist."""
    swept = {axis.key for axis in experiment.sweep}
    files = (file for key, file in _files(experiment).items() if key not in swept)
    return [file for file in dict.fromkeys(files) if not file.is_file()]


def without_file(experiment: Experiment, file: Path) -> Experiment | None:
    """The experiment without the sources in `file`, and with a stand-in for a target or a curve.

    Gives None if the experiment does not read that file, or cannot do without it.
    """
    if keys := [key for key, path in _files(experiment).items() if path == file]:
        with suppress(InputError):
            values = laboratory_for(experiment.kind).without_files(experiment, keys)
            return with_values(experiment, values)
    return None

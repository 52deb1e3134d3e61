"""What is left of an experiment when one of its files can no longer be read."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from models.errors import InputError
from models.experiment import Experiment
from models.settings.keys import leaves, with_values


def without_file(experiment: Experiment, file: Path) -> Experiment | None:
    """The experiment without the sources in `file`, and with a stand-in for a target or a curve.

    Gives None if the experiment does not read that file, or cannot do without it.
    """
    keys = [
        key
        for key, parameter, value in leaves(experiment)
        if parameter.path and value and Path(value) == file
    ]
    if keys:
        with suppress(InputError):
            is_map = experiment.kind == "transfer"
            values = _without_maps(experiment, keys) if is_map else dict.fromkeys(keys, "")
            return with_values(experiment, values)
    return None


def _without_maps(experiment: Any, keys: list[str]) -> dict[str, Any]:
    from models.tsp.maps.choice import MapChoice
    from models.tsp.maps.setups import keeping

    kept = [at for at in range(len(experiment.sources)) if f"sources.{at + 1}.map" not in keys]
    values = keeping(experiment, kept)
    if "target.map" in keys:
        values["target"] = MapChoice(generator="uniform")
    return values

"""An experiment packed with the files that it reads, so that it can run somewhere else."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from antomata.models.core.experiment import Experiment
from antomata.models.core.inputs import Content, Input, with_inputs, with_paths
from antomata.models.core.storage import write_file
from antomata.models.experiments.plan.points import Plan
from antomata.models.experiments.store.files import format_experiment

_INPUTS = "inputs"


@dataclass(frozen=True)
class InputBundle:
    experiment: Experiment
    """The experiment, with paths that are relative to wherever the bundle is unpacked."""
    files: dict[str, Content | None]
    """The files that some run reads. A companion that was looked for in vain is None."""

    @cached_property
    def digests(self) -> dict[str, str]:
        return {name: content.digest for name, content in self.files.items() if content}

    @cached_property
    def name(self) -> str:
        """Two bundles have the same name only if they hold the same work."""
        work = f"{format_experiment(self.experiment)}{self.digests}"
        return Content.of(work.encode()).digest[:16]

    def unpack(self, folder: Path) -> None:
        """Write the files that `folder` lacks."""
        for name, content in self.files.items():
            if content and content.data is not None and not (folder / name).exists():
                write_file(folder / name, content.data)

    def supply(self, part: Experiment) -> Experiment:
        """Return a part of this bundle's experiment, holding the files that it reads."""
        return with_inputs(part, part.input_files(), lambda path: self.files[path.as_posix()])


def pack(plan: Plan) -> InputBundle:
    """Pack a plan that holds its inputs.

    Files keep their names, from which maps take theirs. Namesakes get folders of their own.
    """
    read = plan.input_files
    files: dict[str, Content | None] = {}
    homes: dict[str, list[str]] = {}

    def take(path: str) -> str:
        name = Path(path).name
        namesakes = homes.setdefault(name.partition(".")[0].casefold(), [])
        if path not in namesakes:
            namesakes.append(path)
        number = namesakes.index(path) + 1
        folder = _INPUTS if number == 1 else f"{_INPUTS}/{number}"
        if path in read:
            assert isinstance(path, Input)
            files.update({f"{folder}/{n}": path.contents.get(n) for n in [name, *read[path]]})
        return f"{folder}/{name}"

    return InputBundle(with_paths(plan.experiment, take), files)

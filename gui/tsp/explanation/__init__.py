"""What the last step of a transfer experiment did, in words and formulas."""

from antomata.gui.base.text import tr
from antomata.gui.tsp.explanation import ants, one_ant, stages
from antomata.gui.widgets.step_panel import Line, StepPanel
from antomata.models.tsp.experiment import Stage
from antomata.models.tsp.snapshot import TransferSnapshot
from antomata.models.tsp.solvers.ant_solver import AntSolver


class StepExplanation(StepPanel):
    def show_snapshot(
        self,
        snapshot: TransferSnapshot,
        method: int = 0,
        hurried: bool = False,
        asked: int | None = None,
    ) -> None:
        """Explain the method at position `method`, or its followed ant's odds at `asked`."""
        self.explain(explanation(snapshot, method, asked) if not hurried else [], hurried)


def explanation(snapshot: TransferSnapshot, method: int, asked: int | None = None) -> list[Line]:
    view = snapshot.methods[min(max(method, 0), len(snapshot.methods) - 1)]
    if view.ant and isinstance(view.solver, AntSolver):
        return one_ant.step(snapshot.target, view.ant, view.solver, asked)
    match snapshot.stage:
        case Stage.READY:
            return stages.ready(snapshot, view)
        case Stage.SIMILARITY:
            return stages.similarity(snapshot)
        case Stage.SELECTION:
            return stages.selection(snapshot, view)
        case Stage.SAMPLING:
            heading = tr(
                "Sampling {step} of {steps}", step=snapshot.step, steps=snapshot.sampling_steps - 2
            )
        case Stage.LEARNING if snapshot.settings.has_budget:
            heading = tr("{share}% of the budget", share=snapshot.iteration)
        case Stage.LEARNING:
            heading = tr("Iteration {iteration:,}", iteration=snapshot.iteration)
    return [Line(heading, "heading"), *ants.iteration(snapshot, view)]

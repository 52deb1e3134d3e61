"""One learner's last step in words and formulas."""

from antomata.gui.automata.canvas import number
from antomata.gui.automata.closeup import Closeup
from antomata.gui.automata.racers import Racer, reach
from antomata.gui.base.text import tr
from antomata.gui.widgets.controls import Card, Label
from antomata.gui.widgets.step_panel import Line, StepPanel
from antomata.models.automata.pictures import Region
from antomata.models.automata.snapshot import AutomataSnapshot


class StepCard(Card):
    def __init__(self) -> None:
        self.closeup, self.panel = Closeup(), StepPanel()
        self._heading = Label(tr("This step"), "heading", wrap=True)
        super().__init__(self._heading, self.closeup, self.panel)

    def show_step(self, snapshot: AutomataSnapshot, racer: Racer, hurried: bool) -> None:
        self._heading.setText(tr("This step: {learner}", learner=racer.name))
        self.closeup.show_step(
            None if hurried or snapshot.surface else racer, reach(snapshot), snapshot.binary
        )
        lines = step_lines(snapshot, racer, curve_known=True) if not hurried else opening(racer)
        if not (hurried or snapshot.step):
            hint = tr("Press Play to watch it learn, or Step to have one action explained.")
            lines.append(Line(hint, "muted"))
        self.panel.explain(lines, hurried)


def opening(racer: Racer) -> list[Line]:
    return [Line(tr(racer.view.learner.summary))]


def step_lines(snapshot: AutomataSnapshot, racer: Racer, curve_known: bool) -> list[Line]:
    """What was chosen, what came back, and which rule fired, in the first run."""
    last = racer.view.last
    if last is None:
        return opening(racer)
    low, high = snapshot.value_range
    values = {
        "x": number(last.turn.action, reach(snapshot)),
        "value": number(last.value, high - low),
        "answer": number(last.answer, high - low),
    }
    seen = []
    if snapshot.surface and isinstance(region := racer.view.picture, Region):
        second = snapshot.surface.second
        at = number(region.seconds[-1], second.high - second.low)
        seen = [Line(tr("The context was c = {c}.", c=at))] * second.is_context
        values["x"] += f", y = {at}" * (not second.is_context)
    if not snapshot.binary:
        answer = tr("x = {x} returned {answer}.", **values)
        hidden = tr(
            "Without noise it would have been {value}. On a scale from 0 to 1, r = {reward}.",
            reward=number(last.turn.reward, 1.0),
            **values,
        )
    else:
        answer = tr("x = {x} succeeded." if last.answer else "x = {x} failed.", **values)
        hidden = tr("Its chance was {chance:.0%}.", chance=last.value)
    told = last.explanation
    return [
        *seen,
        Line(tr(told.choice)),
        Line(f"{answer} {hidden}" if curve_known else answer),
        Line(tr(told.rule)),
        *(Line(formula, "formula") for formula in told.formulas),
    ]

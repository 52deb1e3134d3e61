"""What a summary says about one measure, in sentences."""

from collections import Counter, defaultdict
from itertools import groupby

from antomata.models.core.results import Measure
from antomata.models.core.text import Message, listed, mark, verbatim
from antomata.models.experiments.analysis.standings import THAN, Standings
from antomata.models.experiments.analysis.summary import Row, Summary, Verdict
from antomata.models.experiments.plan.names import assignment, method_title
from antomata.models.experiments.plan.spacing import axis_order, is_numeric

_MAX_STRETCHES = 6
_AT: dict[Verdict, str] = {
    "better": mark("better at {where}"),
    "worse": mark("worse at {where}"),
    "unclear": mark("unclear at {where}"),
}


def conclusions(summary: Summary, measure: Measure) -> list[Message]:
    if summary.experiment.is_comparison:
        return Standings(summary, measure).sentences()
    return [headline(summary, measure), *verdicts(summary, measure)]


def leading_row(summary: Summary, measure: Measure) -> Row:
    """Return the row that figures pass through at first. Across problems, no mean is the best."""
    is_comparison = summary.experiment.is_comparison
    return Standings(summary, measure).leading_row if is_comparison else summary.best(measure)


def headline(summary: Summary, measure: Measure) -> Message:
    """Name the best mean, if the measure has one."""
    if not measure.is_judged:
        return Message("This measure describes the runs. Neither more nor less of it is better.")
    best = summary.best(measure)
    mean = measure.format(best.estimates[measure.key].mean)
    return Message("Best mean: {mean} ({row}).", mean=mean, row=summary.title(best))


def verdicts(summary: Summary, measure: Measure) -> list[Message]:
    """Return a sentence for each method in a sweep, and otherwise one for each verdict."""
    experiment = summary.experiment
    baseline = summary.baseline.title(experiment)
    tested = [row for row in summary.rows.values() if row.verdict(measure)]
    if not experiment.axes:
        names = defaultdict(list)
        for row in tested:
            names[str(row.verdict(measure))].append(summary.title(row))
        return [
            Message(sentence, baseline=baseline, methods=listed(names[verdict]))
            for verdict, sentence in THAN.items()
            if verdict in names
        ]
    by_method = defaultdict(list)
    for row in tested:
        by_method[row.sample.method].append(row)
    return [
        Message(
            "{method} against {baseline}: {outcome}.",
            method=method_title(experiment, method),
            baseline=baseline,
            outcome=_outcome(summary, measure, rows),
        )
        for method, rows in sorted(by_method.items())
    ]


def tally(summary: Summary, measure: Measure) -> Message:
    """The verdicts of a sweep in one sentence, for where those of `verdicts` would be too many."""
    found = Counter((row.sample.method, row.verdict(measure)) for row in summary.rows.values())
    parts = [
        Message(
            "{method} {counts}",
            method=method_title(summary.experiment, method),
            counts="/".join(str(found[method, verdict]) for verdict in _AT),
        )
        for method in sorted({method for method, verdict in found if verdict})
    ]
    return Message(
        "Points better/worse/unclear against {baseline}: {methods}.",
        baseline=summary.baseline.title(summary.experiment),
        methods=listed(parts),
    )


def _outcome(summary: Summary, measure: Measure, rows: list[Row]) -> Message:
    """Where one method's rows are better, worse and unclear."""
    places = _stretches(summary, measure, rows[0].sample.method)
    found = [str(row.verdict(measure)) for row in rows]
    parts = []
    for verdict, phrase in _AT.items():
        if count := found.count(verdict):
            where = Message("{count:,} of {total:,} points", count=count, total=len(rows))
            if places:
                where = assignment(summary.experiment, 0, listed(places[verdict]))
            parts.append(Message(phrase, where=where))
    outcome = parts.pop()
    while parts:
        outcome = Message("{first}; {rest}", first=parts.pop(), rest=outcome)
    return outcome


def _stretches(summary: Summary, measure: Measure, method: int) -> dict[str, list[Message]]:
    """Group a sole swept setting's values by verdict, if they are few or in a few stretches."""
    if len(summary.experiment.axes) > 1:
        return {}
    axis = summary.experiment.axes[0]
    rows = [summary.rows.get((method, (at,))) for at in axis_order(axis)]
    places = defaultdict(list)
    for verdict, stretch in groupby(rows, lambda row: row and row.verdict(measure)):
        values = [row.values[0] for row in stretch if row and verdict]
        if len(values) > 2 and is_numeric(axis):
            places[str(verdict)].append(Message("{low} to {high}", low=values[0], high=values[-1]))
        else:
            places[str(verdict)] += map(verbatim, values)
    return places if sum(map(len, places.values())) <= _MAX_STRETCHES else {}

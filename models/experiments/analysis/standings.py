"""Methods compared across problems, as Demšar (2006) recommends: by ranks, and in pairs."""

from collections import defaultdict
from math import floor, log2
from typing import NamedTuple

import numpy as np
import scipy

from antomata.models.core.figures import Key
from antomata.models.core.palette import method_places
from antomata.models.core.registry import laboratory_for
from antomata.models.core.results import Floats, Measure, Outcome
from antomata.models.core.text import Message, listed, mark, verbatim
from antomata.models.experiments.analysis.columns import Translate, p_text
from antomata.models.experiments.analysis.statistics import (
    LEVEL,
    critical_difference,
    friedman,
    holm,
    rounded,
    signed_rank,
)
from antomata.models.experiments.analysis.summary import Row, Summary, Verdict
from antomata.models.experiments.plan.names import assignment, method_title

THAN = {
    "better": mark("Better than {baseline}: {methods}."),
    "worse": mark("Worse than {baseline}: {methods}."),
    "unclear": mark("Not shown to differ from {baseline}: {methods}."),
}


class Contender(NamedTuple):
    """A method, at one value of any swept setting, or a method from elsewhere."""

    key: Key
    name: str
    """Its method's name, or its label where that is needed to tell it from the others."""
    outcomes: dict[int, Outcome]
    """By the position of the problem, as `rows` is. Results from elsewhere have no rows."""
    rows: dict[int, Row]
    is_bound: bool = False


class Duel(NamedTuple):
    """One contender against the baseline, over the problems."""

    wins: int
    ties: int
    losses: int
    p: float
    """Of the signed-rank test, with Holm's correction."""
    verdict: Verdict

    @property
    def record(self) -> str:
        return f"{self.wins}/{self.ties}/{self.losses}"


class Standings:
    def __init__(self, summary: Summary, measure: Measure) -> None:
        self.summary, self.measure = summary, measure
        self.ranked_by = laboratory_for(summary.experiment.kind).scale_free(measure)
        plan = summary.results.plan
        names = {
            plan.problem_of(point): plan.problem_name(point)
            for point, _ in summary.results.by_point()
        }
        self.problems = list(names.values())
        contenders = _contenders(summary, {place: at for at, place in enumerate(names)})
        self.contenders = [
            each for each in contenders if np.isfinite(self._means(each, measure)).any()
        ]
        shape = len(self.contenders), len(names)
        self.means = np.reshape([self._means(each, measure) for each in self.contenders], shape).T
        self.racing = [at for at, each in enumerate(self.contenders) if not each.is_bound]
        """The positions of the contenders that are ranked."""
        scores = np.reshape(
            [self._means(each, self.ranked_by) for each in self.contenders], shape
        ).T
        scores = scores[np.isfinite(scores[:, self.racing]).all(axis=1)]
        self.overall = scores.mean(axis=0) if len(scores) else np.full(shape[0], np.nan)
        """Each contender's mean over the problems, of `ranked_by`."""
        self.counted = len(scores)
        """The number of problems on which all have results."""
        self.ranks: dict[int, float] = {}
        self.duels: dict[int, Duel] = {}
        self.friedman_p = np.nan
        self.baseline = self._baseline()
        if measure.is_judged and len(self.racing) > 1 and self.counted:
            self._test(rounded(np.nan_to_num(scores)) * (1 if measure.lower_is_better else -1))

    def _means(self, contender: Contender, measure: Measure) -> Floats:
        means = np.full(len(self.problems), np.nan)
        for at, outcome in contender.outcomes.items():
            means[at] = outcome.values[measure.key].mean()
        return means

    def _baseline(self) -> int:
        rows = ((at, row) for at in self.racing for row in self.contenders[at].rows.values())
        return next(
            (at for at, row in rows if self.summary.is_baseline(row)), min(self.racing, default=0)
        )

    def _test(self, losses: Floats) -> None:
        ranks = scipy.stats.rankdata(losses[:, self.racing], axis=1)
        self.ranks = dict(zip(self.racing, ranks.mean(axis=0).tolist(), strict=True))
        self.friedman_p = friedman(ranks)[1]
        gains = {
            at: losses[:, self.baseline] - losses[:, at]
            for at in self.racing
            if at != self.baseline
        }
        corrected = holm(np.array([signed_rank(each) for each in gains.values()]))
        for (at, gain), p in zip(gains.items(), corrected.tolist(), strict=True):
            is_ahead = np.sign(gain) @ scipy.stats.rankdata(np.abs(gain)) > 0
            verdict: Verdict = "unclear" if p >= LEVEL else "better" if is_ahead else "worse"
            self.duels[at] = Duel(
                int(sum(gain > 0)), int(sum(gain == 0)), int(sum(gain < 0)), p, verdict
            )

    @property
    def order(self) -> list[int]:
        """The ranked contenders, best first."""
        return sorted(self.ranks, key=self.ranks.__getitem__)

    @property
    def critical_difference(self) -> float:
        return critical_difference(len(self.ranks), self.counted)

    @property
    def leading_row(self) -> Row:
        """The best-ranked of our own contenders on the first problem."""
        rows = (row for at in self.order for row in self.contenders[at].rows.values())
        return next(rows, next(iter(self.summary.rows.values())))

    def is_best(self, problem: int, contender: int) -> bool:
        means = self.means[problem, self.racing]
        if not (self.measure.is_judged and contender in self.racing and np.isfinite(means).any()):
            return False
        best = (np.nanmin if self.measure.lower_is_better else np.nanmax)(means)
        return bool(np.isclose(self.means[problem, contender], best, rtol=1e-11, atol=0))

    def sentences(self) -> list[Message]:
        if not self.ranks:
            return [Message("Problems: {count:,}", count=len(self.problems))]
        first, titles = self.order[0], [each.key.label for each in self.contenders]
        leaders = listed([titles[at] for at in self.order if self.ranks[at] == self.ranks[first]])
        found = [
            Message(
                "Best mean rank on {count:,} problems: {method} ({rank:.2f}). Friedman's p {p}.",
                count=self.counted,
                method=leaders,
                rank=self.ranks[first],
                p=p_text(self.friedman_p)
                if self.friedman_p < 0.001
                else f"= {p_text(self.friedman_p)}",
            )
        ]
        for verdict, sentence in THAN.items():
            if names := [titles[at] for at, duel in self.duels.items() if duel.verdict == verdict]:
                found.append(
                    Message(sentence, baseline=titles[self.baseline], methods=listed(names))
                )
        if self.counted < (needed := problems_needed(len(self.duels))):
            found.append(Message("The paired tests need {needed} problems or more.", needed=needed))
        return found

    def table(self, tr: Translate = mark) -> tuple[list[str], list[list[str]]]:
        """Return headings and rows: a row of means for each problem, and then the statistics."""
        every = range(len(self.contenders))
        rows = [
            [name, *map(self.measure.format, means)]
            for name, means in zip(self.problems, self.means.tolist(), strict=True)
        ]
        mean = Message("Mean {measure}", measure=Message(self.ranked_by.title)).render(tr)
        rows.append(
            [
                tr("Mean") if self.ranked_by == self.measure else mean,
                *map(self.ranked_by.format, self.overall),
            ]
        )
        if self.ranks:
            duels = [self.duels.get(at) for at in every]
            rows += [
                [
                    tr("Mean rank"),
                    *(f"{self.ranks[at]:.2f}" if at in self.ranks else "" for at in every),
                ],
                [tr("Wins/ties/losses"), *(each.record if each else "" for each in duels)],
                [tr("p"), *(p_text(each.p) if each else "" for each in duels)],
            ]
            rows[-2][1 + self.baseline] = tr("baseline")
        return [tr("Problem"), *(each.key.label.render(tr) for each in self.contenders)], rows


def problems_needed(duels: int) -> int:
    """With fewer problems, even a method that wins them all cannot pass the signed-rank test."""
    return floor(log2(2 * duels / LEVEL)) + 1


def _contenders(summary: Summary, problems: dict[tuple[int, ...], int]) -> list[Contender]:
    experiment, plan = summary.experiment, summary.results.plan
    others = [at for at in range(len(plan.axes)) if at not in plan.problem_axes]
    grouped: dict[tuple[int, ...], dict[int, Row]] = defaultdict(dict)
    for row in summary.rows.values():
        point = row.sample.point
        grouped[row.sample.method, *(point.place[at] for at in others)][
            problems[plan.problem_of(point)]
        ] = row
    names, colours, found = (
        [each.name for each in experiment.methods],
        method_places(experiment),
        [],
    )
    for line, ((method, *_), rows) in enumerate(sorted(grouped.items())):
        row = next(iter(rows.values()))
        swept = [assignment(experiment, at, row.values[at]) for at in others]
        title = listed([method_title(experiment, method), *swept])
        name = str(title) if others or names.count(names[method]) > 1 else names[method]
        key = Key(title, line if others else colours[method], line)
        found.append(
            Contender(
                key,
                name,
                {at: each.sample.outcome for at, each in rows.items()},
                rows,
                row.is_bound,
            )
        )
    imported: dict[str, dict[int, Outcome]] = defaultdict(dict)
    for problem, at in problems.items():
        for outcome in summary.results.imported.get(problem, ()):
            imported[outcome.label][at] = outcome
    extras = enumerate(imported.items(), len(found))
    return found + [
        Contender(Key(verbatim(name), None, at), name, each, {}) for at, (name, each) in extras
    ]

"""One iteration of a method: an ant's choice, its tour, and what an edge learned from it."""

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.tsp.explanation.numbers import formula, percent
from antomata.gui.widgets.step_panel import Line
from antomata.models.core.results import Floats
from antomata.models.tsp.activity import AntChoice, AntRecord, Decision, Detour, Update
from antomata.models.tsp.experiment import LENGTH
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.instance.edges import Cities
from antomata.models.tsp.lk.ants import DISCOUNT, LEARNING_RATE
from antomata.models.tsp.snapshot import MethodView, TransferSnapshot
from antomata.models.tsp.solvers.acs import AntColonySystem
from antomata.models.tsp.solvers.ant_solver import AntSolver
from antomata.models.tsp.solvers.ant_system import AntSystem
from antomata.models.tsp.solvers.mmas import MaxMinAntSystem
from antomata.models.tsp.solvers.ntaq import AntQ

_LISTED = 3


def iteration(snapshot: TransferSnapshot, view: MethodView) -> list[Line]:
    target, activity, solver = snapshot.target, view.activity, view.solver
    if activity.keeping:
        told = tr("It is the shortest tour found that keeps enough of the first source's legs.")
        return [Line(told)]
    if len(activity.learned.ends):
        told = tr("Legs that past rounds drove cost their length. Others cost more.")
        return [Line(told), Line(tr("The length is still by the map's own distances."), "muted")]
    if activity.rerouting:
        return _rerouting(target, activity.rerouting)
    if not isinstance(solver, AntSolver):
        if np.isnan(view.length) and snapshot.iteration:
            return [Line(tr("No round along the roads has been found yet. There may be none."))]
        if np.isnan(view.length):
            return [Line(tr("This method waits for the sources."))]
        length = tr("Length: {length}", length=LENGTH.format(view.length))
        return [Line(activity.told or tr(solver.summary)), Line(length, "muted")]
    if not len(activity.walks):
        return [Line(tr("The map has changed. The ants keep what they have learned of the rest."))]
    lines = choice_lines(target, activity.choice, solver) if activity.choice else []
    if activity.detour:
        lines += _detour(snapshot, activity.detour, activity.walk_lengths[-1])
    if not activity.update:
        return [Line(tr("With so few cities there is only one tour."))]
    return [*lines, *_update(target, activity.update, solver), key_line(activity.choice, solver)]


def key_line(choice: AntChoice | None, solver: AntSolver) -> Line:
    meanings = [
        tr("AQ and R/L count in multiples of AQ's starting value.")
        if isinstance(solver, AntQ)
        else tr("Pheromone τ and 1/L count in multiples of τ's starting value.")
    ]
    if choice:
        meanings.append(tr("HE is closeness, and Σ a sum."))
    if choice and _boosts(choice):
        meanings.append(tr("KT is the pull of transferred knowledge."))
    return Line(" ".join(meanings), "muted")


def _boosts(choice: AntChoice) -> list[float]:
    """The chosen edge's, if it has one."""
    return [boost for boost in choice.boosts[choice.candidates == choice.chosen] if boost != 1]


def odds_line(target: CityMap, candidates: Cities, probabilities: Floats, chosen: int) -> Line:
    """The likeliest few, and the chosen one."""
    order = np.argsort(-probabilities, kind="stable")
    listed = [at for rank, at in enumerate(order) if rank < _LISTED or candidates[at] == chosen]
    rows = (
        f"{percent(probabilities[at])}  {target.city_name(candidates[at])}"
        + ("  ✓" if candidates[at] == chosen else "")
        for at in listed
    )
    return Line("\n".join(rows), "muted")


def choice_lines(target: CityMap, choice: AntChoice, solver: AntSolver) -> list[Line]:
    city, sign = target.city_name(choice.city), "<" if choice.decision == Decision.GREEDY else "≥"
    draw = f"ε = {choice.draw:.2f} {sign} {solver.greed:g}".replace(" ", "\N{NO-BREAK SPACE}")
    if choice.decision == Decision.GREEDY:
        rule = tr(
            "At {city} an ant drew {draw}, so it took the most attractive city:",
            city=city,
            draw=draw,
        )
    elif choice.decision == Decision.ROULETTE and not solver.greed:
        rule = tr("At {city} an ant spun a roulette wheel:", city=city)
    elif choice.decision == Decision.ROULETTE:
        rule = tr(
            "At {city} an ant drew {draw}, so it spun a roulette wheel:", city=city, draw=draw
        )
    else:
        rule = tr(
            "At {city} an ant had visited every near city, so it took the most attractive "
            "of the rest:",
            city=city,
        )
    at = list(choice.candidates).index(choice.chosen)
    trail = r"\mathrm{AQ}" if isinstance(solver, AntQ) else r"\tau"
    boosts = _boosts(choice)
    return [
        Line(rule),
        odds_line(target, choice.candidates, choice.probabilities, choice.chosen),
        formula(
            rf"p = {trail}^\theta \cdot \mathrm{{HE}}^\beta"
            + r" \cdot \mathrm{KT}" * len(boosts)
            + r" \; / \; \Sigma"
        ),
        formula(
            r"= \frac{#^{#} \cdot #^{#}" + r" \cdot #" * len(boosts) + "}{#} = #",
            choice.trails[at],
            solver.trail_weight,
            choice.closeness[at],
            solver.heuristic_weight,
            *boosts,
            choice.total,
            choice.probabilities[at],
        ),
    ]


def _detour(snapshot: TransferSnapshot, detour: Detour, length: float) -> list[Line]:
    source = snapshot.sources[detour.source].name
    route = (
        tr("The ant followed the completed tour of {source} all the way.", source=source)
        if detour.cities == len(snapshot.target)
        else tr(
            "So it left the best tour, and followed {source} for {cities:,} cities until the two "
            "met again. Cities passed by and inserted afterwards: {reinserted}.",
            source=source,
            cities=detour.cities,
            reinserted=detour.reinserted,
        )
    )
    if length < detour.best_before and not np.isclose(length, detour.best_before, 1e-12, 0):
        return [Line(route), Line(tr("That is the best tour so far."))]
    return [Line(route)]


def _update(target: CityMap, update: Update, solver: AntSolver) -> list[Line]:
    here, there = map(target.city_name, update.edge)
    facts = {"length": LENGTH.format(update.length), "here": here, "there": there}
    if isinstance(solver, AntQ):
        told = tr(
            "Its tour was {length} long. Every edge faded, and the ants that took "
            "{here} → {there} rewarded it:",
            **facts,
        )
        return [
            Line(told),
            *_learning(update, solver.learning_rate, solver.discount, r"\Sigma R/L"),
        ]
    if isinstance(solver, AntSystem):
        told = tr(
            "Its tour was {length} long. All pheromone evaporated a little, and the ants that took "
            "{here} – {there} laid more:",
            **facts,
        )
        terms = 1 - solver.evaporation, update.before, update.reward, update.after
        rule = formula(r"\tau \leftarrow (1-\rho)\,\tau + \Sigma\, 1 / L")
        return [Line(told), rule, formula(r"= # \cdot # + # = #", *terms)]
    if isinstance(solver, AntColonySystem):
        told = tr(
            "Each ant wore down its edges. Then the best tour, {length} long, "
            "reinforced {here} – {there}:",
            **facts,
        )
        rate, rule = solver.evaporation, formula(r"\tau \leftarrow (1-\rho)\,\tau + \rho / L")
        numbers = formula(
            r"= # \cdot # + # \cdot # = #",
            1 - rate,
            update.before,
            rate,
            update.reward,
            update.after,
        )
        return [Line(told), rule, numbers]
    assert isinstance(solver, MaxMinAntSystem)
    told = tr("This iteration's best tour, {length} long, marked {here} – {there}:", **facts)
    terms = 1 - solver.evaporation, update.before, update.reward, update.after
    rule = formula(r"\tau \leftarrow (1-\rho)\,\tau + 1 / L")
    if np.isclose(terms[0] * update.before + update.reward, update.after, 1e-9, 0):
        return [Line(told), rule, formula(r"= # \cdot # + # = #", *terms)]
    limited = Line(tr("It was held within the limits on pheromone."), "muted")
    return [Line(told), rule, formula(r"= # \cdot # + # \;\to\; #", *terms), limited]


def _learning(update: Update | AntRecord, rate: float, discount: float, reward: str) -> list[Line]:
    """Explain the update of an AQ value by Eq. 1."""
    return [
        formula(rf"(1-\alpha)\mathrm{{AQ}} + \alpha({reward} + \gamma \max \mathrm{{AQ}})"),
        formula(
            r"= # \cdot # + #(# + # \cdot #)",
            *(1 - rate, update.before, rate, update.reward, discount, update.future),
        ),
        formula(r"\mathrm{AQ}: # \to #", update.before, update.after),
    ]


def _rerouting(target: CityMap, ant: AntRecord) -> list[Line]:
    names = {"city": target.city_name(ant.city), "chosen": target.city_name(ant.chosen)}
    facts = {"edges": len(ant.added), "change": LENGTH.format(abs(ant.gain))}
    if not len(ant.added):
        outcome = tr("Local search undid the change.")
    elif ant.gain > 0:
        outcome = tr("After local search, {edges} new edges saved {change}.", **facts)
    elif ant.accepted:
        outcome = tr("After local search, {edges} new edges added {change}, and stay.", **facts)
    else:
        outcome = tr("After local search, {edges} new edges added {change}, and go.", **facts)
    trial = tr("The best tour is stuck, so the ants try a fresh one, which the map does not show.")
    return [
        *([Line(trial, "muted")] if ant.on_trial else []),
        Line(
            tr(
                "The last ant set out from {city} towards {chosen}, and cut the "
                "tour where it stopped:",
                **names,
            )
        ),
        odds_line(target, ant.candidates, ant.probabilities, ant.chosen),
        Line(outcome),
        Line(tr("That taught {city} – {chosen}:", **names)),
        *_learning(ant, LEARNING_RATE, DISCOUNT, "r"),
        Line(tr("The reward r is high only if the tour got shorter."), "muted"),
    ]

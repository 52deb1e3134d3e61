"""One step of a followed ant: a choice, the way home, evaporation, or the deposit."""

import numpy as np

from antomata.gui.base.text import tr
from antomata.gui.tsp.explanation.ants import choice_lines, key_line, odds_line
from antomata.gui.tsp.explanation.numbers import formula
from antomata.gui.tsp.titles import length_text
from antomata.gui.widgets.step_panel import Line
from antomata.models.tsp.activity import AntStep, Phase
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.solvers.ant_solver import AntSolver
from antomata.models.tsp.solvers.ntaq import AntQ


def step(target: CityMap, ant: AntStep, solver: AntSolver, asked: int | None) -> list[Line]:
    if asked is not None:
        return _asked(target, ant, asked)
    doing = {
        Phase.CHOICE: tr("choice {number}", number=ant.position),
        Phase.HOME: tr("home"),
        Phase.EVAPORATION: tr("evaporation"),
        Phase.DEPOSIT: tr("deposit"),
    }
    heading = tr("Iteration {number:,}: {doing}", number=ant.iteration, doing=doing[ant.phase])
    hint = Line(tr("Click any city to see the odds there."), "muted")
    return [Line(heading, "heading"), *_doing(target, ant, solver), hint]


def _doing(target: CityMap, ant: AntStep, solver: AntSolver) -> list[Line]:
    if ant.choice:
        return [*choice_lines(target, ant.choice, solver), key_line(ant.choice, solver)]
    if ant.phase == Phase.CHOICE:
        return [Line(tr("Only one city is left, so the ant goes there."))]
    first, second = ant.walk[[0, 1 % len(ant.walk)]]
    if ant.phase == Phase.HOME:
        told = tr(
            "Every city has been visited, so the ant goes home to {city}. Its tour is {length} "
            "long. The iteration's ants, {ants} in all, have walked in the same way.",
            city=target.city_name(first),
            length=length_text(ant.length),
            ants=solver.ants,
        )
        return [Line(told)]
    walked, evaporated, deposited = (table[first, second] for table in ant.trails)
    name = r"\mathrm{AQ}" if isinstance(solver, AntQ) else r"\tau"
    edge = {"here": target.city_name(first), "there": target.city_name(second)}
    if ant.phase == Phase.DEPOSIT:
        told = tr(
            "Pheromone is laid on the tours: the shorter a tour, the more. On {here} – {there}:",
            **edge,
        )
        return [
            Line(told),
            formula(name + r": # + # = #", evaporated, deposited - evaporated, deposited),
        ]
    if solver.fading and np.isclose(evaporated, (1 - solver.fading) * walked):
        told = tr(
            "Every edge loses {share:.0%} of its pheromone, walked or not. On {here} – {there}:",
            share=solver.fading,
            **edge,
        )
        return [
            Line(told),
            formula(name + r": # \cdot # = #", 1 - solver.fading, walked, evaporated),
        ]
    told = tr("Some edges lose pheromone. On {here} – {there}:", **edge)
    return [Line(told), formula(name + r": # \to #", walked, evaporated)]


def _asked(target: CityMap, ant: AntStep, city: int) -> list[Line]:
    heading = Line(tr("The wheel at {city}", city=target.city_name(city)), "heading")
    options, chances = ant.odds(city)
    if not len(options):
        return [heading, Line(tr("This was the last city, so there was no choice."))]
    if city in ant.walk[: ant.position]:
        chosen = int(ant.walk[ant.walk.tolist().index(city) + 1])
        told = tr("These were the ant's odds when it stood here:")
    else:
        chosen, told = -1, tr("If the ant stood here now, these would be its odds:")
    return [heading, Line(told), odds_line(target, options, chances, chosen)]

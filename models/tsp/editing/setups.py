"""Changes to an experiment's maps, each as the values of the keys that it touches."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from antomata.models.core.text import Message
from antomata.models.tsp.experiment import TransferExperiment
from antomata.models.tsp.instance.citymap import CityMap
from antomata.models.tsp.io.choice import DEFAULT_MAP, MapChoice
from antomata.models.tsp.io.inline import inline
from antomata.models.tsp.io.resolve import source_names, swap_map
from antomata.models.tsp.snapshot import SourceView
from antomata.models.tsp.solvers.focused_aq import FocusedAntQ
from antomata.models.tsp.solvers.sskt_aq import SingleSource

Values = dict[str, Any]

NEW_TARGET: Values = {"city_changes": (), "follow": 0}
"""What no longer applies once the target is another."""
RELATED_OVERLAP = 0.75
_MAX_DERIVED_CITIES = 3_000
"""Sources that are made from a larger target would take long to learn, unasked."""


def with_target(
    experiment: TransferExperiment, choice: MapChoice, city_map: CityMap, is_new: bool
) -> tuple[Values, list[Message]]:
    """Another target, with whatever has to give way for it to run, and a note of each.

    `is_new` says that it has another origin, and not only other settings.
    """
    target, sources = choice, experiment.sources
    if is_new:
        target, sources = _follow(experiment, choice, len(city_map))
    notes = []
    keep = list(range(len(sources)))
    if is_new and not city_map.has_coordinates:
        notes.append(Message("This file gives only distances, so the layout is computed."))
    if is_new and (city_map.is_one_way or not city_map.has_coordinates):
        keep = [at for at in keep if not _is_derived(sources[at]) and sources[at].sample is None]
        if len(keep) < len(sources):
            notes.append(Message("The sources that were made from the target were removed."))
    cities = target.sample or len(city_map)
    if cities > _MAX_DERIVED_CITIES and any(_is_derived(sources[at]) for at in keep):
        keep = [at for at in keep if not _is_derived(sources[at])]
        notes.append(Message("The sources that were made from the target were removed."))
    values = keeping(replace(experiment, sources=sources), keep) | NEW_TARGET
    values["target"] = target
    solvers = values.get("solvers", experiment.solvers)
    if unfit := [solver for solver in solvers if solver.max_cities < cities]:
        fit = tuple(solver for solver in solvers if solver not in unfit)
        has_focused = any(isinstance(solver, FocusedAntQ) for solver in fit)
        values["solvers"] = fit if has_focused else (*fit, FocusedAntQ())
        values["runs"] = 1
        notes.append(
            Message(
                "{cities:,} cities are too many for {methods}, so {method} runs instead, once.",
                cities=cities,
                methods=", ".join(dict.fromkeys(solver.title for solver in unfit)),
                method=Message(FocusedAntQ.title),
            )
        )
    solvers = values.get("solvers", solvers)
    if unfit := [solver for solver in solvers if not solver.can_solve(city_map)]:
        fit = tuple(solver for solver in solvers if solver not in unfit)
        values["solvers"] = fit or (FocusedAntQ(),)
        methods = ", ".join(dict.fromkeys(solver.title for solver in unfit))
        notes.append(Message("{methods} cannot solve this kind of round.", methods=methods))
    return values, notes


def _follow(
    experiment: TransferExperiment, choice: MapChoice, cities: int
) -> tuple[MapChoice, tuple[MapChoice, ...]]:
    """Where target and sources are samples of one map, they become samples of the new one."""
    old, sources = experiment.target, experiment.sources
    file = old.map if old.origins else DEFAULT_MAP
    siblings = [s for s in sources if not s.origins or (file and s.map == file and s.sample)]
    samples = [each.sample or cities for each in (old, *siblings)]
    if siblings and choice.map and max(samples) < cities:
        return swap_map(replace(old, name=""), sources, choice.map, choice.columns, choice.encoding)
    return choice, tuple(
        MapChoice(name=s.name, overlap=RELATED_OVERLAP, mirror=s.mirror) if s in siblings else s
        for s in sources
    )


def _is_derived(source: MapChoice) -> bool:
    return not (source.map or source.cities)


def with_edited_target(
    city_map: CityMap, choices: Sequence[MapChoice], views: Sequence[SourceView]
) -> Values:
    """Sources that were made from the target stay as they are, and do not follow the edit."""
    shown = {view.name: view for view in views}
    sources = tuple(
        inline(shown[name].city_map, choice.name, shown[name].tour)
        if _is_derived(choice) and name in shown
        else choice
        for choice, name in zip(choices, source_names(choices), strict=True)
    )
    return NEW_TARGET | {"target": inline(city_map, city_map.name), "sources": sources}


def with_sources(experiment: TransferExperiment, choices: Sequence[MapChoice]) -> Values:
    sources = experiment.sources
    for choice in choices:
        sources = (*sources, as_next_source(sources, choice))
    return {"sources": sources}


def as_next_source(sources: Sequence[MapChoice], choice: MapChoice) -> MapChoice:
    """Return `choice` with a name and a draw that none of `sources` has."""
    names, draws = source_names(sources), [_draw(s, at) for at, s in enumerate(sources)]
    draw = max(draws, default=0) + 1
    numbers = range(draw, draw + len(names) + 1)
    wanted = [choice.name, *(f"{choice.name} {n}" for n in range(2, len(names) + 2))]
    free = (n for n in (wanted if choice.name else (f"S{n}" for n in numbers)) if n not in names)
    return replace(choice, name=next(free), draw=draw if choice.draw is None else choice.draw)


def without_source(experiment: TransferExperiment, index: int) -> Values:
    return keeping(experiment, [at for at in range(len(experiment.sources)) if at != index])


def _draw(source: MapChoice, index: int) -> int:
    return index + 1 if source.draw is None else source.draw


def keeping(experiment: TransferExperiment, kept: list[int]) -> Values:
    """Sources that move up the list keep their names and cities, and methods keep their source."""
    sources, names = experiment.sources, source_names(experiment.sources)
    values: Values = {
        "sources": tuple(
            replace(sources[at], name=names[at], draw=_draw(sources[at], at))
            if at != place
            else sources[at]
            for place, at in enumerate(kept)
        )
    }
    numbers = {at + 1: place for place, at in enumerate(kept, 1)}
    solvers = tuple(
        replace(s, source=numbers.get(s.source)) if isinstance(s, SingleSource) and s.source else s
        for s in experiment.solvers
    )
    return values if solvers == experiment.solvers else values | {"solvers": solvers}

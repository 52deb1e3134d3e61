"""Pictures for the report of what the methods were tried on: the curve, or the maps."""

from typing import TYPE_CHECKING, cast
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
from markupsafe import Markup

from antomata.models.core.errors import InputError
from antomata.models.core.experiment import Experiment
from antomata.models.core.text import Message
from antomata.models.experiments.analysis.shapes import Curves, Key, Scale, Series
from antomata.models.experiments.report.svg import draw

if TYPE_CHECKING:
    from antomata.models.automata.experiment import AutomataExperiment
    from antomata.models.tsp.experiment import TransferExperiment
    from antomata.models.tsp.instance.citymap import CityMap

_MAX_MAPS = 6
_MAX_CITIES = 1000
_WIDTH, _HEIGHT, _MARGIN = 240, 160, 6

Picture = tuple[str, Markup, tuple[Key, ...]]
"""A caption, an SVG and its legend."""


def scene(experiment: Experiment) -> list[Picture]:
    """Nothing if a file has gone since the runs, whose results are still worth reporting."""
    try:
        if experiment.kind == "automata":
            return [_curve(cast("AutomataExperiment", experiment))]
        return _maps(cast("TransferExperiment", experiment))
    except InputError:
        return []


def _curve(experiment: "AutomataExperiment") -> Picture:
    """At the first, the middle and the last step, where these differ."""
    first = experiment.at(0).environment
    table = first.table()
    space = first.space(table)
    x, unknown = np.linspace(space.low, space.high, 300), np.full(300, np.nan)
    series: list[Series] = []
    for step in (1, (experiment.steps + 1) // 2, experiment.steps):
        values = (table or experiment.at(step - 1).environment.program(space)).values(x, step)
        if not any(np.array_equal(values, each.mean) for each in series):
            key = Key(Message("Step {step:,}", step=step), None, len(series))
            series.append(Series(key, x, values, unknown, unknown))
    up = Message("Success probability") if first.binary else Message("Value")
    figure = Curves(Message("Environment"), Scale(Message("Action x")), Scale(up), tuple(series))
    return str(figure.caption), draw(figure), figure.keys if len(series) > 1 else ()


def _maps(experiment: "TransferExperiment") -> list[Picture]:
    from antomata.models.tsp.io.resolve import resolve_maps

    target, sources = resolve_maps(experiment.target, experiment.sources, experiment.seed)
    return [
        (f"{'Source' if at else 'Target'} {each.name}: {len(each):,} cities", _dots(each), ())
        for at, each in enumerate([target, *sources][:_MAX_MAPS])
    ]


def _dots(city_map: "CityMap") -> Markup:
    points = city_map.points * (city_map.aspect, -1)
    room = np.array([_WIDTH, _HEIGHT])
    scale = 1 / ((np.ptp(points, axis=0) / (room - 2 * _MARGIN)).max() or 1)
    pixels = (points - (points.min(axis=0) + points.max(axis=0)) / 2) * scale + room / 2
    root = Element("svg", viewBox=f"0 0 {_WIDTH} {_HEIGHT}", role="img")
    root.set("aria-label", city_map.name)
    for city in range(0, len(city_map), -(-len(city_map) // _MAX_CITIES)):
        x, y = pixels[city]
        dot = SubElement(root, "circle", {"class": "city"}, cx=f"{x:.1f}", cy=f"{y:.1f}", r="1.7")
        if city_map.names:
            SubElement(dot, "title").text = city_map.city_name(city)
    return Markup(tostring(root, "unicode"))

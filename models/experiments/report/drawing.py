"""Figures for reports, files and notebooks, drawn with matplotlib. Importing this takes a while."""

import io
import re
import warnings
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import ceil, sqrt
from textwrap import fill
from threading import RLock
from typing import Any

import numpy as np
from matplotlib import rc_context, rcParams
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure as Drawing
from matplotlib.font_manager import fontManager
from matplotlib.patches import Patch
from matplotlib.rcsetup import cycler
from matplotlib.ticker import MaxNLocator

from antomata.models.core.figures import Curves, Key, Scale, Scatter, padded
from antomata.models.core.palette import DASHES, SERIES
from antomata.models.core.text import Message, mark
from antomata.models.experiments.analysis.shapes import (
    Boxes,
    Figure,
    Grid,
    HeatMap,
    RankDiagram,
    shortened,
)
from antomata.models.experiments.report.look import Look

Words = Callable[[Message | str], str]

_INK, _SOFT, _RULE, _PAPER = "#1c2330", "#5b6575", "#e1e5ea", "#fefefe"
_DARK = "#e6e9ef", "#a0a9b9", "#2c313d", "#1e222b"
_CSS_VARIABLES = {_INK: "ink", _SOFT: "soft", _RULE: "rule", _PAPER: "card"} | {
    light: f"c{at}" for at, (light, _) in enumerate(SERIES)
}
_CHINESE = {"Noto Sans CJK JP", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Heiti TC"}
_STYLE: Any = {
    "font.family": ["DejaVu Sans", *sorted(_CHINESE & set(fontManager.get_font_names()))],
    "font.size": 9,
    "text.usetex": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "axes.facecolor": "none",
    "axes.titlelocation": "left",
    "axes.formatter.useoffset": False,
    "axes.formatter.limits": (-9, 12),
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "antomata",
    "pdf.fonttype": 42,
}
_STYLE_LOCK = RLock()
"""matplotlib's settings are global, and exports run on several threads."""
_MAX_DOTS, _MAX_TICKS, _MAX_POINTS, _MAX_NUMBERED_CELLS = 50, 10, 2000, 100


def _colours(dark: bool) -> Any:
    ink, soft, rule, paper = _DARK if dark else (_INK, _SOFT, _RULE, "white")
    return {
        "axes.prop_cycle": cycler(color=[each[dark] for each in SERIES]),
        "figure.facecolor": paper,
        "grid.color": rule,
        **dict.fromkeys(["text.color", "axes.labelcolor"], ink),
        **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], soft),
    }


def draw(
    figures: Sequence[tuple[str, Figure | Scatter]],
    inches: tuple[float, float] = (5.4, 3.6),
    translate: Callable[[str], str] = mark,
    look: Look = Look(),  # noqa: B008
    dark: bool = False,
) -> Drawing:
    """Draw titled figures side by side, each `inches` wide and high."""

    def words(text: Message | str) -> str:
        """A user's text must not be read as mathematics."""
        return (text if isinstance(text, str) else text.render(translate)).replace("$", r"\$")

    with _STYLE_LOCK, rc_context(_STYLE | _colours(dark) | {"font.size": look.font_size}):
        drawing = Drawing((inches[0] * len(figures), inches[1]), layout="constrained")
        parts = (
            drawing.subfigures(1, len(figures), squeeze=False)[0] if len(figures) > 1 else [drawing]
        )
        letters = int(inches[0] * 120 / look.font_size)
        for part, (title, figure) in zip(parts, figures, strict=True):
            if title and look.title:
                lines = (fill(line, int(0.9 * letters)) for line in words(title).splitlines())
                part.suptitle("\n".join(lines), x=0.01, ha="left", size="medium", weight="bold")
            if isinstance(figure, Grid):
                handles, keys = _grid(part, figure, inches, look, words), figure.plots[0].keys
            else:
                handles = _plot(part.add_subplot(), figure, look, words)
                keys = figure.keys if isinstance(figure, Curves | Boxes) else ()
            _legend(part, handles, keys, _has_bands(figure), letters, words)
        return drawing


def _plot(axes: Axes, figure: Any, look: Look, words: Words) -> Sequence[Any]:
    """Draw one figure, and return the handles of its legend."""
    handles = _DRAWERS[type(figure)](axes, figure, words) or ()
    if isinstance(figure, Curves | Boxes | HeatMap):
        _label(axes.xaxis, figure.x, words)
        _label(axes.yaxis, figure.y, words)
    if isinstance(figure, Curves | Boxes):
        axes.grid(axis="y")
        for name, scale, is_log in (("x", figure.x, look.log_x), ("y", figure.y, look.log_y)):
            if is_log and not scale.ticks and np.isfinite(getattr(axes.dataLim, f"minpos{name}")):
                axes.autoscale(axis=name)  # type: ignore[arg-type]
                axes.set(**{f"{name}scale": "log"})
                _label(getattr(axes, f"{name}axis"), scale, words)
    return handles


def _grid(
    part: Any, grid: Grid, inches: tuple[float, float], look: Look, words: Words
) -> Sequence[Any]:
    count = len(grid.plots)
    columns = min(count, ceil(sqrt(count * inches[0] / inches[1] / 1.2)))
    rows, blank = -(-count // columns), Message("")
    for at, plot in enumerate(grid.plots, 1):
        axes = part.add_subplot(rows, columns, at)
        bare = replace(plot, x=replace(plot.x, title=blank), y=replace(plot.y, title=blank))
        handles = _plot(axes, bare, look, words)
        axes.set_title(words(shortened(str(plot.caption), 22)), size="small", pad=2)
        axes.tick_params(labelsize="x-small", length=2, pad=1, labelbottom=at + columns > count)
        for axis in (axes.xaxis, axes.yaxis):
            if axis.get_scale() == "linear":
                axis.set_major_locator(MaxNLocator(3))
        if at + columns > count and (at - 1) % columns == (columns - 1) // 2:
            axes.set_xlabel(words(plot.x.title))
    part.supylabel(words(grid.plots[0].y.title), size="medium")
    return handles


def _has_bands(figure: object) -> bool:
    plots = figure.plots if isinstance(figure, Grid) else [figure]
    series = (each for plot in plots if isinstance(plot, Curves) for each in plot.series)
    return any(np.isfinite(each.low).any() for each in series)


def render(drawing: Drawing, file_format: str, dpi: float = 192, dark: bool = False) -> bytes:
    """Return the content of a "png", "svg" or "pdf" file."""
    content = io.BytesIO()
    with _STYLE_LOCK, rc_context(_STYLE | _colours(dark)), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        drawing.savefig(content, format=file_format, dpi=dpi)
    return content.getvalue()


def inline_svg(figure: Figure | Scatter, inches: tuple[float, float] = (5.4, 3.6)) -> str:
    """Return an SVG element in the colours of the report's style sheet, which may be dark."""
    drawing = draw([("", figure)], inches)
    drawing.set_facecolor("none")
    svg = render(drawing, "svg").decode().partition("</metadata>")
    size = re.search(r'viewBox="[^"]*"', svg[0])
    return f'<svg role="img" {size and size[0]}>' + re.sub(
        rf"(fill|stroke): ({'|'.join(_CSS_VARIABLES)})(?=[^<>]*>)",
        lambda found: f"{found[1]}: var(--{_CSS_VARIABLES[found[2]]}, {found[2]})",
        svg[2].replace("xlink:href", "href"),
    )


def _label(axis: Axis, scale: Scale, words: Words) -> None:
    axis.set_label_text(words(scale.title))
    if scale.is_share:
        axis.set_major_formatter(
            lambda value, _: (
                f"{100 * value:.3g}%".replace("-", "−") if value < 5 else f"{value:.0%}"
            )
        )
    if scale.ticks:
        limit = 3 * _MAX_TICKS if scale.is_named else _MAX_TICKS
        places, labels = zip(*scale.ticks[:: -(-len(scale.ticks) // limit)], strict=True)
        labels = tuple(words(shortened(each, 24) if scale.is_named else each) for each in labels)
        is_crowded = axis is axis.axes.xaxis and len(labels) * max(map(len, labels)) > 52
        slant = {"rotation": 30, "ha": "right", "rotation_mode": "anchor"} if is_crowded else {}
        axis.set_ticks(places, labels, **slant)  # type: ignore[arg-type]


def _colour(key: Key) -> str:
    colours = rcParams["axes.prop_cycle"].by_key()["color"]
    return rcParams["axes.edgecolor"] if key.colour is None else colours[key.colour % len(colours)]


def _legend(
    part: Any,
    handles: Sequence[Any],
    keys: Sequence[Key],
    has_bands: bool,
    letters: int,
    words: Words,
) -> None:
    labels = [shortened(words(key.label), 40) for key in keys] if len(keys) > 1 else []
    handles = [*handles[: len(labels)], *[Patch(color=_SOFT, alpha=0.25, linewidth=0)] * has_bands]
    labels += [words(Message("95% CI of mean"))] * has_bands
    if labels:
        columns = min(len(labels), max(1, int(1.15 * letters) // (5 + max(map(len, labels)))))
        spacing = {"borderpad": 0.1, "labelspacing": 0.25, "columnspacing": 1.0}
        part.legend(
            handles, labels, ncols=columns, loc="outside lower center", fontsize="small", **spacing
        )


def _curves(axes: Axes, figure: Curves, _words: Words) -> Sequence[Any]:
    lines = []
    for each in figure.series:
        colour, dashes = _colour(each.key), DASHES[each.key.dash % len(DASHES)]
        if figure.style == "dots":
            lines += axes.plot(each.x, each.mean, "os^Dv"[each.key.dash % 5], color=colour, ms=4)
            continue
        axes.fill_between(each.x, each.low, each.high, color=colour, alpha=0.18, linewidth=0)
        lines += axes.plot(each.x, each.mean, color=colour, dashes=dashes, linewidth=1.3)
        if 0 < len(each.cells) <= _MAX_DOTS:
            fills = [_PAPER if unclear else colour for unclear in each.unclear]
            axes.scatter(each.x, each.mean, 20, fills, edgecolors=colour, zorder=3)
    axes.set_ylim(padded([np.array(figure.y_range)]))
    return lines


def _boxes(axes: Axes, figure: Boxes, _words: Words) -> Sequence[Any]:
    for box in figure.boxes:
        colour, (low, high), estimate = _colour(box.key), box.whiskers, box.estimate
        bottom, top = estimate.first_quartile, estimate.third_quartile
        axes.vlines([box.x] * 2, [low, top], [bottom, high], colour, linewidth=1)
        axes.bar(box.x, top - bottom, box.width, bottom, color=(colour, 0.18), edgecolor=colour)
        axes.hlines(estimate.median, box.x - box.width / 2, box.x + box.width / 2, colour, lw=2)
        shown = box.outliers | (len(box.values) <= _MAX_DOTS)
        axes.plot(box.dots[shown], box.values[shown], ".", color=colour, ms=4, mew=0, alpha=0.6)
    axes.set(xlim=(-0.5, len(figure.x.ticks) - 0.5), ylim=padded(b.values for b in figure.boxes))
    return [Patch(color=_colour(key), alpha=0.6) for key in figure.keys]


def _rank_diagram(axes: Axes, figure: RankDiagram, words: Words) -> None:
    """The better half is named on the left. Depths below the axis count in lines of text."""
    count, cliques = len(figure.ranks), figure.cliques
    half, first = -(-count // 2), 0.9 + 0.45 * len(cliques)
    for at, (key, rank) in enumerate(zip(figure.keys, figure.ranks, strict=True)):
        is_left = at < half
        end, depth = (1, first + at) if is_left else (count, first + count - 1 - at)
        axes.plot([rank, rank, end], [0, depth, depth], color=_colour(key), lw=1.2, clip_on=False)
        side: Any = {"xytext": (-3 if is_left else 3, 0), "ha": "right" if is_left else "left"}
        text = f"{shortened(words(key.label), 28)} ({rank:.2f})"
        axes.annotate(
            text,
            (end, depth),
            textcoords="offset points",
            va="center",
            annotation_clip=False,
            **side,
        )
    for level, (low, high) in enumerate(cliques, 1):
        ends = figure.ranks[low], figure.ranks[high]
        axes.plot(ends, [0.45 * level] * 2, color=rcParams["text.color"], lw=3, clip_on=False)
    axes.set(xlim=(1, count), ylim=(max(first + half - 0.5, 5), 0), yticks=[])
    axes.set_xticks(range(1, count + 1, -(-count // 8)))
    axes.xaxis.tick_top()
    axes.xaxis.set_label_position("top")
    title = Message(
        "Mean rank (critical difference {difference:.2f})", difference=figure.difference
    )
    axes.set_xlabel(words(title))
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)


def _heat_map(axes: Axes, figure: HeatMap, _words: Words) -> None:
    (low, high), colours = figure.range, "viridis_r" if figure.is_reversed else "viridis"
    columns, levels = (np.arange(count + 1) - 0.5 for count in figure.means.shape)
    mesh = axes.pcolormesh(columns, levels, figure.means.T, cmap=colours, vmin=low, vmax=high)
    key: Any = axes.figure.colorbar(mesh, ax=axes, boundaries=np.linspace(low, high, 49))
    key.solids.set(rasterized=False, edgecolor="face")
    key.set_ticks([low, high], labels=[figure.measure.format(end) for end in (low, high)])
    if figure.means.size <= _MAX_NUMBERED_CELLS and len(columns) * len(f"{high:,.0f}") <= 40:
        for spot in figure.cells:
            text, ink = figure.measure.format(figure.means[spot]), "wk"[int(figure.is_bright[spot])]
            axes.text(*spot, text, color=ink, ha="center", va="center", fontsize="x-small")


def _scatter(axes: Axes, figure: Scatter, _words: Words) -> None:
    if figure.legs is not None:
        course = np.append(figure.legs[:1, 0], figure.legs[:, 1])
        axes.plot(*figure.points[course].T, color=SERIES[0][0], linewidth=1)
    if figure.legs is None or len(figure.points) <= _MAX_POINTS:
        dots = figure.points[:: -(-len(figure.points) // _MAX_POINTS)]
        axes.plot(*dots.T, ".", color=_INK, markersize=4, markeredgewidth=0)
    axes.set_aspect(1 / figure.aspect, "datalim")
    axes.set_axis_off()


_DRAWERS: dict[type, Callable[[Axes, Any, Words], Sequence[Any] | None]] = {
    Curves: _curves,
    Boxes: _boxes,
    RankDiagram: _rank_diagram,
    HeatMap: _heat_map,
    Scatter: _scatter,
}

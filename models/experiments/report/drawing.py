"""Figures for reports, files and notebooks, drawn with matplotlib. Importing this takes a while."""

import io
import re
import warnings
from collections.abc import Callable, Sequence
from threading import RLock
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure as Drawing
from matplotlib.font_manager import fontManager
from matplotlib.patches import Patch

from antomata.models.core.figures import Curves, Key, Scale, Scatter, padded
from antomata.models.core.palette import DASHES, SERIES
from antomata.models.core.text import Message, mark
from antomata.models.experiments.analysis.shapes import Boxes, Figure, HeatMap, shortened

Words = Callable[[Message | str], str]

_INK, _SOFT, _RULE, _PAPER = "#1c2330", "#5b6575", "#e1e5ea", "#fefefe"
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
    "grid.color": _RULE,
    "legend.frameon": False,
    "svg.fonttype": "none",
    "svg.hashsalt": "antomata",
    "pdf.fonttype": 42,
    **dict.fromkeys(["text.color", "axes.labelcolor"], _INK),
    **dict.fromkeys(["axes.edgecolor", "xtick.color", "ytick.color"], _SOFT),
}
_STYLE_LOCK = RLock()
"""matplotlib's settings are global, and exports run on several threads."""
_MAX_DOTS, _MAX_TICKS, _MAX_POINTS, _MAX_NUMBERED_CELLS = 50, 10, 2000, 100


def draw(
    figures: Sequence[tuple[str, Figure | Scatter]],
    inches: tuple[float, float] = (5.4, 3.6),
    translate: Callable[[str], str] = mark,
) -> Drawing:
    """Draw titled figures side by side, each `inches` wide and high."""

    def words(text: Message | str) -> str:
        """A user's text must not be read as mathematics."""
        return (text if isinstance(text, str) else text.render(translate)).replace("$", r"\$")

    with _STYLE_LOCK, rc_context(_STYLE):
        drawing = Drawing((inches[0] * len(figures), inches[1]), layout="constrained")
        for at, (title, figure) in enumerate(figures, 1):
            axes = drawing.add_subplot(1, len(figures), at)
            axes.set_title(words(title), fontsize="medium", fontweight="bold")
            _DRAWERS[type(figure)](axes, figure, words)
            if not isinstance(figure, Scatter):
                _label(axes.xaxis, figure.x, words)
                _label(axes.yaxis, figure.y, words)
        return drawing


def render(drawing: Drawing, file_format: str) -> bytes:
    """Return the content of a "png", "svg" or "pdf" file. A PNG has 192 pixels an inch."""
    content = io.BytesIO()
    with _STYLE_LOCK, rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|constrained_layout")
        drawing.savefig(content, format=file_format, dpi=192)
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
    if scale.ticks:
        limit = 3 * _MAX_TICKS if scale.is_named else _MAX_TICKS
        places, labels = zip(*scale.ticks[:: -(-len(scale.ticks) // limit)], strict=True)
        labels = tuple(words(shortened(each, 24) if scale.is_named else each) for each in labels)
        is_crowded = axis is axis.axes.xaxis and len(labels) * max(map(len, labels)) > 52
        slant = {"rotation": 30, "ha": "right", "rotation_mode": "anchor"} if is_crowded else {}
        axis.set_ticks(places, labels, **slant)  # type: ignore[arg-type]


def _colour(key: Key) -> str:
    return _SOFT if key.colour is None else SERIES[key.colour % len(SERIES)][0]


def _legend(axes: Axes, handles: Sequence[Any], keys: Sequence[Key], words: Words) -> None:
    axes.grid(axis="y")
    if len(keys) > 1:
        labels = [shortened(words(key.label), 40) for key in keys]
        columns = min(len(labels), max(1, 60 // (6 + max(map(len, labels)))))
        axes.legend(handles, labels, ncols=columns, loc=(0, 1), borderpad=0.2)
        rows = -(-len(labels) // columns)
        axes.set_title(axes.get_title("left"), pad=6 + 14 * rows, size="medium", weight="bold")


def _curves(axes: Axes, figure: Curves, words: Words) -> None:
    lines = []
    for each in figure.series:
        colour, dashes = _colour(each.key), DASHES[each.key.dash % len(DASHES)]
        axes.fill_between(each.x, each.low, each.high, color=colour, alpha=0.18, linewidth=0)
        lines += axes.plot(each.x, each.mean, color=colour, dashes=dashes)
        if 0 < len(each.cells) <= _MAX_DOTS:
            fills = [_PAPER if unclear else colour for unclear in each.unclear]
            axes.scatter(each.x, each.mean, 20, fills, edgecolors=colour, zorder=3)
    axes.set_ylim(padded([np.array(figure.y_range)]))
    _legend(axes, lines, figure.keys, words)


def _boxes(axes: Axes, figure: Boxes, words: Words) -> None:
    for box in figure.boxes:
        colour, (low, high), estimate = _colour(box.key), box.whiskers, box.estimate
        bottom, top = estimate.first_quartile, estimate.third_quartile
        axes.vlines([box.x] * 2, [low, top], [bottom, high], colour, linewidth=1)
        axes.bar(box.x, top - bottom, box.width, bottom, color=(colour, 0.18), edgecolor=colour)
        axes.hlines(estimate.median, box.x - box.width / 2, box.x + box.width / 2, colour, lw=2)
        shown = box.outliers | (len(box.values) <= _MAX_DOTS)
        axes.plot(box.dots[shown], box.values[shown], ".", color=colour, ms=4, mew=0, alpha=0.6)
    axes.set(xlim=(-0.5, len(figure.x.ticks) - 0.5), ylim=padded(b.values for b in figure.boxes))
    patches = [Patch(color=_colour(key), alpha=0.6) for key in figure.keys]
    _legend(axes, patches, figure.keys, words)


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
    if figure.tour is not None:
        closed = np.append(figure.tour, figure.tour[0])
        axes.plot(*figure.points[closed].T, color=SERIES[0][0], linewidth=1)
    if figure.tour is None or len(figure.points) <= _MAX_POINTS:
        dots = figure.points[:: -(-len(figure.points) // _MAX_POINTS)]
        axes.plot(*dots.T, ".", color=_INK, markersize=4, markeredgewidth=0)
    axes.set_aspect(1 / figure.aspect, "datalim")
    axes.set_axis_off()


_DRAWERS: dict[type, Callable[[Axes, Any, Words], None]] = {
    Curves: _curves,
    Boxes: _boxes,
    HeatMap: _heat_map,
    Scatter: _scatter,
}

"""Numbers as the explanations write them."""

from antomata.gui.widgets.step_panel import Line


def figure(value: float) -> str:
    """Three significant digits, in LaTeX."""
    digits, _, exponent = f"{value:.3g}".partition("e")
    if exponent and 0 < int(exponent) < 6:
        return f"{value:.0f}"
    return rf"{digits}\!\times\!10^{{{int(exponent)}}}" if exponent else digits


def percent(share: float) -> str:
    return "<0.1%" if 0 < share < 0.0005 else f"{share:.1%}" if share < 0.1 else f"{share:.0%}"


def formula(template: str, *values: float) -> Line:
    """A line of LaTeX in which each # stands for the next value."""
    parts = template.split("#")
    filled = (part + figure(value) for part, value in zip(parts[:-1], values, strict=True))
    return Line("".join(filled) + parts[-1], "formula")

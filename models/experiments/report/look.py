"""How an exported figure is set for a journal."""

from dataclasses import dataclass

from antomata.models.core.settings import Settings, setting

MILLIMETRES_AN_INCH = 25.4


@dataclass(frozen=True, kw_only=True)
class Look(Settings):
    width: float = setting(
        137.0, "Width, mm", "A journal's column is about 85 mm wide.", minimum=40, maximum=600
    )
    height: float = setting(
        90.0, "Height, mm", "The figure's height on the page.", minimum=30, maximum=600
    )
    font_size: float = setting(9.0, "Font size", "In points, at that width.", minimum=4, maximum=40)
    title: bool = setting(True, "Title", "A journal wants the caption in the text instead.")
    log_x: bool = setting(False, "Logarithmic x", "It applies to an axis of positive numbers.")
    log_y: bool = setting(False, "Logarithmic y", "It applies to an axis of positive numbers.")

    @property
    def inches(self) -> tuple[float, float]:
        return self.width / MILLIMETRES_AN_INCH, self.height / MILLIMETRES_AN_INCH

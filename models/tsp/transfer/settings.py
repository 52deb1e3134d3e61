"""The [transfer] table of an experiment."""

from dataclasses import dataclass

from antomata.models.core.settings import Settings, setting
from antomata.models.tsp.transfer.fit import PLACE_WIDTH, VALUE_WIDTH, Widths


@dataclass(frozen=True, kw_only=True)
class TransferSettings(Settings):
    sampling_iterations: int = setting(
        20,
        "Sampling",
        "Iterations without help, whose moves are the target's samples.",
        minimum=1,
        maximum=1000,
    )
    judge_sources: bool = setting(
        True,
        "Distrust badly solved sources",
        "A source whose own tour is long gets little weight. The paper trusts every source.",
    )
    state_width: float | None = setting(
        None,
        "State width",
        "How far apart two moves may end and still count as alike. "
        "By default, a quarter of the typical gap between neighbouring cities.",
        symbol="δs",
        minimum=1e-30,
        maximum=1e30,
        show="folded",
    )
    sample_width: float | None = setting(
        None,
        "Sample width",
        "How far away a source's move still has a say. "
        "By default, a quarter of the typical gap between neighbouring cities.",
        symbol="δsa",
        minimum=1e-30,
        maximum=1e30,
        show="folded",
    )
    value_width: float = setting(
        VALUE_WIDTH,
        "Value width",
        "How much two AQ values, each over the highest of its row, may differ and count as alike.",
        symbol="δq",
        minimum=1e-30,
        maximum=1e30,
        show="folded",
    )

    def widths(self, spacing: float) -> Widths:
        usual = PLACE_WIDTH * spacing
        return Widths(self.state_width or usual, self.sample_width or usual, self.value_width)

"""A study's advice in sentences."""

import numpy as np

from antomata.models.core.text import Message, listed
from antomata.models.tuner.adviser import Advice
from antomata.models.tuner.space import Setting


def setting_text(setting: Setting) -> str:
    return ", ".join(f"{name} = {value:.10g}" for name, value in setting.items())


def sentences(advice: Advice, is_binary: bool) -> list[Message]:
    size = max(abs(advice.low), abs(advice.high)) / ((advice.high - advice.low) or 1)
    form = ".0%" if is_binary else f".{int(np.clip(np.log10(max(size, 1)) + 3, 3, 12))}g"
    value, low, high = (format(each, form) for each in (advice.value, advice.low, advice.high))
    ranges = [
        Message("{name} from {low:.10g} to {high:.10g}", name=name, low=a, high=b)
        for name, (a, b) in advice.ranges.items()
    ]
    return [
        Message("Best setting: {setting}", setting=setting_text(advice.setting)),
        Message(
            "Expected result: {value}, with a 95% interval of {low} to {high}.",
            value=value,
            low=low,
            high=high,
        ),
        Message("May be as good: {ranges}.", ranges=listed(ranges))
        if advice.is_clear
        else Message(
            "The trials so far cannot tell settings apart, so this is little more than a guess."
        ),
    ]

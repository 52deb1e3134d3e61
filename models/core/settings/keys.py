"""Settings addressed by dotted keys, such as `learners.1.expand_rate`. Lists count from 1."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from antomata.models.core.errors import InputError, at_key, suggestion
from antomata.models.core.settings import Parameter, Settings, field_types, parameters


def _branches(node: Any) -> dict[str, Any]:
    if isinstance(node, tuple):
        return {str(number): item for number, item in enumerate(node, 1)}
    names = [name for name in field_types(type(node)) if name not in parameters(type(node))]
    return {name: getattr(node, name) for name in names}


def leaves(node: Any, prefix: str = "") -> Iterator[tuple[str, Parameter, Any]]:
    """Every value below `node`, with its key and its description."""
    if isinstance(node, Settings):
        for name, parameter in parameters(type(node)).items():
            yield prefix + name, parameter, getattr(node, name)
    for name, branch in _branches(node).items():
        yield from leaves(branch, f"{prefix}{name}.")


def value_at(node: Any, key: str) -> Any:
    """The value, table or list of tables at `key`. The empty key is `node` itself."""
    for name in filter(None, key.split(".")):
        node = node[int(name) - 1] if isinstance(node, tuple) else getattr(node, name)
    return node


def with_values[S: Settings](settings: S, values: Mapping[str, Any]) -> S:
    """A copy with all of `values` changed at once, so that they may depend on each other."""
    return _with_values(settings, values)


def _with_values(node: Any, values: Mapping[str, Any]) -> Any:
    branches = _branches(node)
    known = branches if isinstance(node, tuple) else field_types(type(node))
    changed = {}
    deeper: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, value in values.items():
        name, _, rest = key.partition(".")
        if name not in (branches if rest else known):
            raise InputError("Unknown key. {hint}", hint=suggestion(name, known)).at(name)
        if rest:
            deeper[name][rest] = value
        elif name in branches and not _is_branch(value, like=branches[name]):
            raise InputError("Is a table. Name one of its keys.").at(name)
        else:
            changed[name] = value
    for name, inner in deeper.items():
        with at_key(name):
            changed[name] = _with_values(changed.get(name, branches[name]), inner)
    if isinstance(node, tuple):
        return tuple((branches | changed).values())
    return replace(node, **changed)


def _is_branch(value: Any, like: Any) -> bool:
    if isinstance(like, tuple):
        return isinstance(value, tuple) and all(isinstance(item, Settings) for item in value)
    return isinstance(value, Settings)

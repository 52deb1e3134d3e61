"""Typed formulas. They are parsed into a `Program` and never run as Python."""

import ast
import math
import warnings
from functools import lru_cache, reduce

import numpy as np

from antomata.models.automata.environments.notation import as_python
from antomata.models.automata.environments.program import (
    ACTION,
    INPUTS,
    NUMPY,
    SECOND,
    STEP,
    Instruction,
    Op,
    Program,
)
from antomata.models.core.errors import InputError
from antomata.models.core.text import Message

MAX_CHARACTERS = 1000
MAX_OPERATIONS = 200

_FUNCTIONS = {
    op.name.lower(): op
    for op in (Op.EXP, Op.LOG, Op.SQRT, Op.ABS, Op.SIN, Op.COS, Op.TANH, Op.ATAN, Op.FLOOR)
} | {"min": Op.MIN, "max": Op.MAX, "where": Op.WHERE}
_DERIVED = {
    "ln": "log(x)",
    "log2": "log(x) / log(2)",
    "log10": "log(x) / log(10)",
    "tan": "sin(x) / cos(x)",
    "asin": "atan(x / sqrt(1 - x * x))",
    "acos": "pi / 2 - asin(x)",
    "sinh": "(exp(x) - exp(-x)) / 2",
    "cosh": "(exp(x) + exp(-x)) / 2",
    "ceil": "-floor(-x)",
    "sign": "(x > 0) - (x < 0) + 0 * atan(x)",  # The last term keeps an undefined x undefined.
}
"""Functions that are written with the others."""
FUNCTION_NAMES = sorted([*_FUNCTIONS, *_DERIVED])
_OTHER_NAMES = {
    "sine": "sin",
    "cosine": "cos",
    "arcsin": "asin",
    "arccos": "acos",
    "arctan": "atan",
    "ceiling": "ceil",
    "sgn": "sign",
    "fabs": "abs",
    "minimum": "min",
    "maximum": "max",
    "if_": "where",
    "and_": "min",
    "or_": "max",
}
_OPERATORS = {
    ast.Add: Op.ADD,
    ast.Sub: Op.SUBTRACT,
    ast.Mult: Op.MULTIPLY,
    ast.Div: Op.DIVIDE,
    ast.Pow: Op.POWER,
}
_CONSTANTS = {"pi": math.pi, "e": math.e}


@lru_cache(maxsize=256)
def parse_formula(text: str) -> Program:
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            "A formula may have at most {maximum:,} characters.", maximum=MAX_CHARACTERS
        )
    plain = as_python(text)
    if "#" in plain:  # Python would drop the rest as a comment.
        raise _syntax_error(plain, plain.index("#"))
    builder = _Builder()
    try:
        with warnings.catch_warnings(action="ignore"):
            result = builder.build(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError) as error:
        raise _syntax_error(plain, getattr(error, "offset", 0) or len(plain)) from error
    except (RecursionError, MemoryError) as error:
        raise InputError("The formula is nested too deeply.") from error
    return Program(
        tuple(builder.instructions), builder.constants, result, np.zeros((2, 1)), builder.second
    )


def _syntax_error(text: str, offset: int) -> InputError:
    if text.count("(") != text.count(")"):
        return InputError(
            'The brackets do not match: {opened} "(" and {closed} ")".',
            opened=text.count("("),
            closed=text.count(")"),
        )
    return InputError(
        'The formula cannot be read near "{part}".', part=text[max(offset - 8, 0) : offset + 8]
    )


class _Builder:
    """Turns a syntax tree into instructions. Each method returns the register of its result."""

    def __init__(self) -> None:
        self.instructions: list[Instruction] = []
        self.constants: dict[int, float] = {}
        self.second = ""
        self._following = {ACTION, SECOND}
        self._x = ACTION
        """What x stands for. Inside a derived function, that is its argument."""

    def build(self, node: ast.expr) -> int:
        """The result never shares the action's register, since the engine may mend a result."""
        result = self.visit(node)
        return (
            self._emit(Op.ADD, result, self._constant(0.0))
            if result in (ACTION, SECOND)
            else result
        )

    def visit(self, node: ast.expr) -> int:
        match node:
            case ast.Constant(value=int(number) | float(number)) if abs(number) < 1e300:
                return self._constant(float(number))
            case ast.Name(id=name):
                return self._name(name)
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self.visit(operand)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self._emit(Op.MULTIPLY, self._constant(-1.0), self.visit(operand))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return self._emit(_OPERATORS[type(op)], self.visit(left), self.visit(right))
            case ast.Compare(left=left, ops=ops, comparators=others):
                terms = [self.visit(term) for term in (left, *others)]
                links = [self._compare(node, *link) for link in zip(ops, terms, terms[1:])]  # noqa: B905
                return self._fold(Op.MULTIPLY, links)
            case ast.IfExp(test=test, body=body, orelse=otherwise):
                return self._call("where", [test, body, otherwise])
            case ast.BoolOp(op=op, values=values):
                return self._call("min" if isinstance(op, ast.And) else "max", values)
            case ast.Call(func=ast.Name(id="pow" | "power"), args=[base, exponent], keywords=[]):
                return self._emit(Op.POWER, self.visit(base), self.visit(exponent))
            case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
                return self._call(_OTHER_NAMES.get(name, name), arguments)
            case ast.Tuple():
                raise InputError("A comma stands outside a function. Decimals take a point: 0.5.")
        raise _not_allowed(node)

    def _name(self, name: str) -> int:
        if name in _CONSTANTS:
            return self._constant(_CONSTANTS[name])
        if name in FUNCTION_NAMES:
            raise InputError("A function needs brackets, as in {name}(x).", name=name)
        if name in ("y", "c"):
            if self.second not in ("", name):
                raise InputError("A formula can have a second action y or a context c, not both.")
            self.second = name
            return SECOND
        if name not in ("x", "n"):
            raise InputError(
                '"{name:.40}" is not known. The names are x, y, c, n, pi and e.', name=name
            )
        return self._x if name == "x" else STEP

    def _call(self, name: str, arguments: list[ast.expr]) -> int:
        if name not in FUNCTION_NAMES:
            hint = Message("Choose from: {choices}.", choices=", ".join(FUNCTION_NAMES))
            raise InputError('"{name:.40}" is not a known function. {hint}', name=name, hint=hint)
        op = _FUNCTIONS.get(name)
        sources = [self.visit(argument) for argument in arguments]
        if op in (Op.MIN, Op.MAX):
            if len(sources) < 2:
                raise InputError("{name} takes two values or more.", name=name)
            return self._fold(op, sources)
        if op == Op.WHERE and len(sources) != 3:
            raise InputError("where takes three values: where(condition, if so, if not).")
        if op != Op.WHERE and len(sources) != 1:
            raise InputError("{name} takes one value.", name=name)
        return self._emit(op, *sources) if op else self._derive(name, sources[0])

    def _derive(self, name: str, argument: int) -> int:
        outer, self._x = self._x, argument
        result = self.visit(ast.parse(_DERIVED[name], mode="eval").body)
        self._x = outer
        return result

    def _compare(self, node: ast.expr, op: ast.cmpop, left: int, right: int) -> int:
        match op:
            case ast.Lt() | ast.LtE():
                return self._emit(Op.LESS if isinstance(op, ast.Lt) else Op.AT_MOST, left, right)
            case ast.Gt() | ast.GtE():
                return self._emit(Op.LESS if isinstance(op, ast.Gt) else Op.AT_MOST, right, left)
            case ast.Eq():
                return self._emit(Op.EQUAL, left, right)
            case ast.NotEq():
                same = self._emit(Op.EQUAL, left, right)
                return self._emit(Op.SUBTRACT, self._constant(1.0), same)
        raise _not_allowed(node)

    def _fold(self, op: Op, sources: list[int]) -> int:
        return reduce(lambda left, right: self._emit(op, left, right), sources)

    def _emit(self, op: Op, *sources: int) -> int:
        if all(source in self.constants for source in sources):
            with np.errstate(all="ignore"):
                return self._constant(float(NUMPY[op](*map(self.constants.get, sources))))
        if op == Op.POWER and self.constants.get(sources[1]) in (2, 3, 4):
            return self._fold(Op.MULTIPLY, [sources[0]] * int(self.constants[sources[1]]))
        if op == Op.POWER and self.constants.get(sources[0]) == math.e:
            return self._emit(Op.EXP, sources[1])
        if len(self.instructions) == MAX_OPERATIONS:
            raise InputError(
                "A formula may have at most {maximum} operations.", maximum=MAX_OPERATIONS
            )
        target = self._free_register()
        follows_action = not self._following.isdisjoint(sources)
        if follows_action:
            self._following.add(target)
        self.instructions.append(Instruction(op, target, sources, follows_action))
        return target

    def _constant(self, value: float) -> int:
        register = self._free_register()
        self.constants[register] = value
        return register

    def _free_register(self) -> int:
        return INPUTS + len(self.constants) + len(self.instructions)


def _not_allowed(node: ast.expr) -> InputError:
    return InputError(
        '"{part:.40}" is not allowed. A formula has numbers, x, n, pi, + - * / ^, '
        "comparisons, and {functions}.",
        part=ast.unparse(node),
        functions=", ".join(FUNCTION_NAMES),
    )

"""Parses and evaluates valid conditions."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from units import clock_time, float32

Value = bool | float | str
Reader = Callable[[str], Value]

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
TOKEN = re.compile(rf"""'[^']*'|"[^"]*"|{NUMBER}|(?:frame|progress)\(\)|[\w.]+|&&|\|\||[<>=!]=|\S""")
WORDS = {"and": "&&", "or": "||", "not": "!"}
SWAPPED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}


@dataclass
class Comparison:
    name: str
    absolute: bool
    op: str
    constant: Value

    def holds(self, read: Reader) -> bool:
        value = read(self.name)
        return OPERATORS[self.op](abs(float(value)) if self.absolute else value, self.constant)


def constant_of(token: str) -> Value | None:
    if token in ("true", "false"):
        return token == "true"
    if token[0] in "'\"":
        return token[1:-1]
    return float(token) if re.fullmatch(NUMBER, token) else None


Test = Callable[[Reader], bool]


class Condition:
    """`holds(read)` evaluates it; `comparisons` lists its leaves, a bare name as `name == true`."""

    def __init__(self, text: str) -> None:
        self.comparisons: list[Comparison] = []
        self._tokens = [WORDS.get(token, token) for token in TOKEN.findall(text)] + ["end"]
        self.holds = self._either()
        assert self._tokens == ["end"], text

    def _accept(self, token: str) -> bool:
        return self._tokens[0] == token and bool(self._tokens.pop(0))

    def _either(self) -> Test:
        parts = [self._both()]
        while self._accept("||"):
            parts.append(self._both())
        return lambda read: any(part(read) for part in parts)

    def _both(self) -> Test:
        parts = [self._single()]
        while self._accept("&&"):
            parts.append(self._single())
        return lambda read: all(part(read) for part in parts)

    def _single(self) -> Test:
        if self._accept("!"):
            negated = self._single()
            return lambda read: not negated(read)
        if self._accept("("):
            inner = self._either()
            self._accept(")")
            return inner
        left, op, right = self._operand(), "==", ("true", False)
        if self._tokens[0] in OPERATORS:
            op, right = self._tokens.pop(0), self._operand()
        elif left[0] in ("true", "false"):
            return lambda read: left[0] == "true"
        if constant_of(left[0]) is not None:
            left, op, right = right, SWAPPED[op], left
        (name, absolute), constant = left, constant_of(right[0])
        assert constant is not None
        if name == "state_time":
            op, constant = {">": ">=", "<=": "<"}.get(op, op), clock_time(right[0])
        elif isinstance(constant, float):
            constant = float32(constant)
        self.comparisons.append(Comparison(name, absolute, op, constant))
        return self.comparisons[-1].holds

    def _operand(self) -> tuple[str, bool]:
        """A token, and whether abs() surrounds it."""
        token = self._tokens.pop(0)
        if token == "abs" and self._accept("("):
            token = self._tokens.pop(0)
            self._accept(")")
            return token, True
        return token, False

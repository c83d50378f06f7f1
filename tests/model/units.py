"""Exact numbers. An entity's clock counts nanoseconds: microseconds times thousandths of speed."""

import math
import struct
from fractions import Fraction
from functools import cache
from typing import Any

Json = dict[str, Any]
NORMAL_RATE = 1000  # rates are thousandths, so places are thousandths of a nanosecond


def exact(number: object) -> Fraction:
    """The value of a number's decimal text."""
    return Fraction(str(number))


def nearest(value: Fraction) -> int:
    return math.floor(value + Fraction(1, 2))


@cache
def microseconds(seconds: object) -> int:
    return nearest(exact(seconds) * 1_000_000)


def clock_time(seconds: object) -> int:
    return microseconds(seconds) * 1000


def seconds_text(micros: int) -> str:
    return f"{micros // 1_000_000}.{micros % 1_000_000:06}"


def float32(number: float) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])


@cache
def thousandths(number: float) -> int:
    """Of a 32-bit float, with halves going away from zero."""
    size = nearest(abs(Fraction(float32(number))) * 1000)
    return -size if number < 0 else size

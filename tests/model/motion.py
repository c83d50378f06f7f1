"""The keys by which a state picks its clip, its rate and its frame, and the random numbers."""

import math
from dataclasses import dataclass

from conditions import Condition
from units import Json, float32, thousandths

WORD = 0xFFFFFFFF


@dataclass
class Choice:
    clip: str  # may hold placeholders
    condition: Condition | None = None
    weight: int = 0


def choices_of(animation: str | list[Json]) -> list[Choice]:
    if isinstance(animation, str):
        return [Choice(animation)]
    return [
        Choice(c["clip"], Condition(c["condition"]) if "condition" in c else None, c.get("weight", 0))
        for c in animation
    ]


class Rate:
    def __init__(self, data: str | Json) -> None:
        keys: Json = {"parameter": data} if isinstance(data, str) else data
        self.parameter: str = keys["parameter"]
        self.per = float32(keys.get("per", 1))
        self.absolute: bool = keys.get("abs", False)
        self.least, self.most = thousandths(keys.get("min", 0)), thousandths(keys.get("max", 16))

    def at(self, value: float) -> int:
        """In thousandths."""
        rate = thousandths(float32(value / self.per))
        return min(max(abs(rate) if self.absolute else rate, self.least), self.most)


class Pose:
    """A state's `frame` key."""

    def __init__(self, data: Json) -> None:
        self.parameter: str = data["parameter"]
        self.first, self.last = float32(data["from"]), float32(data["to"])

    def at(self, value: float, frame_count: int) -> int:
        scaled = float32(frame_count * float32(value - self.first))
        return min(max(math.floor(float32(scaled / float32(self.last - self.first))), 0), frame_count - 1)


@dataclass
class Random:
    seed: int = 0

    def below(self, limit: int) -> int:
        z = self.seed = (self.seed + 0x9E3779B9) & WORD
        z = ((z ^ (z >> 16)) * 0x85EBCA6B) & WORD
        z = ((z ^ (z >> 13)) * 0xC2B2AE35) & WORD
        return ((z ^ (z >> 16)) * limit) >> 32

    def weighted(self, weights: list[int]) -> int:
        result, index = self.below(sum(weights)), 0
        while result >= weights[index]:
            result -= weights[index]
            index += 1
        return index

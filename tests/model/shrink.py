"""Makes a failing case smaller, for as long as it still fails."""

from collections.abc import Callable
from typing import Any

from units import Json

Check = Callable[[Json], bool]
WHOLE_KEYS = ("srcRect", "frameRange", "motion", "curves", "data")  # no part of these can go


def shrink_list(items: list[Any], fails: Callable[[], bool]) -> None:
    """Drops ever shorter runs of items."""
    size = len(items)
    while size:
        for start in reversed(range(0, len(items), size)):
            dropped = items[start : start + size]
            del items[start : start + size]
            if not fails():
                items[start:start] = dropped
        size //= 2


def shrink_value(value: Any, fails: Callable[[], bool]) -> None:
    """Drops items and keys in place, from the outside in."""
    if isinstance(value, list):
        shrink_list(value, fails)
        for item in value:
            shrink_value(item, fails)
    elif isinstance(value, dict):
        for key in list(value):
            before = dict(value)
            del value[key]
            if not fails():
                value.clear()
                value.update(before)
                if key not in WHOLE_KEYS:
                    shrink_value(value[key], fails)


def shrink(case: Json, parts: list[str], fails: Check) -> None:
    """Shrinks those keys of the case in place."""
    before = ""
    while before != repr(case):
        before = repr(case)
        for part in parts:
            shrink_value(case.get(part), lambda: fails(case))

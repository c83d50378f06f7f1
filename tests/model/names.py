"""Patterns and placeholders in names."""

import itertools
import re

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")


def as_list(names: str | list[str]) -> list[str]:
    return [names] if isinstance(names, str) else names


def match(pattern: str, name: str) -> re.Match[str] | None:
    """Its groups are what each `*` stands for."""
    return re.fullmatch("(.*)".join(map(re.escape, pattern.split("*"))), name)


def spell(template: str, words: dict[str, str]) -> str:
    """Braces round any other name stay as they are."""
    return PLACEHOLDER.sub(lambda found: words.get(found[1], found[0]), template)


def combinations(template: str, vocabulary: dict[str, list[str]]) -> list[dict[str, str]]:
    """Every way to fill the template's placeholders."""
    used = [name for name in vocabulary if f"{{{name}}}" in template]
    return [dict(zip(used, words)) for words in itertools.product(*(vocabulary[name] for name in used))]

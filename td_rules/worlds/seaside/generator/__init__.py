"""The versions of the seaside's level generator. Each is imported only when it is asked for."""

from collections.abc import Generator

from td_rules.plugin import Draft


def version_1(seed: int, difficulty: str) -> Generator[int, None, Draft]:
    from td_rules.worlds.seaside.generator.v1.draft import draft

    return draft(seed, difficulty)

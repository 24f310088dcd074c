"""The versions of the island's level generator. Each is imported only when a level is made."""

from collections.abc import Generator

from td_rules.plugin import Draft


def version_1(seed: int, difficulty: str) -> Generator[int, None, Draft]:
    from td_rules.worlds.island.generator.v1.draft import generate

    return generate(seed, difficulty)

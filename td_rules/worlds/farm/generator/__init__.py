"""The farm's level generators. Each is imported when it is first used, to keep start-up quick."""

from collections.abc import Generator

from td_rules.plugin import Draft


def version_1(seed: int, difficulty: str) -> Generator[int, None, Draft]:
    from td_rules.worlds.farm.generator.v1.draft import generate

    return generate(seed, difficulty)

"""Easy and Hard are made from a level's data by changing its enemies, and nothing else."""

from collections.abc import Mapping
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from msgspec import Struct

from td_rules.errors import BadInput
from td_rules.levels.table import MAX_SECONDS, Table
from td_rules.mechanics.waves import MAX_ENEMIES, MAX_HP_SCALE
from td_rules.text import name_of, plain, suggest

EASY, NORMAL, HARD = DIFFICULTIES = ("easy", "normal", "hard")

type LevelData = Mapping[str, Any]

_LEAST_FACTOR, _MOST_FACTOR = 0.1, 10
_THOUSANDTH = Decimal("0.001")


def difficulty_named(typed: str) -> str:
    if (name := name_of(typed)) not in DIFFICULTIES:
        raise BadInput(f"unknown difficulty `{plain(typed)}`; {suggest(typed, DIFFICULTIES)}")
    return name


class WaveScaling(Struct, frozen=True, kw_only=True):
    """This is the difficulty function of a world whose waves are made of groups.

    Its factors are `hp`, `count` and `pace`. A level's `[easy]` and `[hard]` take their place.
    """

    easy: Mapping[str, float]  # A world takes only the factors that it names here.
    hard: Mapping[str, float]
    times: Mapping[str, float]  # `pace` divides these keys of a group, which have these defaults.

    def check_factors(self, top: Table) -> None:
        for difficulty in filter(top.has, (EASY, HARD)):
            table = top.table(difficulty)
            for factor in self.easy:
                table.milli(factor, _LEAST_FACTOR, _MOST_FACTOR, 1)

    def __call__(self, data: LevelData, difficulty: str) -> LevelData:
        usual = self.easy if difficulty == EASY else self.hard
        given = {"hp": 1, "count": 1, "pace": 1, **usual, **data.get(difficulty, {})}
        hp, count, pace = (_exact(given[name]) for name in ("hp", "count", "pace"))
        waves = [
            {**wave, "groups": self._groups(wave["groups"], hp, count, pace)}
            for wave in data["waves"]
        ]
        return {key: data[key] for key in data if key not in (EASY, HARD)} | {"waves": waves}

    def _groups(
        self, groups: list[dict[str, Any]], hp: Decimal, count: Decimal, pace: Decimal
    ) -> list[dict[str, Any]]:
        scaled = [dict(group) for group in groups]
        counts = [_scaled_count(group["count"], count) for group in groups]
        for group, new_count in zip(scaled, counts, strict=True):
            if sum(counts) <= MAX_ENEMIES:  # A wave at the limit keeps its numbers.
                group["count"] = new_count
            if hp != 1:
                scale = max(_THOUSANDTH, _exact(group.get("hp_scale", 1)) * hp)
                group["hp_scale"] = _rounded(min(scale, Decimal(MAX_HP_SCALE)))
            for key, default in self.times.items() if pace != 1 else ():
                if seconds := _exact(group.get(key, default)):
                    group[key] = _rounded(min(seconds / pace, Decimal(MAX_SECONDS)))
        return scaled


def _scaled_count(count: int, factor: Decimal) -> int:
    """An enemy that comes alone, as a boss does, stays alone."""
    return 1 if count == 1 else max(1, int((_exact(count) * factor).quantize(1, ROUND_HALF_UP)))


def _exact(number: float) -> Decimal:
    return Decimal(repr(number))


def _rounded(number: Decimal) -> float:
    return float(number.quantize(_THOUSANDTH, ROUND_HALF_UP))

"""Picks and varies the styles in which a world's tactics play. A world may have none."""

from msgspec import Struct
from msgspec.structs import replace

from td_rules.levels.level import Level
from td_rules.mechanics.rng import Rng
from td_rules.world import Tactics


def first_styles(level: Level) -> list[Struct]:
    return list(level.rules.styles()) if isinstance(level.rules, Tactics) else []


def changes(level: Level, rng: Rng, count: int) -> dict[str, object]:
    """Draws new values for up to that many of a style's fields."""
    options = level.rules.options() if isinstance(level.rules, Tactics) else {}
    names = [name for name, values in options.items() if len(values) > 1]
    drawn = [rng.pick(names) for _ in range(count if names else 0)]
    return {name: rng.pick(options[name]) for name in drawn}


def at_once(level: Level, style: Struct | None) -> Struct | None:
    return level.rules.at_once(style) if style and isinstance(level.rules, Tactics) else style


def changed(style: Struct | None, values: dict[str, object]) -> Struct | None:
    return replace(style, **values) if style else None

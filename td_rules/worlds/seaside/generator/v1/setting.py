"""All that the three difficulties of a seed share, which is all but the size of the waves."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from td_rules.plugin import Rng
from td_rules.worlds.seaside.generator.v1 import names
from td_rules.worlds.seaside.generator.v1.beach import THEMES, lay_beach
from td_rules.worlds.seaside.generator.v1.draws import between, shuffled
from td_rules.worlds.seaside.generator.v1.tables import (
    ANSWERS,
    CASTLES,
    CRAB,
    FIDDLER,
    FISH,
    FLAGS,
    SAND_CRAB,
    SNAIL,
    critter_tables,
)
from td_rules.worlds.seaside.ground import WET

WAVES = 10
# The first three columns always pay for a punch in each lane, with some sand to spare.
_YIELDS = (
    (3, 3, 2, 2, 1),
    (4, 3, 2, 1),
    (5, 3, 1, 1, 0),
    (2, 4, 3, 1),
    (2, 3, 3, 2, 1),
    (3, 3, 3, 1),
    (2, 2, 4, 3, 1),
    (3, 2, 3, 3, 2),
)
# These are the waves in which two, three or four more kinds first join the crabs.
_FIRST_WAVES = {2: (3, 5), 3: (2, 4, 6), 4: (2, 4, 5, 7)}


class Setting(Struct, frozen=True):
    data: Mapping[str, Any]  # This is the level, without its waves.
    lanes: tuple[int, ...]  # These lanes have sand.
    creek: int | None  # This one has none.
    first_waves: Mapping[str, int]  # Each kind but the crab first comes in this wave.
    surges: tuple[int, ...]


def draw_setting(rng: Rng) -> Setting:
    theme = rng.pick(THEMES)
    rows, kinds = lay_beach(rng, theme), _critters(rng)
    data = {
        "name": names.name(rng, theme),
        "hint": names.HINTS[theme],
        **names.ambience(rng, theme),
        "refund": 0.75,
        "beach": {
            "map": "".join(f"{row}\n" for row in rows),
            "least_tide": between(rng, 5, 6) if theme == "ledges" else between(rng, 3, 4),
            "yields": list(rng.pick(_YIELDS)),
        },
        "start": {"sand": 5 * between(rng, 3, 5), "shells": 0, "lives": FLAGS},
        "castles": {kind: CASTLES[kind] for kind in _castles(rng, theme, kinds)},
        "critters": critter_tables([CRAB, *kinds]),
    }
    return Setting(
        data=data,
        lanes=tuple(y for y, row in enumerate(rows) if WET in row),
        creek=next((y for y, row in enumerate(rows) if WET not in row), None),
        first_waves=dict(zip(kinds, _FIRST_WAVES[len(kinds)], strict=True)),
        surges=_surges(rng, theme),
    )


def _critters(rng: Rng) -> list[str]:
    """Gives kinds in the order in which they come. Fiddlers never come first.

    A punch at each channel's end stops all that is slow, so fish or fiddlers must be among them.
    """
    threat = rng.pick((FISH, FIDDLER))
    others = shuffled(rng, (kind for kind in (SNAIL, SAND_CRAB, FISH, FIDDLER) if kind != threat))
    kinds = shuffled(rng, [threat, *others[: rng.pick((1, 2, 2, 2, 3))]])
    return [*kinds[1:], FIDDLER] if kinds[0] == FIDDLER else kinds


def _castles(rng: Rng, theme: str, kinds: list[str]) -> list[str]:
    sold = ["wall", "punch", *(ANSWERS[kind] for kind in kinds)]
    sold += {"creek": ["trebuchet"], "shingle": ["archer"]}.get(theme, [])
    sold.append(rng.pick(("archer", "beam")))
    sold.append(rng.pick(("archer", "beam", "trebuchet")))
    return [kind for kind in CASTLES if kind in sold]


def _surges(rng: Rng, theme: str) -> tuple[int, ...]:
    """A calm comes before each storm. Some beaches of other themes get one storm too."""
    surges = [0] * WAVES
    if theme == "storms":
        storms = [between(rng, 3, 4), between(rng, 6, 7), WAVES]
    else:
        storms = [between(rng, 5, 8)] if theme != "ledges" and rng.below(3) == 0 else []
    for wave in storms:
        surges[wave - 2], surges[wave - 1] = -between(rng, 1, 2), between(rng, 2, 3)
    return tuple(surges)

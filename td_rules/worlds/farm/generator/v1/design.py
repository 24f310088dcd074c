"""All of a level that its difficulties share: everything but the bugs' HP and the stars."""

from collections.abc import Generator
from typing import Any

from td_rules.plugin import Rng
from td_rules.worlds.farm.generator.v1 import farm_map, names, shop, waves
from td_rules.worlds.farm.generator.v1.chance import between, fork
from td_rules.worlds.farm.generator.v1.landscapes import LANDSCAPES
from td_rules.worlds.farm.generator.v1.sketch import PLAINS, YARD

_SEASONS = ("spring", "spring", "summer", "summer", "autumn", "autumn", "winter")
_LIGHTS = ("day", "day", "day", "dawn", "sunset", "overcast", "night")
_SKETCHES = 200


def design(rng: Rng) -> Generator[None, None, dict[str, Any] | None]:
    landscape, season, light = rng.pick(list(LANDSCAPES)), rng.pick(_SEASONS), rng.pick(_LIGHTS)
    gift = rng.pick(("", "", "", *farm_map.BUILDINGS))
    for _ in range(_SKETCHES):
        if sketch := farm_map.draw(fork(rng), landscape, gift, light in ("sunset", "night")):
            break
        yield
    else:
        return None
    schedule = waves.schedule(rng, burrows=len(sketch.cells_with("1234")))
    farmland = sketch.land.farmland
    return {
        "name": names.name(rng, landscape, season),
        "hint": names.HINTS[landscape],
        "first_steps": True,  # The Daily may be the first farm that a player sees.
        "season": season,
        "light": light,
        "map": sketch.text(),
        "refund": 0.75,
        "fallow": 2,
        "preview_routes": True,
        "land": {"farmland": farmland, "yard": YARD, "plains": PLAINS},
        "start": {"coins": 10 * between(rng, 10, 13), "wheat": 8 if farmland == 4 else 5},
        "swarm": {"hp_by_wave": [1], "places": schedule.places},
        "farmer": {"speed": 3, "damage": 8, "reload": 1, "freeze": 3, "rest": 3},
        "pieces": shop.stock(rng, gift),
        "bugs": schedule.bugs,
        "waves": [{"groups": groups} for groups in schedule.waves],
    }

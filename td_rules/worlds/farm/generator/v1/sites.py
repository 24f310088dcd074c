"""What both of the generator's players look at before they build."""

from functools import lru_cache

from td_rules.plugin import within
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import Land, cells_of, centres_of
from td_rules.worlds.farm.generator.v1.trial import Trial

_RANGE = 2300  # Sprayers and hives of every tier reach this far.


@lru_cache(maxsize=2)
def yard_tiles(land: Land) -> tuple[int, ...]:
    return tuple(map(land.tile, cells_of(land, "yard")))


@lru_cache(maxsize=512)
def in_range(land: Land, tile: int) -> frozenset[int]:
    centres, (x, y) = centres_of(land), land.cell(tile)
    square = map(land.tile, land.around((x - 1, y - 1), 3))
    return frozenset(near for near in square if within(centres[near], centres[tile], _RANGE))


def open_routes(trial: Trial) -> list[list[int]]:
    """Gives a plain bug's route from each burrow that the coming wave uses."""
    level, state = trial.level, trial.state
    return [
        route(level.land, trial.farm.field, start) for start in places(level, state, state.wave)
    ]


def crowded(trial: Trial) -> set[int]:
    """Gives the tiles where a defence or a building would touch another."""
    land = trial.level.land
    return {
        land.tile(cell)
        for piece in trial.state.pieces
        if piece.family in ("defence", "building")
        for cell in land.around(piece.cell, 2 if piece.family == "building" else 1)
    }

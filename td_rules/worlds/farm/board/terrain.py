"""The ground as the player sees it, and the tiles that Tab visits."""

from functools import lru_cache

from td_rules.grid import Cell
from td_rules.view import Board, Terrain
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.zones import Land
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState
from td_rules.worlds.farm.systems.farmer import resting_until

_ZONES = {
    "forest": Terrain("forest", "forest", "Bugs come from here."),
    "plains": Terrain("plains", "plains", "Open to all, and never built on."),
    "yard": Terrain("yard", "yard", "Build your maze here.", buildable=True),
    "farmland": Terrain("farmland", "farmland", "Takes crops and scarecrows.", buildable=True),
}
_ALWAYS_STOPS = [name for name, kind in KINDS.items() if kind.family in ("defence", "building")]
_LANDMARKS = {
    "rain_circle": "Send the farmer: rain grows every crop by a wave.",
    "rune_stone": "Send the farmer: all bugs freeze when he gets here.",
}


def board(level: FarmLevel, state: FarmState) -> Board:
    land, farm = level.land, survey(level, state)
    odd = [
        (land.cell(tile), Terrain("fallow", "farmland", f"Ready to plant for wave {wave}.", True))
        for tile, wave in state.fallow.items()
        if wave > state.wave
    ]
    landmarks = land.rain_circle, land.rune_stone
    for cell, (name, note) in zip(landmarks, _LANDMARKS.items(), strict=True):
        wave = resting_until(state, name)
        odd.append((cell, Terrain(name, "plains", f"Rests until wave {wave}." if wave else note)))
    # Whole walls, traps and crops are so many that Tab would never get past them.
    stops = [
        *(piece.cell for kind in _ALWAYS_STOPS for piece in farm.all_of(kind)),
        *(
            wall.cell
            for kind in WALLS
            for wall in farm.all_of(kind)
            if wall.hp < level.pieces[kind][0].hp
        ),
    ]
    return Board(
        _rows(land, state.expanded, tuple(odd)),
        (*sorted(stops, key=lambda cell: cell[::-1]), *landmarks),
        (land.field_line, land.field_line - 1),
    )


@lru_cache(maxsize=4)
def _rows(
    land: Land, expanded: int, odd: tuple[tuple[Cell, Terrain], ...]
) -> tuple[tuple[Terrain, ...], ...]:
    special = dict(odd)
    return tuple(
        tuple(special.get((x, y)) or _ZONES[land.zone((x, y), expanded)] for x in range(land.width))
        for y in range(land.height)
    )

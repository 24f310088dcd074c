"""The ground as the player sees it, and the tiles that Tab visits."""

from collections.abc import Iterator
from functools import lru_cache

from td_rules.plugin import Board, Cell, Terrain, squared_distance
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.spawn_points import next_use
from td_rules.worlds.farm.board.zones import Land, cells_of
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, footprint
from td_rules.worlds.farm.systems.farmer import resting_until

_ZONES = {
    "forest": Terrain("forest", "forest", "Bugs come from here."),
    "plains": Terrain("plains", "plains", "Open to all, and never built on."),
    "yard": Terrain("yard", "yard", "Build your maze here.", buildable=True),
    "farmland": Terrain("farmland", "farmland", "Takes crops and scarecrows.", buildable=True),
}
_OBSTACLES = {
    "rock": "No bug can cross or break it.",
    "pond": "No bug can cross it. Defences shoot over it.",
}
_QUIET_FOREST = Terrain("forest", "forest", "Bugs may walk here, but come only from burrows.")
_ALWAYS_STOPS = [name for name, kind in KINDS.items() if kind.family in ("defence", "building")]
_LANDMARKS = {
    "rain_circle": "Send the farmer: rain grows every crop by a wave.",
    "rune_stone": "Send the farmer: all bugs freeze when he gets here.",
}


def board(level: FarmLevel, state: FarmState) -> Board:
    land, farm = level.land, survey(level, state)
    odd = [
        (land.cell(tile), Terrain("fallow", "farmland", fallow_note(level, wave), True))
        for tile, wave in state.fallow.items()
        if wave > state.wave
    ]
    landmarks = land.rain_circle, land.rune_stone
    for cell, (name, note) in zip(landmarks, _LANDMARKS.items(), strict=True):
        wave = resting_until(state, name)
        odd.append((cell, Terrain(name, "plains", f"Rests until wave {wave}." if wave else note)))
    if level.map.features:
        odd += farm.keep(("features", state.wave), lambda: list(_features(level, state.wave)))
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
        farm.keep("start", _start, level),
    )


def _features(level: FarmLevel, wave: int) -> Iterator[tuple[Cell, Terrain]]:
    """A burrow that this wave does not use is a mound."""
    land, burrows = level.land, level.map.burrows
    if burrows:
        yield from ((cell, _QUIET_FOREST) for cell in cells_of(land, "forest"))
    for cell, name in level.map.features.items():
        if name in _OBSTACLES:
            yield cell, Terrain(name, land.zone(cell, 0), _OBSTACLES[name])
    for number, cell in enumerate(map(land.cell, burrows), 1):
        if (used := next_use(level, number, wave)) == wave:
            yield cell, Terrain("burrow", land.zone(cell, 0), "Bugs come from here.")
        else:
            note = f"A burrow opens here in wave {used}." if used else "No bugs will come from it."
            yield cell, Terrain("mound", land.zone(cell, 0), note)


def _start(level: FarmLevel) -> Cell:
    """The cursor starts above the field, or on the nearest tile that the map leaves free."""
    land = level.land
    usual = land.field_line, land.field_line - 1
    if not level.map.features and not level.map.gifts:
        return usual
    built = (cell for gift in level.gifts for cell in footprint(*gift))
    taken = {*level.map.features, *built, *land.around(land.house, 2)}
    free = (cell for cell in cells_of(land, "yard") if cell not in taken)
    return min(free, key=lambda cell: squared_distance(cell, usual), default=usual)


@lru_cache(maxsize=4)
def _rows(
    land: Land, expanded: int, odd: tuple[tuple[Cell, Terrain], ...]
) -> tuple[tuple[Terrain, ...], ...]:
    special = dict(odd)
    return tuple(
        tuple(special.get((x, y)) or _ZONES[land.zone((x, y), expanded)] for x in range(land.width))
        for y in range(land.height)
    )


def fallow_note(level: FarmLevel, ready_for: int) -> str:
    if ready_for > len(level.waves):
        return "Fallow to the end of the run."
    return f"Fallow until wave {ready_for}."

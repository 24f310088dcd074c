"""Where a piece may stand. Each function gives the reason why not, or nothing."""

from td_rules.plugin import Cell
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.paths import FAR, Field
from td_rules.worlds.farm.board.terrain import fallow_note
from td_rules.worlds.farm.kinds import KINDS, WALLS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems.farmer import landmark

SHUT = "That would shut the farm: bugs must have a way to the crops."
_NOT_ON = {
    "forest": "Nothing is built in the forest: build in the yard.",
    "plains": "The plains stay open: build in the yard.",
    "rain_circle": "That is the frog's rain circle: build in the yard.",
    "rune_stone": "That is the wizard's rune stone: build in the yard.",
    "farmland": "Farmland takes only crops and scarecrows.",
    "yard": "Crops and scarecrows go on the farmland, in the middle.",
}


def wrong_zone(level: FarmLevel, state: FarmState, kind: str, cell: Cell) -> str:
    zone = level.land.zone(cell, state.expanded)
    return "" if zone == KINDS[kind].zone else _NOT_ON[landmark(level, cell) or zone]


def needless(level: FarmLevel, state: FarmState, kind: str, cell: Cell) -> str:
    """Says why a line or a rectangle passes over this tile, at no cost."""
    if cell in level.map.features and KINDS[kind].aim != "cell":
        return taken(level, state, kind, cell)
    there = survey(level, state).piece_at(cell)
    if KINDS[kind].family == "crop":
        if (wave := state.fallow.get(level.land.tile(cell), 0)) > state.wave and not there:
            return f"A crop was eaten there. {fallow_note(level, wave)}"
        return _taken(there) if there else ""
    if there is None or there.rubble or KINDS[kind].aim == "cell":
        return ""
    stronger = kind in WALLS and there.kind in WALLS[WALLS.index(kind) :]
    return _taken(there) if stronger or there.kind == kind else ""


def taken(level: FarmLevel, state: FarmState, kind: str, cell: Cell) -> str:
    """Between waves, rubble is cleared and a weaker wall replaced."""
    if feature := level.map.features.get(cell):
        return f"Nothing can be built on a {feature}."
    if (there := survey(level, state).piece_at(cell)) is None:
        return ""
    if there.rubble:
        return "Rubble cannot be built on during a wave." if state.phase == "wave" else ""
    if kind in WALLS and there.kind in WALLS:
        return "A wall cannot be replaced during a wave." if state.phase == "wave" else ""
    return _taken(there)


def too_close(level: FarmLevel, state: FarmState, kind: str, at: Cell) -> str:
    """A maze of things that bugs cannot break could never be breached."""
    if KINDS[kind].family not in ("defence", "building"):
        return ""
    for there in map(survey(level, state).piece_at, level.land.around(at, KINDS[kind].size)):
        if there and there.family in ("defence", "building"):
            return f"It would touch the {there.kind}. Only a wall or fence may, even at a corner."
    return ""


def in_the_way(level: FarmLevel, state: FarmState, new: list[Piece]) -> str:
    tiles = {level.land.tile(cell) for piece in new for cell in piece.cells}
    if any(bug.tile in tiles or bug.to in tiles for bug in state.bugs):
        return "A bug is on that tile, or stepping onto it."
    if new[0].family == "building" and not tiles.isdisjoint((state.farmer.tile, state.farmer.to)):
        return "The farmer is standing there."
    return ""


def shuts(level: FarmLevel, state: FarmState, field: Field) -> str:
    if any(field[entry] == FAR for entry in level.map.entries):
        return SHUT
    return "That would shut in a bug." if any(field[bug.to] == FAR for bug in state.bugs) else ""


def _taken(piece: Piece) -> str:
    return f"That tile is taken by the {piece.kind}."

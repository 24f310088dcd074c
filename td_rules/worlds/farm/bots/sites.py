"""Where the tactics may put defences and big buildings: in the spiral, or where a map has room."""

from td_rules.plugin import Cell, centre, within
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.bots.barriers import walked_tiles
from td_rules.worlds.farm.bots.spiral import spiral
from td_rules.worlds.farm.bots.style import Style
from td_rules.worlds.farm.commands import placement
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece, footprint
from td_rules.worlds.farm.systems.guns import middle

_BUILDINGS = ("barn", "greenhouse", "windmill")  # They take the spiral's plots in this order.


def posts(level: FarmLevel, state: FarmState, style: Style) -> list[Cell]:
    """In a spiral, a defence stands in the line of a ring, where it also serves as a wall."""
    land = level.land
    unbreakable = (p for p in state.pieces if p.family in ("defence", "building"))
    near = {c for piece in unbreakable for cell in piece.cells for c in land.around(cell)}
    if style.off_spiral:
        return [cell for cell in _off_routes(level, state) if cell not in near]
    maze = spiral(land, state.expanded, style.gate)
    for kind, corner in zip(_BUILDINGS, maze.plots, strict=True):
        if style.buildings and kind in level.pieces:
            near.update(land.around(corner, 2))
    near.update(level.map.features)
    cells = (cell for ring in maze.rings for line in ring for cell in line)
    return [cell for cell in cells if sum(cell) % 2 == style.parity and cell not in near]


def plot(level: FarmLevel, state: FarmState, style: Style, kind: str) -> Cell | None:
    """A windmill goes where it helps most sprayers, and the others out of the way."""
    if style.off_spiral:
        room = _off_routes(level, state)
        sites = [at for at in room if set(room).issuperset(footprint(kind, at))]
    else:
        sites = [spiral(level.land, state.expanded, style.gate).plots[_BUILDINGS.index(kind)]]
    sprayers, reach = survey(level, state).all_of("sprayer"), level.pieces[kind][0].range

    def merit(new: Piece) -> int:
        if reach:
            return sum(within(middle(new), centre(gun.cell), reach) for gun in sprayers)
        return -sum(within(middle(new), centre(gun.cell), 4000) for gun in sprayers)

    fitting = (
        new
        for new in (Piece(0, kind, at) for at in sites)
        if level.map.features.keys().isdisjoint(new.cells)
        and not placement.too_close(level, state, kind, new.cell)
        and not placement.in_the_way(level, state, [new])
    )
    best = max(fitting, key=merit, default=None)
    return best.cell if best else None


def _off_routes(level: FarmLevel, state: FarmState) -> list[Cell]:
    """What stands off all routes cannot shut the farm."""
    taken = walked_tiles(level, state).union(level.map.features)
    return [cell for cell in cells_of(level.land, "yard", state.expanded) if cell not in taken]

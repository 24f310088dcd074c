"""Some things on the board are written rather than drawn: enemy chips, tower plates, pop-ups."""

from collections.abc import Iterable

from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.palette import (
    ALLOWED,
    GOLD,
    NIGHT,
    REFUSED,
    WHITE,
    Colour,
    blend,
    health,
)
from frontends.common.presenters.scene import Corners, Ghost, bounds
from frontends.textual_ui.art.looks import LEVEL, Art, Joints
from frontends.textual_ui.board.scene import MotionLayer, PlacedPiece, sides_of
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.text_cells import first_word, text_width
from td_rules.view import EnemyView, FigureView

BLOCK_GAUGE = "▁▂▃▄▅▆▇"
LINE_GAUGE = "_-=#"  # Without colour, blocks would merge with the chips.
_LONGEST_CHIP = 6


def pips(tier: int, tiers: int) -> str:
    return "•" * (tier + 1) + "·" * (tiers - tier - 1) if tiers > 2 or tier else ""


def draw_plate(
    canvas: Canvas, box: Box, rows: Iterable[str], ink: Colour, ground: Colour | None, flags: int
) -> None:
    """Writes rows of three cells in the middle of the box."""
    if ground is not None:
        canvas.fill(box, ground, flags & CHIP)
    left, top = box.x + (box.width - 2) // 2, box.y + (box.height - 1) // 2
    for y, row in zip(range(top, box.bottom), rows, strict=False):
        canvas.write(left, y, Span(row, ink, ground, flags))


def draw_pieces(
    canvas: Canvas, grid: Grid, art: Art, pieces: Iterable[PlacedPiece], cursor: Corners | None
) -> None:
    for piece in pieces:
        look, box = art.piece(piece.kind, piece.condition), grid.area(piece.corners)
        plate = look.plate
        if plate is not None and not look.joints:
            # Neighbours would merge into one slab, were every other plate not a shade lighter.
            plate = blend(plate, WHITE, grid.checker(piece.corners[0], 9))
        lit = NIGHT, WHITE if plate is None else look.ink, BOLD | CHIP
        style = lit if piece.corners == cursor else (look.ink, plate, BOLD)
        rows = look.sign(piece.tier, piece.sides), look.under or pips(piece.tier, piece.tiers)
        draw_plate(canvas, box, rows, *style)
        if look.joints:
            _draw_arms(canvas, box, look.joints, piece.sides, *style)
        if box.width > grid.tile_width:  # Shows how far it reaches where there is no colour.
            for y in range(box.y, box.bottom):
                canvas.put(box.x, y, "[", *style)
                canvas.put(box.right - 1, y, "]", *style)


def _draw_arms(
    canvas: Canvas,
    box: Box,
    wall: Joints,
    sides: int,
    ink: Colour,
    plate: Colour | None,
    flags: int,
) -> None:
    """A wall's arms reach to the edges of a tile that is larger than a sign."""
    x, y = box.x + box.width // 2, box.y + (box.height - 1) // 2
    arms = (
        Box(x, box.y, 1, y - box.y),
        Box(x + 1, y, box.right - x - 1),
        Box(x, y + 1, 1, box.bottom - y - 1),
        Box(box.x, y, x - box.x),
    )
    for side, arm in enumerate(arms):
        for spot in canvas.places(arm) if sides >> side & 1 else ():
            canvas.put(*spot, wall.lines[5 << side % 2], ink, plate, flags)


def ghost_pieces(ghost: Ghost) -> list[PlacedPiece]:
    if ghost.single:
        return [PlacedPiece(ghost.kind, bounds(ghost.cells))]
    cells = set(ghost.cells)
    return [PlacedPiece(ghost.kind, (c, c), sides=sides_of(c, cells) or LEVEL) for c in ghost.cells]


def draw_ghost(canvas: Canvas, grid: Grid, art: Art, ghost: Ghost) -> None:
    mark = " + " if ghost.allowed else " × "
    ground = ALLOWED if ghost.allowed else REFUSED
    for piece in ghost_pieces(ghost):
        rows = (art.piece(piece.kind).sign(0, piece.sides), mark) if piece.kind else (mark,)
        draw_plate(canvas, grid.area(piece.corners), rows, WHITE, ground, BOLD | CHIP)


def draw_figures(
    canvas: Canvas, grid: Grid, art: Art, motion: MotionLayer, figures: Iterable[FigureView]
) -> None:
    for figure in figures:
        look = art.piece(figure.kind, figure.condition)
        x, y = grid.place(motion.timing.point_of(figure))
        canvas.write(round(x - 1.5), int(y), Span(look.sign(0), look.ink, look.plate, BOLD))


def draw_flash(canvas: Canvas, grid: Grid, effect: Effect) -> None:
    """Lights up the middle sign of a plate."""
    box = grid.area(effect.corners)
    for x, y in canvas.places(Box(box.x + box.width // 2, box.y + (box.height - 1) // 2, 1)):
        char, _, _, flags = canvas.rows[y][x]
        canvas.put(x, y, char, NIGHT, WHITE, flags ^ CHIP)


def draw_rubble(canvas: Canvas, grid: Grid, art: Art, effect: Effect, calm: bool) -> None:
    if effect.piece and effect.age >= 0:
        box, ink = grid.area(effect.corners), art.piece(effect.piece.kind).plate or NIGHT
        left = 0.5 if calm else 1 - effect.age
        for x, y in canvas.places(box):
            if box.bottom - y <= 1 + left * box.height:
                canvas.put(x, y, "▒" if left > 0.5 else "░", ink)


def draw_enemies(
    canvas: Canvas,
    grid: Grid,
    art: Art,
    motion: MotionLayer,
    enemies: Iterable[EnemyView],
    gauge: str,
) -> None:
    """Each enemy gets cells of its own where there is room, so that a crowd can be counted."""
    taken: set[tuple[int, int]] = set()
    for enemy in enemies:
        look = art.enemy(enemy.kind, enemy.details)
        frozen = art.frozen if enemy.slowed else None
        ink, ground = (look.colour, frozen) if frozen else (WHITE, look.colour)
        x, y = grid.place(motion.timing.point_of(enemy))
        if enemy.boss:
            rows = min(2, int(grid.tile_height))
            name = first_word(enemy.title.upper(), _LONGEST_CHIP)
            width = max(4, text_width(name))
            box = Box(round(x - width / 2), round(y - rows / 2), width, rows)
            crown = look.marks.center(width, "^")
            canvas.fill(box, ground, CHIP)
            canvas.write(box.x, box.y, Span(crown, 0xFF2FA8, ground, BOLD | CHIP))
            canvas.write(box.x, box.bottom - 1, Span(name, ink, ground, BOLD | CHIP))
            continue
        column, row = _free_place(grid, enemy, x, y, taken)
        taken.update(((column, row), (column + 1, row)))
        # Frost shows as the plain video of an otherwise reversed chip, where there is no colour.
        canvas.put(column, row, look.sign, ink, ground, BOLD if frozen else BOLD | CHIP)
        if look.marks:
            taken.add((column - 1, row))
            canvas.put(column - 1, row, look.marks[0], NIGHT, WHITE, BOLD)
        if enemy.hp < enemy.max_hp:
            level = gauge[enemy.hp * len(gauge) // enemy.max_hp]
            canvas.put(column + 1, row, level, health(enemy.hp, enemy.max_hp), WHITE)


def _free_place(
    grid: Grid, enemy: EnemyView, x: float, y: float, taken: set[tuple[int, int]]
) -> tuple[int, int]:
    """Finds two free cells side by side, as near as can be and still on the enemy's way."""
    column, row = round(x - 1.25), int(y)
    if enemy.at[1] == enemy.was[1]:
        rows = int(grid.tile_height)
        lanes = [round(y - rows / 2) + (enemy.id + n) % rows for n in range(rows)]
        places = [(column + shift, lane) for shift in (0, -1, 1) for lane in lanes]
    else:
        places = [(column + enemy.id % 2, row + shift) for shift in (0, -1, 1)]
    free = (s for s in places if s not in taken and (s[0] + 1, s[1]) not in taken)
    return next(free, places[0])


def draw_popups(canvas: Canvas, grid: Grid, motion: MotionLayer) -> None:
    """Pop-ups that would overlap are added up into one."""
    totals: dict[tuple[str, int, int], int] = {}
    for effect in motion.effects:
        if effect.kind in ("bounty", "leak"):
            x, y = grid.place(effect.at)
            rise = 0 if motion.timing.calm else effect.age * grid.tile_height * 0.7
            kind, row = effect.kind, max(0, grid.top, int(y - grid.tile_height / 2 - 0.5 - rise))
            near = (k for k in totals if k[:2] == (kind, row) and abs(k[2] - x) < 4)
            key = next(near, (kind, row, int(x)))
            totals[key] = totals.get(key, 0) + effect.amount
    for (what, row, column), amount in sorted(totals.items()):
        span = Span(f"+{amount}", GOLD, NIGHT, BOLD)
        if what == "leak":
            span = Span(f" -{amount}♥ ", WHITE, REFUSED, BOLD | CHIP)
        canvas.write(max(0, column - len(span.text) // 2), row, span)

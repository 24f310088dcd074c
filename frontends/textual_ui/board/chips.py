"""Things on the board that are written rather than drawn: enemy chips, tower plates, pop-ups."""

from collections.abc import Iterable

from frontends.common.palette import GOLD, NIGHT, SLATE, WHITE, Colour, blend, health
from frontends.common.panels import Ghost
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.scene import Motion, Standing
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span
from frontends.textual_ui.layout import Grid
from td_rules.grid import Cell, Point
from td_rules.view import EnemyView

BLOCK_GAUGE = "▁▂▃▄▅▆▇"
LINE_GAUGE = "_-=#"  # Without colour, blocks would merge with the chips.
_FROZEN = 0x5CD3FF
ALLOWED, REFUSED = 0x1E9E57, 0xD4143C


def pips(tier: int, tiers: int) -> str:
    return "•" * (tier + 1) + "·" * (tiers - tier - 1) if tiers > 1 else ""


def draw_plate(
    canvas: Canvas, box: Box, rows: Iterable[str], ink: Colour, ground: Colour, flags: int
) -> None:
    """Rows of three cells, in the middle of a tile."""
    canvas.fill(box, ground, flags & CHIP)
    left, top = box.x + (box.width - 2) // 2, box.y + (box.height - 1) // 2
    for y, row in zip(range(top, box.bottom), rows, strict=False):
        canvas.write(left, y, Span(row, ink, ground, flags))


def draw_pieces(
    canvas: Canvas, grid: Grid, art: Art, pieces: Iterable[Standing], cursor: Cell | None
) -> None:
    for piece in pieces:
        look = art.piece(piece.kind)
        rows = look.sign(piece.tier), pips(piece.tier, piece.tiers)
        style = (NIGHT, look.ink, BOLD | CHIP) if piece.cell == cursor else (look.ink, SLATE, BOLD)
        draw_plate(canvas, grid.box(piece.cell), rows, *style)


def draw_ghost(canvas: Canvas, grid: Grid, art: Art, ghost: Ghost) -> None:
    rows = art.piece(ghost.kind).sign(0), " + " if ghost.allowed else " × "
    for cell in ghost.cells:
        ground = ALLOWED if ghost.allowed else REFUSED
        draw_plate(canvas, grid.box(cell), rows, WHITE, ground, BOLD | CHIP)


def draw_flash(canvas: Canvas, grid: Grid, at: Point) -> None:
    """Lights up the middle sign of a plate."""
    box = grid.box(grid.cell_at(*map(int, grid.place(at))))
    x, y = box.x + box.width // 2, box.y + (box.height - 1) // 2
    if 0 <= x < canvas.width and 0 <= y < canvas.height:
        char, _, _, flags = canvas.rows[y][x]
        canvas.put(x, y, char, NIGHT, WHITE, flags ^ CHIP)


def draw_enemies(
    canvas: Canvas, grid: Grid, art: Art, motion: Motion, enemies: Iterable[EnemyView], gauge: str
) -> None:
    """Each gets cells of its own where its tile has room, so that a crowd can be counted."""
    taken: set[tuple[int, int]] = set()
    for enemy in enemies:
        look = art.enemy(enemy.kind)
        ink, ground = (look.colour, _FROZEN) if enemy.slowed else (WHITE, look.colour)
        x, y = grid.place(motion.point_of(enemy))
        if enemy.boss:
            rows = min(2, int(grid.tile_height))
            box = Box(round(x - 2), round(y - rows / 2), 4, rows)
            canvas.fill(box, ground, CHIP)
            canvas.write(box.x, box.y, Span("^^^^", 0xFF2FA8, ground, BOLD | CHIP))
            canvas.write(box.x, box.bottom - 1, Span("BOSS", ink, ground, BOLD | CHIP))
            continue
        column, row = _seat(grid, enemy, x, y, taken)
        taken.update(((column, row), (column + 1, row)))
        # Frost shows as the plain video of an otherwise reversed chip, where there is no colour.
        canvas.put(column, row, look.sign, ink, ground, BOLD if enemy.slowed else BOLD | CHIP)
        if enemy.hp < enemy.max_hp:
            level = gauge[enemy.hp * len(gauge) // enemy.max_hp]
            canvas.put(
                column + 1, row, level, blend(health(enemy.hp, enemy.max_hp), NIGHT, 20), WHITE
            )


def _seat(
    grid: Grid, enemy: EnemyView, x: float, y: float, taken: set[tuple[int, int]]
) -> tuple[int, int]:
    """Two free cells side by side, as near as can be and still on its way."""
    column, row = round(x - 1.25), int(y)
    if enemy.at[1] == enemy.was[1]:
        rows = int(grid.tile_height)
        lanes = [round(y - rows / 2) + (enemy.id + n) % rows for n in range(rows)]
        seats = [(column + shift, lane) for shift in (0, -1, 1) for lane in lanes]
    else:
        seats = [(column + enemy.id % 2, row + shift) for shift in (0, -1, 1)]
    free = (s for s in seats if s not in taken and (s[0] + 1, s[1]) not in taken)
    return next(free, seats[0])


def draw_popups(canvas: Canvas, grid: Grid, motion: Motion) -> None:
    """Those that would overlap are added up into one."""
    totals: dict[tuple[str, int, int], int] = {}
    for effect in motion.effects:
        if effect.kind in ("bounty", "leak"):
            x, y = grid.place(effect.at)
            rise = 0 if motion.calm else effect.age * grid.tile_height * 0.7
            kind, row = effect.kind, max(0, int(y - grid.tile_height / 2 - 0.5 - rise))
            near = (k for k in totals if k[:2] == (kind, row) and abs(k[2] - x) < 4)
            key = next(near, (kind, row, int(x)))
            totals[key] = totals.get(key, 0) + effect.amount
    for (what, row, column), amount in sorted(totals.items()):
        span = Span(f"+{amount}", GOLD, NIGHT, BOLD)
        if what == "leak":
            span = Span(f" -{amount}♥ ", WHITE, REFUSED, BOLD | CHIP)
        canvas.write(max(0, column - len(span.text) // 2), row, span)

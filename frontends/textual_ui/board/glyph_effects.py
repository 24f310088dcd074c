"""This draws shots and effects on a board of glyphs."""

from math import cos, sin, tau

from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.palette import EMBER, GOLD, NIGHT, WHITE, blend, is_light
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board import labels
from frontends.textual_ui.board.scene import MotionLayer, StillLayer
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas
from frontends.textual_ui.layout import Grid
from td_rules.view import ShotView

_BARE = " ·:~≈┃"  # Ground, which an effect may cover.


def draw(canvas: Canvas, grid: Grid, art: Art, still: StillLayer, motion: MotionLayer) -> None:
    for effect in motion.effects:
        match effect.kind:
            case "splash":
                _splash(canvas, grid, effect, motion.timing.calm)
            case "flash":
                labels.draw_flash(canvas, grid, effect)
            case "burst" | "sparkle":
                _sparks(canvas, grid, effect)
            case "strike":
                _strike(canvas, grid, effect)
            case "crumble":
                labels.draw_rubble(canvas, grid, art, effect, motion.timing.calm)
    for effect in motion.effects:
        if effect.kind == "sweep":
            _sweep(canvas, grid, art, effect, motion)
    plates = {piece.corners[0] for piece in still.pieces}
    for shot in motion.shots:
        look, (x, y) = (
            art.shot(shot.kind, shot.tier),
            map(int, grid.place(motion.timing.point_of(shot))),
        )
        if grid.cell_at(x, y) not in plates:
            char = "•●●"[look.size - 1] if look.ball else _streak(shot)
            ink = look.dark if is_light(canvas.ground_at(x, y)) else look.bright
            canvas.put(x, y, char, ink, None, BOLD)


def _splash(canvas: Canvas, grid: Grid, effect: Effect, calm: bool) -> None:
    grown = 1 if calm else 0.55 + 0.45 * effect.age
    radius = int(effect.amount * grown)
    inner = set(grid.within(effect.at, radius * 2 // 3))
    for x, y in grid.within(effect.at, radius):
        char, _, ground, _ = canvas.rows[y][x]
        if char in _BARE:
            sign = char if (x, y) in inner else "*"
            canvas.put(x, y, sign, 0xB81F00, blend(ground, EMBER, 35), BOLD)


def _sparks(canvas: Canvas, grid: Grid, effect: Effect) -> None:
    x, y = map(int, grid.place(effect.at))
    ink, away = GOLD if effect.kind == "sparkle" else WHITE, 1 + effect.age
    for turn in (tau * (n + 0.5) / 4 for n in range(4)):
        spot = Box(x + round(2 * away * cos(turn)), y + round(away * sin(turn)), 1)
        for column, row in canvas.places(spot):
            char, _, ground, _ = canvas.rows[row][column]
            if char in _BARE:
                canvas.put(
                    column,
                    row,
                    "·" if effect.age > 0.5 else "+",
                    NIGHT if is_light(ground) else ink,
                )


def _strike(canvas: Canvas, grid: Grid, effect: Effect) -> None:
    """A strike down a lane is drawn as a ray, and one on a few tiles as a blow."""
    ray = effect.corners[1][0] - effect.corners[0][0] > 2
    for x, y in canvas.places(grid.area(effect.corners)):
        if ray:
            canvas.put(x, y, "═", EMBER, 0xFFF6C2, BOLD | CHIP)
        elif canvas.rows[y][x][0] in _BARE:
            canvas.put(x, y, "*", 0xB81F00, GOLD, BOLD)


def _sweep(canvas: Canvas, grid: Grid, art: Art, effect: Effect, motion: MotionLayer) -> None:
    """A piece stands out of the water until its turn has come."""
    box, part = grid.area(effect.corners), effect.covered(motion.timing.calm)
    standing = (grid.area(e.corners) for e in motion.effects if e.swept and e.age < 0)
    dry = {place for area in standing for place in canvas.places(area)}
    for x, y in canvas.places(box):
        behind = x - (box.right - part * box.width) + (0.6 * sin(y * 1.3) if part < 1 else 0)
        if behind >= 0 and (x, y) not in dry:
            foam = behind < 1.5
            char = "≈" if foam else "~" if (x + 2 * y) % 4 == 0 else " "
            canvas.put(x, y, char, art.water if foam else WHITE, WHITE if foam else art.water, BOLD)


def _streak(shot: ShotView) -> str:
    dx, dy = shot.at[0] - shot.was[0], shot.at[1] - shot.was[1]
    if abs(dx) > 2 * abs(dy):
        return "→" if dx > 0 else "←"
    if abs(dy) > 2 * abs(dx):
        return "↓" if dy > 0 else "↑"
    return "╲" if dx * dy > 0 else "╱"

"""This draws shots and effects on a board of pixels."""

from math import atan2, cos, sin, tau

from frontends.common.modes.feedback.effects import Effect
from frontends.common.presenters.palette import EMBER, GOLD, ROSE, WHITE, is_light
from frontends.common.presenters.scene import Corners
from frontends.textual_ui.art.looks import Art
from frontends.textual_ui.board.scene import MotionLayer
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, Pixel, Sprite, noise
from td_rules.units import MILLI
from td_rules.view import ShotView


def draw(picture: Picture, scene: Picture, grid: Grid, art: Art, motion: MotionLayer) -> None:
    for effect in motion.effects:
        if effect.kind in ("splash", "leak"):
            _ring(picture, grid, effect, motion.timing.calm)
        elif effect.kind == "strike":
            _strike(picture, grid, effect)
        elif effect.piece and not effect.swept:
            _crumble(picture, grid, art, effect, motion.timing.calm)
    for shot in motion.shots:
        _shot(picture, scene, grid, art, shot, motion)
    for effect in motion.effects:
        if effect.kind == "flash":
            _flash(picture, grid, effect)
        elif effect.kind in ("burst", "sparkle"):
            _sparks(picture, scene, grid, effect)
        elif effect.kind == "sweep":
            _sweep(picture, grid, art, effect, effect.covered(motion.timing.calm))
        elif effect.swept:  # It comes after its sweep, and so is drawn over the water.
            _wash_away(picture, grid, art, effect, motion.timing.calm)


def sprite_origin(grid: Grid, sprite: Sprite, corners: Corners) -> Pixel:
    """Returns the top left of a sprite that stands on these tiles."""
    box = grid.pixel_area(corners)
    margin = (box.width - sprite.width) // 2
    return box.x + margin, box.bottom - sprite.height - min(margin, 1)


def _shot(
    picture: Picture, scene: Picture, grid: Grid, art: Art, shot: ShotView, motion: MotionLayer
) -> None:
    look, size = art.shot(shot.kind, shot.tier), grid.tile_width
    x, y = grid.pixel(motion.timing.point_of(shot))
    heading = atan2(shot.at[1] - shot.was[1], shot.at[0] - shot.was[0])
    dx, dy = cos(heading), sin(heading)
    if look.ball:
        side = 3 if look.size > 1 and size > 6 else 2
        for back in range(side, side + look.size):
            picture.dot(int(x - dx * back), int(y - dy * back), look.bright)
        picture.block(round(x - side / 2), round(y - side / 2), side, side, look.dark)
        return
    longer = 1 if size > 6 else -1 if size < 6 else 0
    for back in range(look.size + longer):
        spot = int(x - dx * back), int(y - dy * back)
        picture.dot(*spot, look.dark if is_light(scene.at(*spot)) else look.bright)


def _ring(picture: Picture, grid: Grid, effect: Effect, calm: bool) -> None:
    radius, colour = (effect.amount, EMBER) if effect.kind == "splash" else (MILLI, ROSE)
    grown = 1 if calm else min(1, 0.5 + effect.age)
    for x, y, edge in picture.disc(*grid.pixel(effect.at), grid.in_pixels(radius) * grown):
        if edge:
            picture.tint(x, y, colour, 100 if effect.age < 0.6 else 55)
        elif effect.age < 0.35 and not calm:
            picture.tint(x, y, GOLD if effect.kind == "splash" else ROSE, 35)


def _flash(picture: Picture, grid: Grid, effect: Effect) -> None:
    (x, y), size = grid.pixel(effect.at), grid.tile_width
    left, top, side = int(x) - 1, int(y - size / 4), 2 if size > 6 else 1
    picture.block(left, top - side + 1, side, side, WHITE)
    picture.dot(left + side, top - side + 1, GOLD)


def _sparks(picture: Picture, scene: Picture, grid: Grid, effect: Effect) -> None:
    (x, y), away = grid.pixel(effect.at), grid.tile_width * (0.3 + 0.6 * effect.age)
    for turn in (tau * (n + effect.subject / 3) / 7 for n in range(7)):
        spot = int(x + away * cos(turn)), int(y + away * sin(turn))
        colour = GOLD if effect.kind == "sparkle" else WHITE
        picture.dot(*spot, EMBER if is_light(scene.at(*spot)) else colour)


def _strike(picture: Picture, grid: Grid, effect: Effect) -> None:
    """A strike down a lane is drawn as a ray, and one on a few tiles as a blow."""
    box = grid.pixel_area(effect.corners)
    if effect.corners[1][0] - effect.corners[0][0] > 2:
        middle = box.y + box.height // 2
        picture.block(box.x, middle - 2, box.width, 4, EMBER if effect.age < 0.6 else GOLD)
        picture.block(box.x, middle - 1, box.width, 2, WHITE)
    else:
        picture.tint_box(box, GOLD, 70 if effect.age < 0.5 else 40)


def _crumble(picture: Picture, grid: Grid, art: Art, effect: Effect, calm: bool) -> None:
    """Each column of the piece slumps at its own pace."""
    sprite = effect.piece and art.piece(effect.piece.kind).sprite(
        effect.piece.tier, grid.tile_width
    )
    if sprite:
        left, top = sprite_origin(grid, sprite, effect.corners)
        for x, y, colour in sprite.pixels:
            fall = (
                (0.6 if calm else effect.age)
                * sprite.height
                * (0.7 + noise(x, effect.subject) / 150)
            )
            if y + fall < sprite.height:
                picture.dot(left + x, top + y + int(fall), colour)


def _wash_away(picture: Picture, grid: Grid, art: Art, effect: Effect, calm: bool) -> None:
    """A piece stands until its turn. Then it drifts off, and sinks."""
    piece, age = effect.piece, max(0, effect.age)
    sprite = piece and art.piece(piece.kind).sprite(piece.tier, grid.tile_width)
    if sprite and not (calm and age):
        left, top = sprite_origin(grid, sprite, effect.corners)
        drift, sunk = round(2.5 * grid.tile_width * age**0.7), int(sprite.height * age**2)
        for x, y, colour in sprite.pixels:
            if y + sunk < sprite.height:
                picture.dot(left + x + drift, top + y + sunk, colour)


def _sweep(picture: Picture, grid: Grid, art: Art, effect: Effect, part: float) -> None:
    box = grid.pixel_area(effect.corners)
    for y in range(box.y, box.bottom):
        front = max(
            box.x, round(box.right - part * box.width + (1.5 * sin(y / 2.5) if part < 1 else 0))
        )
        picture.tint_box(
            box._replace(x=front, y=y, width=box.right - front, height=1), art.water, 80
        )
        picture.block(front, y, min(2, box.right - front), 1, WHITE)

"""Every world floats in this sky."""

from frontends.common.presenters.palette import WHITE, Colour, blend
from frontends.textual_ui.art.lighting import Lighting
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise


def paint_sky(grid: Grid, by_day: tuple[Colour, ...], lighting: Lighting) -> Picture:
    height = 2 * grid.height
    colours = (lighting.sky or by_day) if grid.fine else (lighting.flat_sky,) * 2
    picture = Picture([[_shade(colours, y, height)] * grid.width for y in range(height)])
    scale = max(4, grid.tile_width)
    _stars(picture, lighting.stars)
    if lighting.disc:
        _disc(picture, *lighting.disc, radius=0.3 * scale + 1.7, halo=grid.fine)
    for cloud in range(lighting.cloudiness * grid.width * height // (scale * scale * 22)):
        x, base = noise(cloud, 1) * grid.width // 100, noise(cloud, 2) * height // 100
        puffs = {
            (column, row)
            for offset, radius in ((-0.8, 0.45), (0, 0.75), (0.75, 0.5), (1.3, 0.3))
            for column, row, _ in picture.disc(x + offset * scale, base, radius * scale)
            if row < base
        }
        for column, row in puffs:
            percent = (14 if row == base - 1 else 24) if grid.fine else 40
            picture.tint(column, row, lighting.cloud, percent)
    return picture


def paint_mist(picture: Picture, grid: Grid, below: int) -> None:
    """Streaks of mist lie under a row of pixels, which is the board's last."""
    for y in range(below + 2, picture.height if grid.fine else 0, 2):
        for streak in range(2):
            left, length = noise(y, streak) * grid.width // 100, 12 + noise(streak, y) // 4
            for x in range(left - length // 2, left + length // 2):
                picture.tint(x, y, 0xFFF0F2, 45)


def _shade(colours: tuple[Colour, ...], y: int, height: int) -> Colour:
    band, percent = divmod(y // 2 * 200 * (len(colours) - 1) // height, 100)
    return blend(colours[band], colours[band + 1], percent)


def _stars(picture: Picture, per_thousand: int) -> None:
    for star in range(picture.width * picture.height * per_thousand // 1000):
        x = (noise(star, 4) * 100 + noise(star, 5)) * picture.width // 10_000
        y = noise(star, 6) * (40 + noise(star, 7)) * picture.height // 14_000
        picture.tint(x, y, WHITE, (25, 45, 75)[star % 3])


def _disc(
    picture: Picture, colour: Colour, across: float, down: float, radius: float, halo: bool
) -> None:
    x, y = round(across * picture.width), max(round(down * picture.height), round(radius) + 1)
    for reach in (2.2, 1.5) if halo else ():
        for column, row, _ in picture.disc(x, y, reach * radius):
            picture.tint(column, row, colour, 11)
    for column, row, _ in picture.disc(x, y, radius):
        picture.dot(column, row, colour)

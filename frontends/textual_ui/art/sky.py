"""Every world floats in this sky."""

from frontends.common.presenters.palette import WHITE, Colour, blend
from frontends.textual_ui.layout import Grid
from frontends.textual_ui.picture import Picture, noise

_FLAT = 0x005FAF


def paint_sky(grid: Grid, top: Colour, bottom: Colour) -> Picture:
    height = 2 * grid.height
    if not grid.fine:
        top = bottom = _FLAT
    picture = Picture(
        [[blend(top, bottom, y // 2 * 200 // height)] * grid.width for y in range(height)]
    )
    scale = max(4, grid.tile_width)
    for cloud in range(grid.width * height // (scale * scale * 22)):
        x, base = noise(cloud, 1) * grid.width // 100, noise(cloud, 2) * height // 100
        puffs = {
            (column, row)
            for offset, radius in ((-0.8, 0.45), (0, 0.75), (0.75, 0.5), (1.3, 0.3))
            for column, row, _ in picture.disc(x + offset * scale, base, radius * scale)
            if row < base
        }
        for column, row in puffs:
            picture.tint(column, row, WHITE, (14 if row == base - 1 else 24) if grid.fine else 40)
    return picture

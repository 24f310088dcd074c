"""The first screen shows the name, the campaign, the goal, the controls and the best wave."""

from frontends.common.presenters.palette import CORAL, GOLD, MINT, MIST, PAPER, blend
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.screens.first_screen import FirstScreen
from frontends.textual_ui.art import ambient_art_for
from frontends.textual_ui.board.renderer import BoardRenderer
from frontends.textual_ui.board.scene import at_rest
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Grid, largest_tile
from frontends.textual_ui.picture import Picture, sheet
from frontends.textual_ui.screens.campaign_row import difficulty_row, level_row
from frontends.textual_ui.screens.parts import dialog_buttons, key_cap
from frontends.textual_ui.text_cells import wrap

(_LOGO,) = sheet(
    {"#": GOLD},
    """
    ####...###..#...#...#.#...#..###..#....####.
    #...#.#...#.#....#.#..#...#.#...#.#....#...#
    ####..#...#.#.....#...#####.#...#.#....#...#
    #.....#...#.#.....#...#...#.#...#.#....#...#
    #......###..####..#...#...#..###..####.####.
    """,
)
_LOGO_SHADOW = 0x17306B
_TEXT_ROWS = 9
_CHOOSER_WIDTH = 74


def draw_first(
    width: int,
    height: int,
    screen: Screen,
    content: FirstScreen,
    renderer: BoardRenderer,
    colour_mode: ColourMode,
) -> Canvas:
    canvas = Canvas.blank(width, height)
    trouble = wrap(content.trouble or screen.advice.text, width - 4)[:3]
    top = height - _TEXT_ROWS - max(0, len(trouble) - 1)
    rows = top - 1 if height >= 30 else top
    canvas.paste(_backdrop(width, rows, screen, renderer, colour_mode), 0, 0)
    if content.click_starts:  # A near miss at a level or a difficulty must not start a run.
        around = Box(0, 0, width, top), Box(0, top + 2, width, height - top - 2)
        canvas.buttons += ((box, "new_run") for box in around)
    place = [Span(content.place, PAPER, flags=BOLD)]
    if content.other_worlds:
        place = [Span(" ◂  ", GOLD, action="left"), *place, Span("  ▸ ", GOLD, action="right")]
    choices = difficulty_row(content.difficulties)
    left = (width - _CHOOSER_WIDTH) // 2  # Both ends stay put, whatever the level is called.
    if choices:
        canvas.write(left, top, *place)
        canvas.write_right(left + _CHOOSER_WIDTH, top, *choices)
    else:
        canvas.write_centred(top, *place)
    canvas.write_centred(top + 1, *level_row(content.row, screen.keys, width))
    top += 1
    canvas.write_centred(top + 2, Span(content.hint, MINT))
    canvas.write_centred(top + 1, Span(content.goal, PAPER, flags=BOLD))
    keys = [s for key, does in content.controls for s in (key_cap(key), Span(f" {does}  ", MIST))]
    canvas.write_centred(top + 3, *keys)
    canvas.write_centred(top + 4, Span(content.best, MINT if content.has_best else MIST))
    canvas.write_centred(top + 6, *dialog_buttons(screen))
    for y, line in enumerate(trouble, top + 7):
        canvas.write_centred(y, Span(line, CORAL))
    return canvas


def _backdrop(
    width: int, height: int, screen: Screen, renderer: BoardRenderer, colour_mode: ColourMode
) -> Canvas:
    board = screen.scene.board
    scale = 2 if colour_mode.pixel_art and width >= 110 and height >= 30 else 1
    logo_rows = 3 * scale + 2 if colour_mode.pixel_art else 7
    tiles = (
        [(size, size / 2) for size in range(8, 1, -1)]
        if colour_mode.pixel_art
        else [(3, 2), (3, 1)]
    )
    room = height - logo_rows
    tile = largest_tile(tiles, board, width, room - room // 8)
    if tile or colour_mode.pixel_art:  # In pixels, a board that is too large shows its middle.
        across, down = tile or tiles[-1]
        spare = int(room - down * board.height)
        left, top = (width - across * board.width) // 2, logo_rows + min(spare // 4, spare // 2)
        grid = Grid(
            width,
            height,
            left,
            top,
            across,
            down,
            colour_mode.pixel_art,
            colour_mode.depth == "full",
        )
        art = ambient_art_for(screen.world, screen.scene.ambience, colour_mode)
        canvas = renderer.draw(art, grid, board, *at_rest(screen.scene, art))
    else:
        canvas = Canvas.blank(width, height)
    left = (width - _LOGO.width * scale) // 2
    if colour_mode.pixel_art:
        _paint_logo(canvas, left, scale)
    else:
        for x, y, colour in _LOGO.pixels:
            canvas.put(left + x, 1 + y, "#", colour, colour, CHIP)
    return canvas


def _paint_logo(canvas: Canvas, left: int, scale: int) -> None:
    rows = canvas.rows[: 3 * scale + 2]
    halves = (
        [g[1] if g[0] == "▄" and lower else g[2] for g in row] for row in rows for lower in (0, 1)
    )
    picture = Picture(list(halves))
    for shadow in (1, 0):
        for x, y, colour in _LOGO.pixels:
            shade = _LOGO_SHADOW if shadow else blend(blend(colour, PAPER, 55), 0xFF9430, y * 22)
            picture.block(left + x * scale + shadow, 2 + y * scale + shadow, scale, scale, shade)
    canvas.paste(picture.to_canvas(), 0, 0)

"""A banner goes where it hides no play: on spare rows of the board, the log, or the top row."""

from frontends.common.modes.feedback.moment import Kind
from frontends.common.presenters.messages.moments import Announcement
from frontends.common.presenters.palette import ALLOWED, GOLD, REFUSED, SLATE, WHITE, Colour
from frontends.common.presenters.scene import Scene
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span
from frontends.textual_ui.colour_modes import ColourMode
from frontends.textual_ui.layout import Layout
from frontends.textual_ui.screens.block_letters import ROWS, block_letters
from frontends.textual_ui.text_cells import crop, text_width
from td_rules.view import Badge, Board, Route

_GROUNDS: dict[Kind, Colour] = {
    "wave": 0x2F4FE0,
    "last_wave": 0x7A2FD0,
    "cleared": ALLOWED,
    "survived": 0xB85A08,
    "sweep": 0x0868A8,
    "boss": 0xA01068,
    "boss_down": 0x5B2A9E,
}
_OPENING = 0.2  # A banner opens from its middle in so many seconds, and closes in as many.


def draw_banner(
    canvas: Canvas, layout: Layout, between: Box, screen: Screen, colour_mode: ColourMode
) -> None:
    """`between` is the top row's room between the meters and the speed."""
    scene, hud, banner = screen.scene, screen.hud, screen.scene.moments.banner
    # In a pause a banner would hide the log or the progress for as long as the player thinks.
    places = (_spare_rows(layout, scene), *([] if hud.paused else [layout.log])) if banner else ()
    fitting = (b for b in places if banner and b.height > 1 and b.width >= text_width(banner.title))
    box = None if scene.view.over else next(fitting, None)
    alarm = next((each for each in scene.moments.alarms if each.moment.kind != "lost"), None)
    if banner and box:
        _ribbon(canvas, box, banner, colour_mode, scene.timing.calm)
    if hud.paused:
        return
    left = f" {hud.progress.left} left" if hud.progress else ""
    if banner and not box:
        _top_row(canvas, between, banner.title.upper(), banner.detail, left)
        _recolour(canvas, layout.hud, _GROUNDS[banner.moment.kind])
    elif alarm and not hud.boss:
        _top_row(canvas, between, f"! {alarm.title}", alarm.detail, left)
        _recolour(canvas, layout.hud, REFUSED)


def _spare_rows(layout: Layout, scene: Scene) -> Box:
    """These are at the foot of the board's area, below all that is built, walked or pointed at."""
    area, grid, view = layout.board, layout.grid, scene.view
    routes = (o.cells for o in view.overlays if isinstance(o, Route))
    cells = [
        scene.cursor,
        *(cell for route in routes for cell in route),
        *(o.cell for o in view.overlays if isinstance(o, Badge)),
        *((0, piece.cell[1] + piece.size[1] - 1) for piece in view.pieces),
        (0, _lowest_site(view.board)),
    ]
    lowest = max(
        grid.place((0, 0))[1] + grid.tile_height * (max(y for _, y in cells) + 0.5),
        *(grid.place(enemy.at)[1] + grid.tile_height / 2 for enemy in view.enemies),
        0,
    )
    spare = area.height - round(lowest)
    rows = min(spare, ROWS + 1)
    return Box(area.x, area.bottom - rows - (spare > rows + 1), area.width, rows)


def _lowest_site(board: Board) -> int:
    upward = reversed(range(board.height))
    return next((y for y in upward if any(tile.buildable for tile in board.rows[y])), 0)


def _ribbon(
    canvas: Canvas, box: Box, banner: Announcement, colour_mode: ColourMode, calm: bool
) -> None:
    moment, title = banner.moment, banner.title.upper()
    large = () if colour_mode.ascii or box.height <= ROWS else block_letters(title)
    spaced = " ".join(title) if title.isascii() else title
    fitting = (r for r in (large, (spaced,)) if r and text_width(r[0]) <= box.width - 4)
    heading = next(fitting, (title,))
    lines = [*((row, WHITE) for row in heading), *[(banner.detail, GOLD)] * bool(banner.detail)]
    ground = _GROUNDS[moment.kind]
    ribbon = Canvas.blank(box.width, box.height)
    ribbon.fill(Box(0, 0, box.width, box.height), ground, CHIP)
    for y, (text, ink) in enumerate(lines, (box.height - len(lines)) // 2):
        ribbon.write_centred(y, Span(crop(text, box.width), ink, ground, BOLD | CHIP))
    opened = 1 if calm else min(1, moment.seconds / _OPENING, moment.seconds_left / _OPENING)
    shut = round(box.width * (1 - opened) / 2)
    if shut:  # Letters would be cut, so it is plain while it moves.
        ribbon = Canvas.blank(max(0, box.width - 2 * shut), box.height)
        ribbon.fill(Box(0, 0, box.width, box.height), ground, CHIP)
    canvas.paste(ribbon, box.x + shut, box.y)


def _top_row(canvas: Canvas, room: Box, title: str, detail: str, left: str) -> None:
    """The count of the enemies that are `left` stays, if there is room for it."""
    canvas.fill(room, SLATE)
    left = left if text_width(title + left) <= room.width else ""
    width, both = max(0, room.width - len(left)), f"{title} · {detail}"
    text = both if detail and text_width(both) < width else crop(title, width)
    canvas.write(room.x + (width - text_width(text)) // 2, room.y, Span(text))
    canvas.write_right(room.right, room.y, Span(left))


def _recolour(canvas: Canvas, row: Box, ground: Colour) -> None:
    """The meters and the speed stay as they read."""
    glyphs = canvas.rows[row.y]
    for x in range(row.x, row.right):
        if glyphs[x][2] == SLATE:
            glyphs[x] = glyphs[x][0], WHITE, ground, BOLD | CHIP

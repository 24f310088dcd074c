"""The HUD is the rows above and below the board."""

from collections.abc import Sequence

from frontends.common.line import Line
from frontends.common.presenters.hud import Hud, Progress
from frontends.common.presenters.palette import GOLD, MINT, MIST, NIGHT, PAPER, ROSE, SLATE, WHITE
from frontends.common.presenters.screen import Screen
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import bar, button_row, key_cap, line_span
from frontends.textual_ui.text_cells import crop, first_word, text_width
from td_rules.view import EnemyView

_BOSS = 0xFF2FA8
# A toolbar that is too long loses these, in this order. The top row shows the speed too.
_GIVE_WAY = ("speed", "jump", "quit", "pause", "rewind", "hint", "outlook")


def draw_hud(canvas: Canvas, box: Box, hud: Hud, *, building: bool) -> Box:
    """Returns the room between the meters and the speed."""
    canvas.fill(box, SLATE)
    lives, speed = f" {hud.lives.label} {hud.lives.amount} ", hud.speed
    spans = [
        Span(lives, WHITE, 0xD4143C, BOLD | CHIP) if hud.hurt else Span(lives, ROSE, flags=BOLD),
        *(Span(f" {meter.label} {meter.amount} ", GOLD, flags=BOLD) for meter in hud.purse),
        Span(f" Wave {hud.wave} / {hud.waves}  ", flags=BOLD),
    ]
    left = canvas.write(box.x, box.y, *spans)
    shown = "1/2x" if speed < 1 else f"{speed}x"
    right = canvas.write_right(
        box.right,
        box.y,
        *([Span(" REPLAY ", NIGHT, MINT, BOLD | CHIP, "end_review")] if hud.reviewing else []),
        *([Span(" PAUSED ", NIGHT, GOLD, BOLD | CHIP, "pause")] if hud.paused else []),
        Span(" - ", MIST, action="slower"),
        Span(shown, PAPER if speed == 1 else GOLD, flags=BOLD, action="speed"),
        Span(" + ", MIST, action="faster"),
    )
    room = right - left - 1
    if hud.progress:
        canvas.write(left, box.y, *_progress(hud.progress, hud.boss, room))
    elif building and room > 5:
        canvas.write(left, box.y, Span("Build", MIST))
    return Box(left, box.y, room)


def _progress(progress: Progress, boss: EnemyView | None, room: int) -> list[Span]:
    if boss:
        title = (
            boss.title if 2 * text_width(boss.title) < room else first_word(boss.title, room // 2)
        )
        name, hp = Span(f"{title.upper()} ", _BOSS, flags=BOLD), Span(f" {boss.hp}", flags=BOLD)
        width = room - width_of([name]) - len(f" {boss.max_hp}")
        return [name, *bar(boss.hp, boss.max_hp, width, _BOSS, "█"), hp] if width > 0 else []
    left, total = progress.left, progress.total
    width = min(30, room - len(f" {total} left"))
    return [*bar(left, total, width, MINT), Span(f" {left} left", MIST)] if width > 0 else []


def draw_log(canvas: Canvas, box: Box, lines: Sequence[Line]) -> None:
    """The newest line is the lowest. A click on any opens the whole log."""
    for y, line in enumerate(lines[max(0, len(lines) - box.height) :], box.y):
        span = line_span(line, MIST)
        canvas.write(box.x + 1, y, span._replace(text=crop(span.text, box.width - 2), action="log"))


def draw_advice(canvas: Canvas, box: Box, line: Line) -> None:
    mark = Span(
        {"bad": " × ", "warning": " ! "}.get(line.tone, " "), line_span(line).ink, flags=BOLD
    )
    canvas.write(box.x, box.y, mark, line_span(line)._replace(flags=BOLD))


def draw_toolbar(canvas: Canvas, box: Box, screen: Screen, focus: str | None) -> None:
    """Where room is short the reminders of keys go first, and then the gaps between buttons."""
    canvas.fill(box, SLATE)
    keys, toolbar = screen.keys, screen.toolbar
    move = [key_cap(keys.moves), Span(" Move  ", MIST)]
    both = [*move, key_cap(keys.label("next"), "next"), Span(" Next", MIST, action="next")]
    loose, tight = (button_row(toolbar, focus, keys, tight=tight) for tight in (False, True))
    fewer = list(toolbar)
    for action in (action for action in _GIVE_WAY if action != focus):
        if width_of(button_row(fewer, focus, keys, tight=True)) <= box.width:
            break
        fewer = [b for b in fewer if b.action != action]
    choices = [] if screen.asking else [(both, loose), (move, loose), (move, tight)]
    choices += [([], loose), ([], tight), ([], button_row(fewer, focus, keys, tight=True))]
    fitting = (each for each in choices if width_of([*each[0], *each[1]]) <= box.width)
    reminders, buttons = next(fitting, choices[-1])
    canvas.write(box.x, box.y, *reminders)
    canvas.write_right(box.right, box.y, *buttons)

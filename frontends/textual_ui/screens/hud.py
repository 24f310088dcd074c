"""The rows above and below the board."""

from collections.abc import Sequence

from frontends.common.controller import Controller
from frontends.common.modes.event_log import Line
from frontends.common.presenters import panels
from frontends.common.presenters.palette import GOLD, MINT, MIST, NIGHT, PAPER, ROSE, SLATE, WHITE
from frontends.textual_ui.canvas import BOLD, CHIP, Box, Canvas, Span, width_of
from frontends.textual_ui.screens.parts import bar, button_row, key_cap, line_span
from td_rules.text import title_of

_BOSS = 0xFF2FA8


def draw_hud(canvas: Canvas, box: Box, c: Controller) -> None:
    view, speed = c.view, c.pace.speed
    canvas.fill(box, SLATE)
    hurt = any(effect.kind == "leak" for effect in c.effects.live)
    lives = f" {title_of(c.game.level.world.life[1])} {view.lives} "
    spans = [
        Span(lives, WHITE, 0xD4143C, BOLD | CHIP) if hurt else Span(lives, ROSE, flags=BOLD),
        *(Span(f" {title_of(name)} {n} ", GOLD, flags=BOLD) for name, n in view.meters.items()),
        Span(f" Wave {view.wave} / {view.waves}  ", flags=BOLD),
    ]
    left = canvas.write(box.x, box.y, *spans)
    shown = "1/2x" if speed < 1 else f"{speed}x"
    right = canvas.write_right(
        box.right,
        box.y,
        *([Span(" PAUSED ", NIGHT, GOLD, BOLD | CHIP, "pause")] if c.pace.paused else []),
        Span(" - ", MIST, action="slower"),
        Span(shown, PAPER if speed == 1 else GOLD, flags=BOLD, action="speed"),
        Span(" + ", MIST, action="faster"),
    )
    canvas.write(left, box.y, *_progress(c, right - left - 1))


def _progress(c: Controller, room: int) -> list[Span]:
    view = c.view
    if c.phase != "wave":
        return [Span("Build"[:room], MIST)] if c.playing and room > 5 else []
    if boss := next((enemy for enemy in view.enemies if enemy.boss), None):
        name, hp = Span("BOSS ", _BOSS, flags=BOLD), Span(f" {boss.hp}", flags=BOLD)
        width = room - len(f"BOSS  {boss.max_hp}")
        return [name, *bar(boss.hp, boss.max_hp, width, _BOSS, "█"), hp] if width > 0 else []
    total = sum(arrival.count for arrival in view.forecast[view.wave - 1])
    left = view.to_come + len(view.enemies)
    width = min(30, room - len(f" {total} left"))
    return [*bar(left, total, width, MINT), Span(f" {left} left", MIST)] if width > 0 else []


def draw_log(canvas: Canvas, box: Box, lines: Sequence[Line]) -> None:
    """The newest line is the lowest."""
    for y, line in enumerate(lines[max(0, len(lines) - box.height) :], box.y):
        span = line_span(line, MIST)
        canvas.write(box.x + 1, y, span._replace(text=span.text[: box.width - 2]))


def draw_advice(canvas: Canvas, box: Box, line: Line) -> None:
    mark = Span(
        {"bad": " × ", "warning": " ! "}.get(line.tone, " "), line_span(line).ink, flags=BOLD
    )
    canvas.write(box.x, box.y, mark, line_span(line)._replace(flags=BOLD))


def draw_toolbar(canvas: Canvas, box: Box, c: Controller, focus: str | None) -> None:
    canvas.fill(box, SLATE)
    buttons = button_row(panels.toolbar(c), focus, c.keys)
    canvas.write_right(box.right, box.y, *buttons)
    hints = [key_cap(c.keys.moves), Span(" Move  ", MIST), key_cap(c.keys.label("next"), "next")]
    hints.append(Span(" Next", MIST, action="next"))
    if width_of([*hints, *buttons]) >= box.width:
        del hints[2:]
    if width_of([*hints, *buttons]) < box.width and not c.prompt:
        canvas.write(box.x, box.y, *hints)

"""This front end suits any stream: it prints the screen as text, and reads lines of key names."""

import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from frontends.common.plugin import (
    Controller,
    Display,
    Frontend,
    advice,
    buttons,
    click,
    effects,
    end_screen,
    first_screen,
    focus,
    key_help,
    mouse_down,
    mouse_up,
    press,
)
from td_rules import BadInput
from td_rules.events import Event, Leak, WaveEnd
from td_rules.plugin import tile_of

HOW = (
    "Type keys, such as `1 enter space`. `wait` lets a second pass, and `skip` the whole wave. "
    "`3,2` clicks on that tile, and `@sell` on that button."
)
STEP = 0.25  # Seconds. The controller lets no more than this pass at once.


def check() -> None:
    if sys.stdin is None:
        raise BadInput("the `lines` front end needs a standard input")


def run(c: Controller, display: Display) -> float | None:
    if display.unattended:
        return capture(c, display)
    c.subscribe(announce)
    print(HOW, screen(c), sep="\n", flush=True)
    with suppress(KeyboardInterrupt):
        while not c.quitting and (line := sys.stdin.readline()):
            for word in line.lower().split() or ["wait"]:
                handle_word(c, word)
            print(screen(c), flush=True)
    return None


def announce(events: list[Event]) -> None:
    for event in events:
        if isinstance(event, Leak):
            print(f"Tick {event.tick}: enemy {event.enemy} got through.")
        elif isinstance(event, WaveEnd):
            print(f"Wave {event.wave} is over.")


def handle_word(c: Controller, word: str) -> None:
    if word == "wait":
        for _ in range(round(1 / STEP)):
            c.advance(STEP)
    elif word == "skip":
        while c.moving:
            c.advance(STEP)
    elif tile := re.fullmatch(r"(\d{1,3}),(\d{1,3})", word):
        mouse_down(c, (int(tile[1]), int(tile[2])))
        mouse_up(c)
    elif word[0] == "@" and word[1:] in (button.action for button in buttons(c)):
        click(c, word[1:])
    elif len(word) == 1 or c.keys.actions(word):
        press(c, word)
    else:
        print(f"{word!r} is no key. {HOW}")


def capture(c: Controller, display: Display) -> float | None:
    began, text = time.perf_counter(), screen(c)
    for _ in range(display.frames):
        c.advance(STEP)
        text = screen(c)
    rate = display.frames / (time.perf_counter() - began)
    if display.screenshot:
        try:
            display.screenshot.write_text(text, encoding="utf-8")
        except OSError as error:
            raise BadInput(f"cannot write {display.screenshot}: {error.strerror}") from None
    return rate if display.frames else None


def screen(c: Controller) -> str:
    if c.helping:
        lines = [f"{keys}: {does}" for keys, does in key_help(c)]
    elif c.phase == "start":
        first = first_screen(c)
        lines = [first.place, first.goal, first.hint, first.best, first.trouble]
    else:
        meters = ", ".join(f"{name} {amount}" for name, amount in c.view.meters.items())
        status = f"{c.phase}: wave {c.view.wave} of {c.view.waves}, lives {c.view.lives}, {meters}"
        end = end_screen(c)
        lines = [status, *board(c), f"{end.summary} {'*' * end.stars}" if end else advice(c).text]
    menu = "  ".join(
        f"{'>' if b.action == focus(c) else ''}[{b.key}] {b.label} {abs(b.price) or ''}".rstrip()
        for b in buttons(c)
    )
    return "\n".join([*filter(None, lines), menu, ""])


def board(c: Controller) -> Iterator[str]:
    """`+` can be built on. A capital is a piece, a small letter an enemy, and `$` a bounty."""
    view = c.view
    marks = [(effect.at, "$") for effect in effects(c) if effect.kind == "bounty"]
    marks += [(enemy.at, enemy.kind[0]) for enemy in view.enemies]
    signs = {(tile_of(x), tile_of(y)): sign for (x, y), sign in marks}
    for y, row in enumerate(view.board.rows):
        line = ""
        for x, terrain in enumerate(row):
            sign = "+" if terrain.buildable else "."
            if piece := view.piece_at((x, y)):
                sign = piece.kind[0].upper()
            sign = signs.get((x, y), sign)
            line += f"[{sign}]" if (x, y) == c.cursor.cell else f" {sign} "
        yield line.rstrip()


FRONTEND = Frontend(protocol=1, check=check, run=run)

"""This front end suits any stream: it prints the screen as text, and reads lines of key names."""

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
    first_screen,
    focus,
    key_help,
    press,
)
from td_rules import BadInput
from td_rules.plugin import MILLI

HOW = "Type keys, such as `1 enter space`. `wait` lets a second pass, and `skip` the whole wave."
STEP = 0.25  # Seconds. The controller lets no more than this pass at once.


def check() -> None:
    if sys.stdin is None:
        raise BadInput("the `lines` front end needs a standard input")


def run(c: Controller, display: Display) -> float | None:
    if display.unattended:
        return capture(c, display)
    print(HOW, screen(c), sep="\n", flush=True)
    with suppress(KeyboardInterrupt):
        while not c.quitting and (line := sys.stdin.readline()):
            for word in line.lower().split() or ["wait"]:
                handle_word(c, word)
            print(screen(c), flush=True)
    return None


def handle_word(c: Controller, word: str) -> None:
    if word == "wait":
        for _ in range(round(1 / STEP)):
            c.advance(STEP)
    elif word == "skip":
        while c.moving:
            c.advance(STEP)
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
        lines = [status, *board(c), "" if c.view.over else advice(c).text]
    menu = "  ".join(
        f"{'>' if b.action == focus(c) else ''}[{b.key}] {b.label} {abs(b.price) or ''}".rstrip()
        for b in buttons(c)
    )
    return "\n".join([*filter(None, lines), menu, ""])


def board(c: Controller) -> Iterator[str]:
    """`+` can be built on. A capital is a piece, and a small letter an enemy."""
    view = c.view
    enemies = {(round(e.at[0] / MILLI), round(e.at[1] / MILLI)): e.kind for e in view.enemies}
    for y, row in enumerate(view.board.rows):
        line = ""
        for x, terrain in enumerate(row):
            sign = "+" if terrain.buildable else "."
            if piece := view.piece_at((x, y)):
                sign = piece.kind[0].upper()
            sign = enemies.get((x, y), sign)[0]
            line += f"[{sign}]" if (x, y) == c.cursor.cell else f" {sign} "
        yield line.rstrip()


FRONTEND = Frontend(protocol=1, check=check, run=run)

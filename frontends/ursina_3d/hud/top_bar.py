"""Along the top: the meters, the wave's progress or the boss's bar, the toolbar, advice and log."""

from functools import lru_cache

from frontends.common.controller import Controller
from frontends.common.modes.event_log import Line
from frontends.common.presenters import panels
from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.panels import Button
from frontends.ursina_3d.hud import icons, theme
from frontends.ursina_3d.hud.card import MIDDLE, RIGHT, Box, Card, measure, wrap
from frontends.ursina_3d.hud.layout import Sheet
from frontends.ursina_3d.hud.parts import Style, bar, key_cap, pill
from frontends.ursina_3d.hud.theme import BAD, EDGE, GAP, INK, NIGHT, PAPER, SOFT
from frontends.ursina_3d.mesh import faded, mix
from frontends.ursina_3d.scene.actors import figure
from td_rules.text import title_of

HEIGHT = 44
SECOND_ROW = EDGE + HEIGHT + GAP
_LOG_LINES = 3


def draw_meters(sheet: Sheet, style: Style, c: Controller) -> float:
    """Gives where they end."""
    view, hurt = c.view, any(effect.kind == "leak" for effect in c.effects.live)
    cards = [
        *(_meter(style, name, title_of(name), n, False) for name, n in view.meters.items()),
        _meter(style, "lives", title_of(c.game.level.world.life[1]), view.lives, hurt),
    ]
    total = sum(arrival.count for arrival in view.forecast[view.wave - 1])
    left = view.to_come + len(view.enemies) if c.phase == "wave" else None
    x: float = EDGE
    for card in (*cards, _wave(style, view.wave, view.waves, left, total)):
        x = sheet.put(card, x, EDGE).right + GAP
    return x


@lru_cache(maxsize=8)
def _meter(style: Style, meter: str, name: str, amount: int, alarmed: bool) -> Card:
    width = 62 + max(measure("0" * len(str(amount)), 19, True), measure(name, 11), 34)
    card = Card(style.scale, width, HEIGHT, BAD if alarmed else PAPER, HEIGHT / 2)
    card.icon(24, HEIGHT / 2, style.icon(meter), 28)
    card.text(45, 12, name, 11, WHITE if alarmed else SOFT)
    card.text(45, 29, str(amount), 19, WHITE if alarmed else INK, bold=True)
    return card.clickable()


@lru_cache(maxsize=2)
def _wave(style: Style, wave: int, waves: int, left: int | None, total: int) -> Card:
    count = f"{wave} / {waves}"
    end = 45 + measure(count, 19, True) + 18
    card = Card(style.scale, end + (0 if left is None else 78), HEIGHT, PAPER, HEIGHT / 2)
    card.sign(26, HEIGHT / 2, icons.FLAG, 22, theme.FOCUS)
    card.text(45, 12, "Wave", 11, SOFT)
    card.text(45, 29, count, 19, bold=True)
    if left is not None:
        card.text(end - 4, 14, f"{left} left", 11, SOFT)
        bar(card, Box(end - 4, 25, 64, 8), left / max(1, total), theme.FOCUS)
    return card.clickable()


def draw_toolbar(sheet: Sheet, style: Style, c: Controller) -> float:
    """What comes and goes is in a second row. Gives where that begins."""
    paused = c.pace.paused
    mute, pause = panels.button(c, "mute", ""), panels.button(c, "pause", "")
    first = [
        _speed(style, c.pace.speed, c.keys.label("speed")),
        pill(
            style,
            pause,
            theme.GO if paused else PAPER,
            HEIGHT,
            icons.PLAY if paused else icons.PAUSE,
        ),
        pill(style, mute, PAPER, HEIGHT, icons.SILENCE if c.muted else icons.SOUND),
        *(pill(style, panels.button(c, a, title_of(a)), PAPER, HEIGHT) for a in ("help", "quit")),
    ]
    rest = [b for b in panels.toolbar(c) if b.action not in ("speed", "pause", "help", "quit")]
    # So that a second click on one spot does no harm, nothing slides into another's place.
    if c.prompt:
        rest.reverse()
    elif not (paused or c.watching):
        rest = panels.assists(c)
    second = [pill(style, Button("", "", "Paused"), NIGHT, 34)] * paused
    second += [pill(style, button, PAPER, 34) for button in rest]
    for cards, y in ((first, EDGE), (second, SECOND_ROW)):
        x = sheet.width - EDGE
        for card in cards[::-1]:
            x = sheet.put(card, x, y, RIGHT).x - GAP
    if c.log.lines:
        log = _log(style, tuple(c.log.lines)[-_LOG_LINES:])
        sheet.put(log, sheet.width - EDGE, SECOND_ROW + (34 + GAP) * bool(second), RIGHT)
    return x


@lru_cache(maxsize=4)
def _speed(style: Style, speed: float, key: str) -> Card:
    card, y = Card(style.scale, 142, HEIGHT, PAPER, HEIGHT / 2), HEIGHT / 2
    card.sign(21, y, icons.MINUS, 11, SOFT)
    shown = "½x" if speed < 1 else f"{speed}x"
    card.text(57, y, shown, 16, INK if speed == 1 else theme.GO, bold=True, align=MIDDLE)
    key_cap(card, 79, y, key)
    card.sign(121, y, icons.PLUS, 11, SOFT)
    card.clickable("slower", Box(0, 0, 38, HEIGHT))
    card.clickable("faster", Box(104, 0, 38, HEIGHT))
    return card.clickable("speed", Box(36, 0, 70, HEIGHT), 12)


@lru_cache(maxsize=2)
def _log(style: Style, lines: tuple[Line, ...]) -> Card:
    """The newest line is the lowest."""
    card = Card(style.scale, 200, 17 * len(lines) + 10, None)
    card.slab(card.box, faded(NIGHT, 0.74), 12)
    for n, line in enumerate(lines):
        card.text(12, 13 + 17 * n, line.text, 12, theme.TONES_ON_DARK[line.tone], room=178)
    return card


def draw_advice(
    sheet: Sheet, style: Style, c: Controller, line: Line | None, left: float, right: float
) -> None:
    """Under the boss's bar, if there is one. Both are centred, as far as the room allows."""
    cards = [_boss(style, e.kind, e.hp, e.max_hp) for e in c.view.enemies if e.boss][:1]
    if line and line.text:
        cards.append(note(style, line, right - left))
    y: float = SECOND_ROW
    for card in cards:
        y = sheet.put(card, min((sheet.width + card.width) / 2, right), y, RIGHT).bottom + GAP


@lru_cache(maxsize=4)
def note(style: Style, line: Line, room: float) -> Card:
    bad, lines = line.tone == "bad", wrap(line.text, 14, room - 60)[:4] or [""]
    left = 38 if bad else 18
    width = left + 18 + max(measure(text, 14) for text in lines)
    card = Card(style.scale, width, 14 + 20 * len(lines), BAD if bad else NIGHT, 17)
    if bad:
        card.sign(22, 17, icons.CROSS, 12, WHITE)
    for n, text in enumerate(lines):
        card.text(left, 17 + 20 * n, text, 14, WHITE if bad else theme.TONES_ON_DARK[line.tone])
    return card


@lru_cache(maxsize=2)
def _boss(style: Style, kind: str, hp: int, max_hp: int) -> Card:
    card = Card(style.scale, 420, 44, NIGHT, 22)
    card.slab(Box(3, 3, 38, 38), mix(theme.BOSS, WHITE, 0.75), 19)
    card.figure(22, 22, figure(style.art.enemy(kind)), 32)
    card.text(52, 13, title_of(kind).upper(), 12, WHITE, bold=True, room=200)
    card.text(398, 13, f"{hp} / {max_hp}", 12, WHITE, align=RIGHT)
    bar(card, Box(52, 24, 346, 12), hp / max_hp, theme.BOSS, mix(NIGHT, WHITE, 0.16))
    return card

"""Draws the top: the meters, the wave's progress, the boss's bar and the advice."""

from functools import lru_cache

from frontends.common.line import Line
from frontends.common.presenters.hud import Hud, Meter, Progress
from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import EnemyLook
from frontends.ursina_3d.hud.drawing import icons, theme
from frontends.ursina_3d.hud.drawing.card import RIGHT, Box, Card, measure, wrap
from frontends.ursina_3d.hud.drawing.parts import Style, bar
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, GAP, INK, NIGHT, PAPER, SOFT
from frontends.ursina_3d.hud.layout import Layout
from frontends.ursina_3d.mesh import mix
from frontends.ursina_3d.scene.actors import figure

HEIGHT = 44
SECOND_ROW = EDGE + HEIGHT + GAP
_BOSS_WIDTH = 420


def draw_meters(layout: Layout, style: Style, hud: Hud) -> None:
    cards = [
        *(_meter(style, meter, False) for meter in hud.purse),
        _meter(style, hud.lives, hud.hurt),
        _wave(style, hud.wave, hud.waves, hud.progress),
    ]
    x: float = EDGE
    for card in cards:
        x = layout.put(card, x, EDGE).right + GAP


@lru_cache(maxsize=8)
def _meter(style: Style, meter: Meter, alarmed: bool) -> Card:
    name, amount = meter.label, meter.amount
    width = 62 + max(measure("0" * len(str(amount)), 19, True), measure(name, 11), 34)
    card = Card(style.scale, width, HEIGHT, BAD if alarmed else PAPER, HEIGHT / 2)
    card.icon(24, HEIGHT / 2, style.icon(meter.name), 28)
    card.text(45, 12, name, 11, WHITE if alarmed else SOFT)
    card.text(45, 29, str(amount), 19, WHITE if alarmed else INK, bold=True)
    return card.clickable()


@lru_cache(maxsize=2)
def _wave(style: Style, wave: int, waves: int, progress: Progress | None) -> Card:
    count = f"{wave} / {waves}"
    end = 45 + measure(count, 19, True) + 18
    card = Card(style.scale, end + (78 if progress else 0), HEIGHT, PAPER, HEIGHT / 2)
    card.symbol(26, HEIGHT / 2, icons.FLAG, 22, theme.FOCUS)
    card.text(45, 12, "Wave", 11, SOFT)
    card.text(45, 29, count, 19, bold=True)
    if progress:
        card.text(end - 4, 14, f"{progress.left} left", 11, SOFT)
        bar(card, Box(end - 4, 25, 64, 8), progress.left / max(1, progress.total), theme.FOCUS)
    return card.clickable()


def meters_end(hud: Hud) -> float:
    """Returns how far the meters may reach in this run, so that what is beside them stays put."""
    return EDGE + 116 * (len(hud.purse) + 1) + 212


def draw_advice(
    layout: Layout, style: Style, hud: Hud, line: Line | None, left: float, right: float, y: float
) -> None:
    """Advice goes under the boss's bar, if any. Both are centred, as far as the room allows."""
    cards = []
    if boss := hud.boss:
        look = style.art.enemy(boss.kind, boss.details)
        name = "  ·  ".join((boss.title.upper(), *(trait.label for trait in boss.details.traits)))
        cards.append(_boss(style, look, name, boss.hp, boss.max_hp))
    if line and line.text:
        cards.append(note(style, line, right - left))
    for card in cards:
        layout.advice.append(
            layout.put(card, min((layout.width + card.width) / 2, right), y, RIGHT)
        )
        y = layout.advice[-1].bottom + GAP


@lru_cache(maxsize=4)
def note(style: Style, line: Line, room: float) -> Card:
    bad, lines = line.tone == "bad", wrap(line.text, 14, room - 60)[:4] or [""]
    left = 38 if bad else 18
    width = left + 18 + max(measure(text, 14) for text in lines)
    card = Card(style.scale, width, 14 + 20 * len(lines), BAD if bad else NIGHT, 17)
    if bad:
        card.symbol(22, 17, icons.CROSS, 12, WHITE)
    for n, text in enumerate(lines):
        card.text(left, 17 + 20 * n, text, 14, WHITE if bad else theme.TONES_ON_DARK[line.tone])
    return card


@lru_cache(maxsize=2)
def _boss(style: Style, look: EnemyLook, name: str, hp: int, max_hp: int) -> Card:
    card = Card(style.scale, _BOSS_WIDTH, 44, NIGHT, 22)
    card.rounded_rect(Box(3, 3, 38, 38), mix(theme.BOSS, WHITE, 0.75), 19)
    card.figure(22, 22, figure(look), 32)
    card.text(52, 13, name, 12, WHITE, bold=True, room=250)
    card.text(398, 13, f"{hp} / {max_hp}", 12, WHITE, align=RIGHT)
    bar(card, Box(52, 24, 346, 12), hp / max_hp, theme.BOSS, mix(NIGHT, WHITE, 0.16))
    return card

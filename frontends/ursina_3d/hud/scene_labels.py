"""Draws what is pinned to a place in the scene: HP bars, pop-ups, badges and the names of lines."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, dist

from frontends.common.presenters.palette import GOLD, HEALTH, WHITE
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.parts import Style, bar
from frontends.ursina_3d.hud.theme import BAD, NIGHT, PAPER
from frontends.ursina_3d.mesh import faded
from frontends.ursina_3d.scene.actors import figure, place_of
from frontends.ursina_3d.viewpoint import Viewpoint, spot_at
from td_rules.units import MILLI
from td_rules.view import Badge, Edge, EnemyView

_BAR = 26  # A health bar has so many steps, each a point wide.
_TIDE_BLUE = 0x1463E6
_FEW_BARS = 5  # So many hurt enemies all have their bars.
_ELBOW_ROOM = 1.3  # In a crowd, bars are so many tiles apart.


def with_bars(enemies: Iterable[EnemyView], pointed: int | None) -> list[EnemyView]:
    """In a crowd only the toughest of each knot has a bar, and the one under the mouse."""
    hurt = [enemy for enemy in enemies if enemy.hp < enemy.max_hp and not enemy.boss]
    if len(hurt) <= _FEW_BARS:
        return hurt
    kept: list[EnemyView] = []
    for enemy in sorted(hurt, key=lambda e: (e.id != pointed, -e.max_hp, e.id)):
        if all(dist(enemy.at, other.at) > _ELBOW_ROOM * MILLI for other in kept):
            kept.append(enemy)
    return kept


def draw_labels(
    layout: Layout, style: Style, screen: Screen, eye: Viewpoint, pointed: int | None
) -> None:
    def pin(card: Card, x: float, height: float, z: float, opacity: float = 1) -> None:
        at = eye.pixel((x, height, z))
        if not layout.hit(at):  # What is behind a button has no label.
            layout.put(card, *layout.point(at), MIDDLE, BOTTOM, opacity)

    scene = screen.scene
    for overlay in scene.overlays if screen.panels else ():
        if isinstance(overlay, Badge):
            pin(_badge(style, overlay.counts), overlay.cell[0] + 0.5, 0, -overlay.cell[1] - 0.35)
        elif isinstance(overlay, Edge):  # In front of the board, the name can hide nothing.
            foot = layout.point(eye.pixel((overlay.column - 0.5, 0, 0.45 - scene.board.height)))
            layout.put(_line_name(style, f"{overlay.role} line"), *foot, MIDDLE)
    for enemy in with_bars(scene.view.enemies, pointed):
        x, z = place_of(scene, enemy)
        look = style.art.enemy(enemy.kind, enemy.details)
        top = figure(look).height + (look.flying_height if enemy.flying else 0)
        pin(health_bar(style.scale, ceil(_BAR * enemy.hp / enemy.max_hp)), x, top + 0.2, z)
    for effect in scene.effects:
        if effect.kind in ("bounty", "leak"):
            (x, z), paid = spot_at(effect.at), effect.kind == "bounty"
            meter = screen.hud.bounty_currency if paid else "lives"
            rise = 0.3 if scene.timing.calm else 0.7 * effect.age**0.6
            card = _pop_up(style, meter, effect.amount if paid else -effect.amount)
            pin(card, x, (0.6 if paid else 1.4) + rise, z, min(1, 4 * (1 - effect.age)))


@lru_cache(maxsize=2 * _BAR)
def health_bar(scale: float, steps: int) -> Card:
    card = Card(scale, _BAR + 2, 6, None)
    card.rounded_rect(card.box, faded(NIGHT, 0.9), 3)
    bar(card, Box(1, 1, _BAR, 4), steps / _BAR, HEALTH[min(2, steps * 3 // _BAR)], NIGHT)
    return card


@lru_cache(maxsize=32)
def _pop_up(style: Style, meter: str, amount: int) -> Card:
    text, size = f"{amount:+}", 17 if amount > 0 else 24
    card = Card(style.scale, measure(text, size, True) + size + 10, size + 10, None)
    inks = (GOLD, 0x6B3D00) if amount > 0 else (WHITE, BAD)
    x = card.text(4, card.height / 2, text, size, inks[0], bold=True, outline=inks[1])
    card.icon(x + size / 2 + 3, card.height / 2, style.icon(meter), size - 2)
    return card


@lru_cache(maxsize=32)
def _badge(style: Style, counts: tuple[tuple[str, int], ...]) -> Card:
    """A badge has two rows if there are many kinds."""
    across = len(counts) if len(counts) < 3 else ceil(len(counts) / 2)
    card = Card(style.scale, 8 + 38 * across, 6 + 18 * ceil(len(counts) / across), PAPER, 11)
    for n, (kind, count) in enumerate(counts):
        x, y = 14 + 38 * (n % across), 12 + 18 * (n // across)
        card.figure(x, y, figure(style.art.enemy(kind)), 18)
        card.text(x + 11, y, str(count), 12, bold=True, room=17)
    return card


@lru_cache(maxsize=2)
def _line_name(style: Style, name: str) -> Card:
    card = Card(style.scale, measure(name, 12, True) + 20, 22, _TIDE_BLUE, 11)
    card.text(10, 11, name, 12, WHITE, bold=True)
    return card

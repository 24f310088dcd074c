"""Draws what is pinned to a place in the scene: HP bars, pop-ups, badges and the names of lines."""

from functools import lru_cache
from math import ceil

from frontends.common.line import Line
from frontends.common.presenters.palette import GOLD, HEALTH, WHITE
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.parts import Style, bar
from frontends.ursina_3d.hud.theme import BAD, NIGHT, PAPER
from frontends.ursina_3d.hud.top_bar import note
from frontends.ursina_3d.mesh import faded
from frontends.ursina_3d.scene.actors import figure, place_of
from frontends.ursina_3d.viewpoint import Viewpoint, spot_at
from td_rules.view import Badge, Edge

_BAR = 26  # A health bar has so many steps, each a point wide.


def draw_labels(layout: Layout, style: Style, screen: Screen, eye: Viewpoint) -> None:
    def pin(card: Card, x: float, height: float, z: float, opacity: float = 1) -> None:
        layout.put(card, *layout.point(eye.pixel((x, height, z))), MIDDLE, BOTTOM, opacity)

    scene = screen.scene
    for overlay in scene.overlays if screen.panels else ():
        if isinstance(overlay, Badge):
            pin(_badge(style, overlay.counts), overlay.cell[0] + 0.5, 0, -overlay.cell[1] - 0.35)
        elif isinstance(overlay, Edge):
            pin(note(style, Line(f"{overlay.role} line"), 300), overlay.column - 0.5, 0.1, 0.5)
    for enemy in scene.view.enemies:
        if enemy.hp < enemy.max_hp and not enemy.boss:
            x, z = place_of(scene, enemy)
            look = style.art.enemy(enemy.kind, enemy.details)
            top = figure(look).height + (look.flying_height if enemy.flying else 0)
            pin(health_bar(style.scale, ceil(_BAR * enemy.hp / enemy.max_hp)), x, top + 0.16, z)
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

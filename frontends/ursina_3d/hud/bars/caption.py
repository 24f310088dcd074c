"""Draws one line above the shop, about what is pointed at or in hand."""

from functools import lru_cache
from typing import NamedTuple

from frontends.common.presenters.panels import Panels
from frontends.common.presenters.screen import Screen
from frontends.common.presenters.selection import present_enemy
from frontends.ursina_3d.hud.drawing.card import Card, measure
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import EDGE, INK, PAPER, SOFT
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.pointer import Pointer
from frontends.ursina_3d.viewpoint import Pixel
from td_rules.plans import Delta


class _Caption(NamedTuple):
    title: str
    facts: str
    note: str


def draw_caption(
    layout: Layout, style: Style, screen: Screen, panels: Panels, pointer: Pointer, corner: Pixel
) -> None:
    if caption := _about(screen, panels, pointer):
        layout.put(_card(style, caption, layout.width - EDGE - corner[0]), *corner, down=BOTTOM)


def _about(screen: Screen, panels: Panels, pointer: Pointer) -> _Caption | None:
    if offer := panels.described:
        return _Caption(offer.title, _in_brief(offer.stats), offer.note)
    for enemy in screen.scene.view.enemies:
        if enemy.id == pointer.enemy:
            health = f"{enemy.hp} / {enemy.max_hp} HP" + ("  ·  Slowed" if enemy.slowed else "")
            return _Caption(enemy.title, health, present_enemy(screen.scene.view, enemy).note)
    seen = (pointer.hover(screen) or panels).selection
    if screen.timeline or (seen.kind and not panels.holding):  # A piece has a panel.
        return None
    return _Caption(seen.title, "" if seen.tiers else _in_brief(seen.stats), seen.note)


def _in_brief(stats: tuple[Delta, ...]) -> str:
    def value(stat: Delta) -> str:
        return stat.after if stat.before in ("", stat.after) else f"{stat.before} to {stat.after}"

    return "  ·  ".join(f"{stat.name} {value(stat)}" for stat in stats)


@lru_cache(maxsize=8)
def _card(style: Style, caption: _Caption, room: float) -> Card:
    inks = (INK, True), (INK, False), (SOFT, False)
    parts = [(text, ink, bold) for text, (ink, bold) in zip(caption, inks, strict=True) if text]
    width = min(room, 16 + sum(measure(text, 12, bold) + 12 for text, _, bold in parts))
    card, x = Card(style.scale, width, 26, PAPER, 13), 2.0
    for text, ink, bold in parts:
        x = card.text(x + 12, 13, text, 12, ink, bold=bold, room=max(20, width - x - 20))
    return card

"""Draws what is pinned to a place in the scene: HP bars, pop-ups, badges and the names of lines."""

from collections.abc import Iterable
from functools import lru_cache
from math import ceil, dist

from frontends.common.presenters.palette import GOLD, HEALTH, WHITE
from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.bars.bottom_bar import SIDE_WIDTH
from frontends.ursina_3d.hud.bars.top_bar import SECOND_ROW
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.drawing.parts import Style, bar
from frontends.ursina_3d.hud.drawing.theme import GAP, NIGHT, PAPER, SUNNY
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.mesh import faded
from frontends.ursina_3d.scene.actors import figure, place_of
from frontends.ursina_3d.viewpoint import Viewpoint, spot_at
from td_rules.grid import Cell
from td_rules.units import MILLI
from td_rules.view import Badge, Edge, EnemyView, Route

_BAR = 26  # A health bar has so many steps, each a point wide.
_TIDE_BLUE = 0x1463E6
_BOTTOM_BAR = 130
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
        elif isinstance(overlay, Route) and overlay.role == "path" and overlay.cells:
            _mark_hidden_start(layout, style, screen, eye, overlay.cells[0])
    for edge in (mark for mark in scene.assist_marks if isinstance(mark, Edge)):
        # It is named at its far end, since the standing line may be right beside it.
        pin(_line_name(style, f"{edge.role} will reach here"), edge.column - 0.5, 0, 0.55)
    for label in scene.labels:
        at = layout.point(eye.pixel((label.cell[0], 0.35, -label.cell[1])))
        layout.put(_jump_label(style, label.text), *at, MIDDLE, MIDDLE)
    for enemy in with_bars(scene.view.enemies, pointed):
        x, z = place_of(scene, enemy)
        look = style.art.enemy(enemy.kind, enemy.details)
        top = figure(look).height + (look.flying_height if enemy.flying else 0)
        pin(health_bar(style.scale, ceil(_BAR * enemy.hp / enemy.max_hp)), x, top + 0.2, z)
    for effect in scene.effects:
        if effect.kind == "bounty":
            x, z = spot_at(effect.at)
            rise = 0.3 if scene.timing.calm else 0.7 * effect.age**0.6
            card = _pop_up(style, screen.hud.bounty_currency, effect.amount)
            pin(card, x, 0.6 + rise, z, min(1, 4 * (1 - effect.age)))


def _mark_hidden_start(
    layout: Layout, style: Style, screen: Screen, eye: Viewpoint, cell: Cell
) -> None:
    """When the camera has closed in, a chip says where enemies come from that is out of sight."""
    if not (style.art.closes_in and screen.hud.progress):
        return
    x, y = layout.point(eye.pixel((cell[0], 0, -cell[1])))
    top, floor = SECOND_ROW, layout.height - _BOTTOM_BAR
    if 0 < x < layout.width and top < y < floor:
        return
    way = (
        icons.UP if y <= top else icons.DOWN if y >= floor else icons.BACK if x <= 0 else icons.PLAY
    )
    card = _way_in(style, way)
    x = max(
        SIDE_WIDTH if way is icons.UP else GAP,
        min(x - card.width / 2, layout.width - GAP - card.width),
    )
    layout.put(card, x, max(top, min(y, floor - card.height)))


@lru_cache(maxsize=4)
def _way_in(style: Style, way: icons.Symbol) -> Card:
    card = Card(style.scale, measure("Way in", 12, True) + 36, 24, None)
    card.rounded_rect(card.box, faded(NIGHT, 0.85), 12)
    card.symbol(14, 12, way, 11, SUNNY)
    card.text(25, 12, "Way in", 12, WHITE, bold=True)
    return card


@lru_cache(maxsize=2 * _BAR)
def health_bar(scale: float, steps: int) -> Card:
    card = Card(scale, _BAR + 2, 6, None)
    card.rounded_rect(card.box, faded(NIGHT, 0.9), 3)
    bar(card, Box(1, 1, _BAR, 4), steps / _BAR, HEALTH[min(2, steps * 3 // _BAR)], NIGHT)
    return card


@lru_cache(maxsize=32)
def _pop_up(style: Style, meter: str, amount: int) -> Card:
    text, size = f"{amount:+}", 17
    card = Card(style.scale, measure(text, size, True) + size + 10, size + 10, None)
    x = card.text(4, card.height / 2, text, size, GOLD, bold=True, outline=0x6B3D00)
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


@lru_cache(maxsize=128)
def _jump_label(style: Style, text: str) -> Card:
    card = Card(style.scale, max(26, measure(text, 15, True) + 12), 26, NIGHT, 8)
    card.rounded_rect(card.box, SUNNY, 8, rim=2)
    card.text(card.width / 2, 13, text, 15, WHITE, bold=True, align=MIDDLE)
    return card


@lru_cache(maxsize=2)
def _line_name(style: Style, name: str) -> Card:
    card = Card(style.scale, measure(name, 12, True) + 20, 22, _TIDE_BLUE, 11)
    card.text(10, 11, name, 12, WHITE, bold=True)
    return card

"""Draws the big moments. None of their cards takes a click, and none covers a button."""

from frontends.common.presenters.screen import Screen
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card
from frontends.ursina_3d.hud.drawing.card_motion import ease_out, enlarged, presence
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import EDGE, GAP
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.moments.alarms import draw_alarms
from frontends.ursina_3d.hud.moments.banner import banner_card
from frontends.ursina_3d.hud.moments.news_card import news_card
from frontends.ursina_3d.hud.moments.see_through import opacity_over
from frontends.ursina_3d.hud.screens import end_screen
from frontends.ursina_3d.viewpoint import Viewpoint

_FLOOR = 100  # Cards keep so far from the foot of the window.
_DELAY = 0.04  # A banner waits so many seconds, since its first frame has much else to paint.
_ARRIVAL = 0.22  # A card takes so many seconds to arrive.


def draw_moments(layout: Layout, style: Style, screen: Screen, eye: Viewpoint) -> None:
    """The banner and the card stand in front of the board, where the ground falls away."""
    moments, calm = screen.scene.moments, screen.scene.timing.calm
    if (banner := moments.banner) and banner.moment.seconds > _DELAY:
        card, moment = banner_card(style, banner), banner.moment
        middle = (layout.width - (end_screen.WIDTH + 2 * EDGE if screen.end else 0)) / 2
        box = _above_buttons(layout, card, middle - card.width / 2)
        opacity = presence(moment, calm) * opacity_over(box, layout, screen.scene, eye)
        away = 0 if calm else 1 - ease_out(moment.seconds / _ARRIVAL)
        layout.put(enlarged(card, 1 + 0.6 * away), middle, box.bottom, MIDDLE, BOTTOM, opacity)
    if news := moments.card:
        card = news_card(style, news)
        box = _above_buttons(layout, card, layout.width - EDGE - card.width)
        opacity = presence(news.moment, calm) * opacity_over(box, layout, screen.scene, eye)
        away = 0 if calm else 1 - ease_out(news.moment.seconds / (2 * _ARRIVAL))
        layout.put(card, box.x + away * card.width, box.y, opacity=opacity)
    draw_alarms(layout, style, screen.scene, eye)


def _above_buttons(layout: Layout, card: Card, x: float) -> Box:
    box = Box(x, layout.height - _FLOOR - card.height, card.width, card.height)
    for _, button, _ in sorted(layout.docked, key=lambda placed: -placed[1].y):
        if button.overlaps(box) and button.y > layout.height / 2:
            box = box._replace(y=button.y - GAP - card.height)
    return box

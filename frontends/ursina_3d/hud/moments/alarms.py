"""Draws a sign over the place of each leak or breach."""

from functools import lru_cache

from frontends.common.presenters.palette import WHITE
from frontends.common.presenters.scene import Scene
from frontends.ursina_3d.hud.drawing import icons
from frontends.ursina_3d.hud.drawing.card import MIDDLE, Box, Card, measure
from frontends.ursina_3d.hud.drawing.card_motion import ease_out, enlarged, presence
from frontends.ursina_3d.hud.drawing.parts import Style
from frontends.ursina_3d.hud.drawing.theme import BAD, EDGE, NIGHT, SUNNY
from frontends.ursina_3d.hud.layout import BOTTOM, Layout
from frontends.ursina_3d.hud.moments.see_through import opacity_over
from frontends.ursina_3d.viewpoint import Viewpoint, spot_at

_HEIGHT = 1.9  # A sign floats so many tiles up, clear of the fight at its foot.
_TOP, _FOOT = 112, 130  # It keeps so far from these edges, clear of the advice and the shop.
_STEM, _SOLID = 16, 0.8  # These are points, and seconds.


def draw_alarms(layout: Layout, style: Style, scene: Scene, eye: Viewpoint) -> None:
    """The sign of a place that is out of view stands at the nearest edge."""
    taken, calm = list[Box](), scene.timing.calm
    for alarm in scene.moments.alarms:
        moment = alarm.moment
        card = _sign(style, alarm.title, alarm.detail, moment.kind != "lost")
        east, north = spot_at(moment.at)
        x, y = layout.point(eye.pixel((east, _HEIGHT, north)))
        x = max(EDGE + card.width / 2, min(x, layout.width - EDGE - card.width / 2))
        y = max(_TOP + card.height, min(y, layout.height - _FOOT))
        box = Box(x - card.width / 2, y - card.height, card.width, card.height - _STEM)
        while any(box.overlaps(other) for other in taken):
            box = box._replace(y=box.y - 8)
        taken.append(box)
        shown = card if calm else enlarged(card, 1.7 - 0.7 * ease_out(moment.seconds / 0.25))
        # A new sign is solid whatever is under it, or a crowd would mute its own alarm.
        over = opacity_over(box, layout, scene, eye) if moment.seconds > _SOLID else 1
        layout.put(shown, x, box.y + card.height, MIDDLE, BOTTOM, presence(moment, calm) * over)


@lru_cache(maxsize=8)
def _sign(style: Style, title: str, detail: str, grave: bool) -> Card:
    size, height, fill = (17, 38, BAD) if grave else (13, 26, NIGHT)
    name = min(240, measure(title, size, True))
    width = height + name + (measure(detail, size, True) + 10 if detail else 0) + 16
    card, y = Card(style.scale, width, height + _STEM, None), height / 2
    card.symbol(width / 2, height + 3, icons.DOWN, 28, WHITE)
    card.rounded_rect(Box(0, 0, width, height), WHITE, y)
    card.symbol(width / 2, height + 1, icons.DOWN, 22, fill)
    card.rounded_rect(Box(2, 2, width - 4, height - 4), fill, y - 2)
    card.symbol(y + 2, y - 1, icons.UP, height * 0.74, SUNNY)
    card.text(y + 2, y + 1, "!", size * 0.85, NIGHT, bold=True, align=MIDDLE)
    x = card.text(height + 2, y, title, size, WHITE, bold=True, room=name)
    if detail:
        card.text(x + 10, y, detail, size, SUNNY, bold=True)
    return card

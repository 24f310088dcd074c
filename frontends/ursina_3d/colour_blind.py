"""Blue and orange for each of the window's colours that signals by being green or red."""

from frontends.common.presenters import palette
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.hud.drawing import primitives, theme
from frontends.ursina_3d.hud.on_board.scene_labels import health_bar
from frontends.ursina_3d.scene import ground_marks
from frontends.ursina_3d.signal_colours import REPLACEMENTS

COLOUR_BLIND: dict[Colour, Colour] = {
    **palette.COLOUR_BLIND,
    theme.GOOD: palette.COLOUR_BLIND[palette.ALLOWED],
    theme.BAD: 0xC24E00,
    theme.TONES_ON_DARK["good"]: 0x8CCBFF,
    theme.TONES_ON_DARK["bad"]: palette.COLOUR_BLIND[palette.CORAL],
    ground_marks.MOVED: palette.COLOUR_BLIND[palette.REFUSED],
}


def switch_signals(*, colour_blind: bool) -> bool:
    """Returns whether they have changed. A card is then painted again, since its `Style` has."""
    if colour_blind == bool(REPLACEMENTS):
        return False
    REPLACEMENTS.clear()
    REPLACEMENTS.update(COLOUR_BLIND if colour_blind else {})
    for kept in (primitives.text_image, primitives.rounded_rect, primitives.symbol, health_bar):
        kept.cache_clear()
    return True

"""Blue and orange for each of the window's colours that signals by being green or red."""

from frontends.common.presenters import palette
from frontends.common.presenters.palette import Colour
from frontends.ursina_3d.hud import theme
from frontends.ursina_3d.scene import ground_marks

COLOUR_BLIND: dict[Colour, Colour] = {
    **palette.COLOUR_BLIND,
    theme.GOOD: palette.COLOUR_BLIND[palette.ALLOWED],
    theme.BAD: 0xC24E00,
    theme.TONES_ON_DARK["good"]: 0x8CCBFF,
    theme.TONES_ON_DARK["bad"]: palette.COLOUR_BLIND[palette.CORAL],
    ground_marks.ALLOWED: palette.COLOUR_BLIND[palette.HEALTH[2]],
    ground_marks.MOVED: palette.COLOUR_BLIND[palette.REFUSED],
}

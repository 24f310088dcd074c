"""Every colour of a mesh or a card passes through here on its way to the screen."""

from frontends.common.presenters.palette import Colour

# This is filled before the first frame if at all, since cards and meshes are made only once.
REPLACEMENTS: dict[Colour, Colour] = {}


def shown(colour: Colour) -> Colour:
    """The top byte, which says how clear it is, stays."""
    hue = colour & 0xFFFFFF
    return colour - hue + REPLACEMENTS.get(hue, hue)

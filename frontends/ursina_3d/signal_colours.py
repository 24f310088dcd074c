"""Every colour of a mesh or a card passes through here on its way to the screen."""

from frontends.common.presenters.palette import Colour

# Cards and meshes are kept once they are made, so whoever changes this must have them made again.
REPLACEMENTS: dict[Colour, Colour] = {}


def shown(colour: Colour) -> Colour:
    """The top byte, which says how clear it is, stays."""
    hue = colour & 0xFFFFFF
    return colour - hue + REPLACEMENTS.get(hue, hue)

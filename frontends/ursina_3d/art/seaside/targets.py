"""Signs over the tiles that a trebuchet is aimed at, and those that a fish has marked."""

from collections.abc import Iterator
from math import sin

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.looks import Moment, Pose
from frontends.ursina_3d.art.seaside.critters import JADE, LIME
from frontends.ursina_3d.mesh import faded, gem, group, ring, stripe
from td_rules.view import Area

_INK = 0x232844
_TALL = ("archer", "trebuchet", "eye")
_BULLSEYE = group(
    ring(faded(WHITE, 0.9), 0.39, 0.14, sides=20),
    ring(_INK, 0.355, 0.07, sides=20),
    ring(_INK, 0.1, 0.07, sides=10),
    stripe(_INK, (0.2, 0), (0.46, 0), 0.04).around(4),
)
_DART = gem(JADE, 0.15, 0.42, 4, waist=0.7).graded(LIME, 0.25, 0.55)


def targets(moment: Moment) -> Iterator[Pose]:
    areas = (overlay for overlay in moment.view.overlays if isinstance(overlay, Area))
    for area in () if moment.view.over else areas:
        for x, y in area.cells:
            if area.role == "aim":
                yield Pose(_BULLSEYE, (x, 0.09, -y))
            elif area.role == "mark":
                beat, piece = sin(7 * moment.clock), moment.view.piece_at((x, y))
                top = 0.85 if piece and piece.kind in _TALL else 0.55
                yield Pose(_DART, (x - 0.1, top + 0.06 * beat, -y), 120 * moment.clock)

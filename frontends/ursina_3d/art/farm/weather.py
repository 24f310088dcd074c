"""The farm's own effects: the frog's rain, and the farmer's swat."""

from collections.abc import Iterator
from functools import cache

from frontends.common.presenters.palette import WHITE
from frontends.ursina_3d.art.farm.materials import SPRAY, WATER
from frontends.ursina_3d.art.looks import EffectState, Pose
from frontends.ursina_3d.art.sky import cloud
from frontends.ursina_3d.mesh import Mesh, faded, gem, mix, ring

_DROP = gem(mix(WATER, SPRAY, 0.5), 0.05, 0.34, 3, waist=0.25).glowing()
_GUST = ring(faded(WHITE, 0.9), 1.5, 0.12, glow=0.35, sides=20)
_CLOUD_HEIGHT, _DROPS = 2.4, 44


@cache
def _rain_cloud() -> Mesh:
    return cloud(20).tinted(0x8FA6D8, 0.4)


def rain(effect: EffectState) -> Iterator[Pose]:
    (x, y), (x2, y2) = effect.corners
    width, depth, age = x2 - x + 1, y2 - y + 1, 0.5 if effect.calm else effect.age
    gathered = min(1, 6 * age, 6 * (1 - age))
    yield Pose(
        _rain_cloud(), ((x + x2) / 2, _CLOUD_HEIGHT, -y - depth / 4), 0, gathered * width / 4
    )
    for n in range(round(_DROPS * gathered)):
        height = _CLOUD_HEIGHT * (1 - (4 * age + n * 0.377) % 1)
        east, south = width * (n * 0.618 % 1), depth * (n * 0.273 % 1)
        yield Pose(_DROP, (x - 0.5 + east, height, 0.5 - y - south))


def swat(effect: EffectState) -> Iterator[Pose]:
    (x, y), (x2, y2) = effect.corners
    size = 1 if effect.calm else 1 - 0.7 * (1 - effect.age) ** 3
    yield Pose(_GUST, ((x + x2) / 2, 0.3, -(y + y2) / 2), size=size, opacity=1 - effect.age)

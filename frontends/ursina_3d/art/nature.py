"""Trees, rocks and flowers, for any world. The same seed gives the same one."""

from random import Random

from frontends.common.presenters.palette import WHITE, Colour
from frontends.ursina_3d.mesh import Mesh, ball, cone, gem, group, lathe, mix, prism

GRASS = (0x62B356, 0x86C95A, 0xB0DC68)  # These run from lush to sunlit.
BARK, STONE, MOSS = 0x86583D, 0xB4B0BE, 0x4C9F52
FIR, SPRUCE = 0x2C8A62, 0x3FA065
LEAF, BLOSSOM, AUTUMN, AMBER = 0x7FC64E, 0xFFA3C0, 0xFF9447, 0xFFC84A
PETALS = (WHITE, 0xFFE066, 0xFF9EBE, 0xC7B2FF)
_DEEP_SHADE = 0x1D5560


def pine(seed: int) -> Mesh:
    """A pine is about 1.5 tiles tall."""
    rng = Random(seed)
    green = mix(FIR, SPRUCE, rng.random())
    boughs = (
        lathe(mix(green, 0xA6DB6E, 0.11 * n), (0.44 - 0.085 * n, 0), (0, 0.6 - 0.04 * n), sides=7)
        .graded(_DEEP_SHADE, 0.35, -0.1, 0.3)
        .turned(rng.uniform(0, 90))
        .up(0.22 + 0.27 * n)
        for n in range(4)
    )
    return group(prism(BARK, 0.08, 0.26, 5), *boughs)


def round_tree(seed: int, leaves: Colour = LEAF) -> Mesh:
    """The tree is about 1.2 tiles tall."""
    crown = group(
        ball(leaves, 0.4, 0.1, seed, fine=True).up(0.8),
        ball(mix(leaves, WHITE, 0.1), 0.27, 0.12, seed + 1).at(-0.3, 0.62, -0.12),
        ball(leaves, 0.25, 0.12, seed + 2).at(0.3, 0.6, -0.08),
    )
    trunk = lathe(BARK, (0.12, 0), (0.07, 0.1), (0.055, 0.55), sides=5)
    return trunk + crown.graded(mix(leaves, 0x6A2F55, 0.4), 0.85, 0.3, 0.7)


def bush(seed: int, leaves: Colour = MOSS) -> Mesh:
    big = ball(leaves, 0.19, 0.14, seed).up(0.1)
    return big + ball(mix(leaves, LEAF, 0.5), 0.13, 0.14, seed + 1).at(0.18, 0.06, -0.08)


def rock(seed: int) -> Mesh:
    return group(
        ball(STONE, 0.33, 0.18, seed).sized(1, 0.95, 0.85).turned(seed * 40).up(0.13),
        ball(mix(STONE, WHITE, 0.2), 0.18, 0.2, seed + 1).at(0.3, 0.05, -0.2),
        ball(STONE, 0.1, 0.2, seed + 2).at(-0.25, 0.03, -0.3),
    ).graded(0x7D8A8F, 0.2, -0.05, 0.5)


def tuft(seed: int) -> Mesh:
    blade = cone(mix(GRASS[1], 0xC4EA7A, Random(seed).random()), 0.04, 0.15, 3)
    return blade.tipped(-22).at(0.025).around(3).turned(seed * 50)


def flowers(seed: int) -> Mesh:
    rng = Random(seed)
    bloom = gem(rng.choice(PETALS), 0.042, 0.05, 5, waist=0.7).up(0.05)
    return group(*(bloom.at(rng.uniform(-0.2, 0.2), 0, rng.uniform(-0.2, 0.2)) for _ in range(4)))


def toadstool() -> Mesh:
    cap = lathe(0xF2594B, (0.075, 0.07), (0.055, 0.115), (0, 0.135), sides=6)
    return prism(0xFFF4E0, 0.025, 0.08, 4) + cap

"""The attic's looks. The terminal takes the letters and sprites, and the window the shapes."""

from td_rules.plugin import Art, Look, Shape

WOOD, GRAIN, BRICK, MORTAR, DARK = 0xA9713F, 0x8F5A2E, 0x8A4038, 0x5E3A3A, 0x2B2740
STEEL, TEAL, GOLD, LILAC, PINK = 0xD5DCEA, 0x2FD0C0, 0xFFD257, 0x8570E8, 0xE0388F


def moth(colour: int, span: float) -> list[Shape]:
    wings = (Shape("ball", colour, (span, 0.08, span), (0, 0.4, z * span)) for z in (-0.5, 0.5))
    return [Shape("ball", GRAIN, (1.3 * span, 0.2, 0.18), (0, 0.35, 0)), *wings]


ART = Art(
    palette={
        "g": GRAIN,
        "w": WOOD,
        "m": MORTAR,
        "S": STEEL,
        "T": TEAL,
        "G": GOLD,
        "L": LILAC,
        "P": PINK,
    },
    paved=True,
    tiles={
        "gap": Look(DARK),
        "rafter": Look(WOOD, "=", sprite="wwwwww wggggw wwwwww"),
        "brick": Look(BRICK, "#", "..m... ..m... mmmmmm", [Shape("box", BRICK, (0.9, 0.3, 0.9))]),
    },
    pieces={
        "pin": Look(
            TEAL,
            letter="i",
            sprite=".TT. TTTT .TT. .SS. .SS.",
            shapes=[
                Shape("cylinder", STEEL, (0.1, 0.5, 0.1)),
                Shape("ball", TEAL, (0.4, 0.4, 0.4), at=(0, 0.45, 0)),
            ],
        ),
        "hook": Look(
            GOLD,
            letter="?",
            sprite=".GGG. GG.GG ...GG ..GG. ..SS. .SSSS",
            shapes=[
                Shape("cone", STEEL, (0.5, 0.3, 0.5)),
                Shape("box", GOLD, (0.12, 0.9, 0.12)),
                Shape("box", GOLD, (0.4, 0.12, 0.12), at=(0.14, 0.8, 0)),
                Shape("gem", GOLD, (0.2, 0.35, 0.2), at=(0.3, 0.5, 0)),
            ],
        ),
    },
    enemies={
        "moth": Look(LILAC, "m", "LL.L .ggg LL.L", moth(LILAC, 0.35)),
        "hawkmoth": Look(PINK, "M", "PPP.P .PPPP ggggg .PPPP PPP.P", moth(PINK, 0.5)),
    },
)

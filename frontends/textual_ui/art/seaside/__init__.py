"""The seaside's looks. Castles are sand and driftwood; each critter has a strong hue of its own."""

from frontends.common.presenters.palette import EMBER, GOLD, WHITE
from frontends.textual_ui.art.looks import (
    LIFE,
    Art,
    EnemyLook,
    PieceLook,
    ShotLook,
    Sprites,
    TileLook,
)
from frontends.textual_ui.art.seaside import scenery, sprites
from frontends.textual_ui.art.seaside.rocks import LEDGE, POOL, SHINGLE
from frontends.textual_ui.art.seaside.scenery import CHANNEL, DRY, DUNE, SEA, WET


def _castle(drawn: Sprites, *signs: str, ink: int = GOLD) -> PieceLook:
    return PieceLook(ink, signs, drawn, plate=0x4D3014)


ART = Art(
    tiles={
        "flags": TileLook(DUNE, texture='"'),
        "dry": TileLook(DRY, checker=22),
        "wet": TileLook(WET, 0x7A6444, (" · ", "· ·"), " · ", texture="·", checker=6),
        "channel": TileLook(CHANNEL, texture="≈"),
        "shingle": TileLook(SHINGLE, 0x767C8A, ("∙°∙", "°∙°"), ":::", texture=":"),
        "pool": TileLook(POOL, 0x1B7F6A, (" ○ ", "  °"), " o ", texture="o"),
        "ledge": TileLook(LEDGE, 0x5C5068, ("   ", "▁▁▁"), "___", texture="_", checker=8),
        "sea": TileLook(SEA, texture="~"),
    },
    pieces={
        LIFE: PieceLook(0xFF8FAB, (" ┃▶",), sprites.FLAG, plate=0x24502F),
        "wall": _castle(sprites.WALL, "╥╥╥", "╥◆╥", ink=0xE9C58A),
        "punch": _castle(sprites.PUNCH, " P▸", "◂P▸", ink=0xFF9350),
        "archer": _castle(sprites.ARCHER, " A→"),
        "trebuchet": _castle(sprites.TREBUCHET, " T╱", ink=0xE9C58A),
        "eye": _castle(sprites.EYE, "(o)", "«o»", ink=WHITE),
        "beam": _castle(sprites.BEAM, " B═", "«B═", ink=0xFFF6A0),
        "mortar": _castle(sprites.MORTAR, " M↑", ink=0xD5DAE6),
    },
    enemies={
        "crab": EnemyLook(0xC4162F, "c", sprites.CRAB),
        "sand_crab": EnemyLook(0xC2188F, "s", sprites.SAND_CRAB),
        "snail": EnemyLook(0x5B21A8, "@", sprites.SNAIL),
        "fiddler": EnemyLook(0x2236B0, "F", sprites.FIDDLER),
        "flying_fish": EnemyLook(0x08794A, "<", sprites.FISH),
    },
    shots={
        "archer": (ShotLook(0x1A1208, GOLD, size=3),),
        "trebuchet": (ShotLook(0x2B2118, EMBER, ball=True, size=2),),
    },
    legend=(
        ("···", 0x5A4830, WET, "Wet"),
        ("≈≈≈", WHITE, CHANNEL, "Channel"),
        (" o ", 0x1B7F6A, POOL, "Pool"),
        (":::", 0x4A4F5C, SHINGLE, "Shingle"),
        ("___", WHITE, LEDGE, "Ledge"),
        ("×", WHITE, 0x0B8F55, "Marked by a fish"),
        ("!", WHITE, 0xD4143C, "Will be lost"),
    ),
    backdrop=scenery.backdrop,
    scenery=scenery.paint,
    covers={DUNE: "grass", DRY: "sand"},
    exposure="mild",
    frozen=None,
    water=SEA,
    ripples=("sea", "channel"),
    lives_on="flags",
)

"""The island's looks. Towers are gold, orange and ice; enemies blue, red, purple and black."""

from frontends.common.presenters.palette import EMBER, GOLD, ICE, WHITE
from frontends.textual_ui.art.island import scenery, sprites, traits
from frontends.textual_ui.art.island.scenery import GRASS, SAND, SKY
from frontends.textual_ui.art.looks import Art, EnemyLook, PieceLook, ShotLook, TileLook

_LEAVES = 0x1F5C3A

ART = Art(
    tiles={
        "grass": TileLook(GRASS, checker=4),
        "path": TileLook(SAND, 0xB99F6C, texture="·"),
        "pad": TileLook(GRASS, 0xF2F6E8, ("╭─╮", "╰─╯"), "[ ]", checker=4),
        "tree": TileLook(GRASS, _LEAVES, ("▗█▖", "▀█▀"), " ♣ ", checker=4),
        "rock": TileLook(GRASS, 0x6B7586, ("   ", "▟▙▖"), " n ", checker=4),
        "portal": TileLook(0x3A1466, 0xD9A6FF, ("╭─╮", "│◎│"), "(◎)", chip=True),
        "heart": TileLook(0xD92E5C, WHITE, ("♥♥♥", " ♥ "), "<3 ", chip=True),
        "water": TileLook(SKY[0], texture="~", clear=True),
    },
    pieces={
        "arrow": PieceLook(GOLD, (" ▲ ", "‹▲›", "«▲»"), sprites.ARROW),
        "cannon": PieceLook(0xFF9350, (" ◉ ", "‹◉›", "«◉»"), sprites.CANNON),
        "frost": PieceLook(ICE, (" ◆ ", "‹◆›", "«◆»"), sprites.FROST, aura=0xA8E6FF),
    },
    enemies={
        "runner": EnemyLook(0x1747D1, "r", sprites.RUNNER),
        "soldier": EnemyLook(0xC4162F, "s", sprites.SOLDIER),
        "brute": EnemyLook(0x6421A8, "B", sprites.BRUTE),
        "boss": EnemyLook(0x5E1046, "^", sprites.BOSS),
        "tortoise": EnemyLook(0x3F4961, "T", traits.TORTOISE),
        "shaman": EnemyLook(0x09663F, "h", traits.SHAMAN),
        "elder": EnemyLook(0x09663F, "E", traits.ELDER),
        "ooze": EnemyLook(0x086873, "Z", traits.OOZE),
        "slime": EnemyLook(0x086873, "O", traits.SLIME),
        "droplet": EnemyLook(0x086873, "o", traits.DROPLET),
        "imp": EnemyLook(0xA83808, "i", traits.IMP),
    },
    traits=traits.TRAITS,
    shots={
        "arrow": (
            ShotLook(0x1A1208, WHITE, size=2),
            ShotLook(0x3D2400, GOLD, size=3),
            ShotLook(0x7A2600, 0xFFB02E, size=4),
        ),
        "cannon": (
            ShotLook(0x14161F, EMBER, ball=True, size=1),
            ShotLook(0x14161F, EMBER, ball=True, size=2),
            ShotLook(0x5C1500, 0xFFB02E, ball=True, size=3),
        ),
    },
    legend=(
        ("[ ]", WHITE, GRASS, "Free pad"),
        (":::", 0x7A3B00, 0xF6B657, "Path in range"),
        ("   ", WHITE, 0xBBE0E3, "Path under frost"),
    ),
    paved=True,
    covers={GRASS: "grass", SAND: "path", _LEAVES: "leaves"},
    backdrop=scenery.backdrop,
    scenery=scenery.paint,
)

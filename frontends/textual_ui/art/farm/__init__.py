"""The farm's looks. Walls are solid and dark, defences cool or golden, and bugs hot and dark."""

from msgspec.structs import replace

from frontends.common.presenters.palette import CORAL, GOLD, WHITE, Colour
from frontends.textual_ui.art.farm import scenery, sprites, walls
from frontends.textual_ui.art.farm.features import EARTH, HOLE, POND, ROCK
from frontends.textual_ui.art.farm.scenery import FOREST, PLAINS, SOIL, YARD
from frontends.textual_ui.art.looks import (
    Art,
    EnemyLook,
    Joints,
    PieceLook,
    ShotLook,
    Sprites,
    TileLook,
)


def _wall(ink: Colour, plate: Colour, lines: str, material: walls.Material) -> PieceLook:
    whole = PieceLook(ink, (), plate=plate, joints=Joints(lines, walls.drawer(material, 0)))
    cracked = replace(whole, ink=GOLD, joints=Joints(lines, walls.drawer(material, 1), "/"))
    battered = replace(whole, ink=CORAL, joints=Joints(lines, walls.drawer(material, 2), "%"))
    return replace(whole, conditions={"cracked": cracked, "battered": battered})


def _crop(ink: Colour, letter: str, drawn: Sprites) -> PieceLook:
    """A crop's sprites are those of a seedling, a growing crop and a ripe one."""

    def stage(number: int, ink: Colour, sign: str) -> PieceLook:
        own = {size: stages[number : number + 1] for size, stages in drawn.items()}
        return PieceLook(ink, (sign,), own, plate=None)

    young = {
        "seedling": stage(0, 0x8FE36A, f" {letter} "),
        "growing": stage(1, 0xC9F06A, f" {letter.upper()} "),
    }
    return replace(stage(2, ink, f"*{letter.upper()}*"), conditions=young)


def _building(ink: Colour, plate: Colour, roof: str, sign: str, drawn: Sprites) -> PieceLook:
    return PieceLook(ink, (roof,), drawn, plate=plate, under=sign)


def _spirit(ink: Colour, plate: Colour, sign: str, awake: Sprites, asleep: Sprites) -> PieceLook:
    resting = PieceLook(ink, (f"{sign[1]}zz",), asleep, plate=plate)
    return PieceLook(ink, (sign,), awake, plate=plate, conditions={"resting": resting})


_LEAVES = 0x3E8F52
_HIVE = PieceLook(0xFFD23F, ("(H)", "‹H›", "«H»"), sprites.HIVE, plate=0x4A3200)

ART = Art(
    tiles={
        "forest": TileLook(FOREST, _LEAVES, (" ▲ ", "▲ ▲"), " ▲ ", checker=3),
        "plains": TileLook(PLAINS, checker=3),
        "yard": TileLook(YARD, 0x4C8A3A, sign=" · ", checker=7),
        "farmland": TileLook(SOIL, 0x7D5636, sign="___", checker=4),
        "fallow": TileLook(0x4A3A33, 0x9A8578, sign="_x_"),
        "rock": TileLook(ROCK, 0xC3C9D9, ("▗▄▖", "▟█▙"), "/^\\"),
        "pond": TileLook(POND, 0xA8DCFF, sign="~~~"),
        "burrow": TileLook(EARTH, HOLE, sign="(O)"),
        "mound": TileLook(EARTH, 0xF0D2A8, sign="_n_"),
        "rain_circle": TileLook(0x2C7FC4),
        "rune_stone": TileLook(0x5B3FA0),
    },
    pieces={
        "fence": _wall(0xF0C384, 0x6B3F17, "┼│─└││┌├─┘─┴┐┤┬┼", walls.WOOD),
        "cobblestone": _wall(0xE2E6EE, 0x4B5366, "╋┃━┗┃┃┏┣━┛━┻┓┫┳╋", walls.STONE),
        "brick": _wall(0xFFC9B0, 0x7E2A1C, "╬║═╚║║╔╠═╝═╩╗╣╦╬", walls.BRICK),
        "rubble": PieceLook(0x3A2410, (".:.",), sprites.RUBBLE, plate=None),
        "sprayer": PieceLook(0x8FE6FF, (" S ", "‹S›", "«S»"), sprites.SPRAYER, plate=0x123F85),
        "hive": replace(
            _HIVE,
            conditions={
                "hungry": PieceLook(0xC4C4C4, ("(?)", "«?»"), sprites.HUNGRY_HIVE, plate=0x3A3A3A)
            },
        ),
        "apiary": PieceLook(0xFFF3C4, ("[A]", "«A»"), sprites.APIARY, plate=0x4A3200),
        "spikes": PieceLook(0x2B3140, ("^^^",), sprites.SPIKES, plate=None),
        "glue": PieceLook(0x2F4D00, ("≈≈≈",), sprites.GLUE, plate=None),
        "scarecrow": PieceLook(0xFFE2A8, ("-T-",), sprites.SCARECROW, plate=None),
        "flowers": PieceLook(0xFFC2E0, ("*,*",), sprites.FLOWERS, plate=None),
        "lantern": PieceLook(0xFFF06A, (" L ",), sprites.LANTERN, plate=None),
        "wheat": _crop(0xFFE066, "w", sprites.WHEAT),
        "carrot": _crop(0xFFA04D, "c", sprites.CARROT),
        "pumpkin": _crop(0xFF8A2A, "p", sprites.PUMPKIN),
        "house": _building(0xFFF1DC, 0x8C3B2A, "╱^╲", "|n|", sprites.HOUSE),
        "barn": _building(0xFFD9D2, 0xA31F2B, "╱B╲", "|X|", sprites.BARN),
        "windmill": _building(0xF2F5FA, 0x4E5B7C, "╲W╱", "╱║╲", sprites.WINDMILL),
        "greenhouse": _building(0xD2FFF0, 0x1B7468, "╱G╲", "###", sprites.GREENHOUSE),
        "farmer": PieceLook(0xFFFFFF, ("‹F›",), sprites.FARMER, plate=0x2456C9),
        "frog": _spirit(0xB6FF9E, 0x1F6AA8, "(f)", sprites.FROG, sprites.SLEEPING_FROG),
        "wizard": _spirit(0xEBD9FF, 0x5B3FA0, "{W}", sprites.WIZARD, sprites.SLEEPING_WIZARD),
    },
    enemies={
        "ant": EnemyLook(0x1A1216, "a", sprites.ANT),
        "aphid": EnemyLook(0xC2188F, "i", sprites.APHID),
        "caterpillar": EnemyLook(0xC24E00, "c", sprites.CATERPILLAR),
        "giant_caterpillar": EnemyLook(0xB3200E, "C", sprites.GIANT_CATERPILLAR),
        "termite": EnemyLook(0x8F0A22, "t", sprites.TERMITE),
        "rhino_beetle": EnemyLook(0x4A189C, "R", sprites.RHINO),
        "stag_beetle": EnemyLook(0x06666E, "Y", sprites.STAG),
    },
    shots={
        "sprayer": tuple(ShotLook(0x0B5FD6, 0xB8F2FF, size=size) for size in (2, 3, 4)),
        "hive": (ShotLook(0x4A3200, GOLD, size=2),),
    },
    legend=(
        ("→", 0x6B4A1E, 0xE6D29E, "Route"),
        (">", 0xC40F2E, 0xF2A99A, "Termite road"),
        ("×", WHITE, 0x0B8F55, "Beetle's target"),
        ("─/─", GOLD, 0x6B3F17, "Damaged"),
        (".:.", 0x3A2410, YARD, "Rubble"),
        ("_x_", 0x9A8578, 0x4A3A33, "Fallow"),
        ("_n_", 0xF0D2A8, EARTH, "Mound"),
        ("(?)", 0xC4C4C4, 0x3A3A3A, "Hungry"),
        ("‹F›", WHITE, 0x2456C9, "Farmer"),
        ("(f)", 0xB6FF9E, 0x1F6AA8, "Rain"),
        ("{W}", 0xEBD9FF, 0x5B3FA0, "Freeze"),
    ),
    scenery=scenery.paint,
    backdrop=scenery.backdrop,
    covers={**scenery.COVERS, _LEAVES: "leaves"},
    roofed=("house", "barn", "greenhouse"),
    water=0x4FA8E8,
    confirms_all=True,
)

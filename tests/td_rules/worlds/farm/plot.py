"""A farm with round numbers. The yard is 3 to 12 both ways, the farmland 6 to 9, and the house
(id 1) covers (3, 3) to (4, 4). Wheat (ids 2 to 5) grows on (7, 7), (8, 7), (7, 8) and (8, 8).

`farm` picks a seed whose first wave comes from (7, 0), straight down column 7. A bug walks 50
thousandths of a tile a tick, so it comes onto row r in tick 20 r - 10, stands in its middle in tick
20 r, and eats (7, 7) in tick 140. The farmer starts on (2, 4), and takes 4 ticks over a tile.
"""

from functools import cache
from itertools import count

from td_rules import Game, Level, Refusal
from td_rules.levels.level import read_level
from tests.levels import build, do, group, run

SPRAYER = {"cost": 20, "damage": 10, "range": 2, "reload": 1}
HIVE = {"cost": 60, "damage": 5, "range": 3, "reload": 1, "stings": 2, "feed": 6}
APIARY = {"cost": 50, "range": 4, "hives": 2}
PIECES = {
    "fence": {"cost": 4, "hp": 100},
    "cobblestone": {"cost": 8, "hp": 400, "unlock": 40, "opens": 0},
    "brick": {"cost": 20, "hp": 1000, "unlock": 80, "opens": 0},
    "wheat": {"cost": 8, "ripens": 1, "harvest": 4},
    "carrot": {"cost": 12, "ripens": 2, "harvest": 10},
    "pumpkin": {"cost": 24, "ripens": 3, "harvest": 18},
    "spikes": {"cost": 12, "damage": 30},
    "glue": {"cost": 10, "slow": 0.5},
    "scarecrow": {"cost": 20, "slow": 0.2},
    "flowers": {"cost": 1},
    "lantern": {"cost": 2},
    "barn": {"cost": 100, "bonus": 0.5},
    "windmill": {"cost": 100, "range": 3, "bonus": 1},
    "greenhouse": {"cost": 100},
}
TIERS = {
    "sprayer": [
        SPRAYER,
        SPRAYER | {"cost": 40, "damage": 20, "unlock": 60, "opens": 0},
        SPRAYER | {"cost": 80, "damage": 40, "unlock": 120, "opens": 0},
    ],
    "hive": [HIVE, HIVE | {"cost": 120, "stings": 3, "feed": 10, "unlock": 100, "opens": 0}],
    "apiary": [APIARY, APIARY | {"cost": 100, "hives": 3, "unlock": 30, "opens": 0}],
}
ANT = {"toughness": 1, "speed": 1, "bounty": 3}
BUGS = {
    "ant": ANT,
    "aphid": ANT | {"toughness": 0.5, "speed": 2},
    "caterpillar": ANT | {"toughness": 3, "speed": 0.5},
    "termite": ANT | {"wood_damage": 50, "stone_damage": 5},
    "rhino_beetle": ANT | {"speed": 0.5, "wood_damage": 200, "stone_damage": 200},
    "stag_beetle": ANT | {"wood_damage": 50, "stone_damage": 50},
}
TABLES = {
    "land": {"expansions": [100, 200]},
    "start": {"coins": 1000},
    "swarm": {"hp": 100, "places": [1]},
    "farmer": {"speed": 5, "damage": 25, "reload": 1},
}
RAIN_CIRCLE, RUNE_STONE = (4, 14), (11, 1)


def plot_data(*groups, waves=1, **changes):
    """`waves` is a number of like waves, or each wave's groups. A keyword that names a table, a
    piece or a bug changes it (a list changes tiers in turn); any other is set at the top."""

    def changed(kinds):
        return {kind: stats | changes.pop(kind, {}) for kind, stats in kinds.items()}

    pieces, bugs, tables = changed(PIECES), changed(BUGS), changed(TABLES)
    for kind, tiers in TIERS.items():
        edits = dict(enumerate(changes.pop(kind, [])))
        pieces[kind] = {"tiers": [tier | edits.get(n, {}) for n, tier in enumerate(tiers)]}
    if isinstance(waves, int):
        waves = [list(groups) or [group("ant")]] * waves
    top = {"format": 1, "world": "farm", "name": "Test", "pieces": pieces, "bugs": bugs}
    return top | tables | {"waves": [{"groups": wave} for wave in waves]} | changes


def plot(*groups, **changes) -> Level:
    return read_level(plot_data(*groups, **changes), "test")


@cache
def seed_for(place):
    level = plot()
    return next(seed for seed in count() if marked(Game(level, seed).view(), "incoming") == [place])


def farm(*groups, place=(7, 0), **changes) -> Game:
    return Game(plot(*groups, **changes), seed_for(place))


def guarded(*groups, waves=9, **changes) -> Game:
    """A sprayer on (12, 12) kills a bug in the tick that it comes in. It leaves 980 coins."""
    game = farm(*groups, waves=waves, sprayer=[{"damage": 1000, "range": 30}], **changes)
    build(game, "sprayer", (12, 12))
    return game


def line(game, kind, at, to):
    return do(game, "build", at, kind=kind, to=to)


def ring(game, kind="fence", gate=(7, 10), inset=5):
    """Walls all round the farmland but for the gate. From (7, 0) the way is then 22 steps."""
    if kind != "fence":
        do(game, "unlock", kind=kind)
    sides = (inset, 15 - inset)
    for y in range(inset, 16 - inset):
        for x in range(inset, 16 - inset):
            if (x in sides or y in sides) and (x, y) != gate and not game.view().piece_at((x, y)):
                build(game, kind, (x, y))
    return game


def coins(game):
    return game.view().meters["coins"]


def kind_at(game, cell):
    piece = game.view().piece_at(cell)
    return piece and piece.kind


def cells_of(game, kind):
    return sorted(piece.cell for piece in game.view().pieces if piece.kind == kind)


def zone(game, name):
    rows = game.view().board.rows
    return {(x, y) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile.zone == name}


def box(x, y, x2, y2):
    return {(a, b) for a in range(x, x2 + 1) for b in range(y, y2 + 1)}


def column(x, first, last):
    return [(x, y) for y in range(first, last + 1)]


def routes(shown, role="path"):
    """Of a view or a preview."""
    return [list(overlay.cells) for overlay in shown.overlays if overlay.role == role]


def marked(shown, role):
    return [cell for cells in routes(shown, role) for cell in cells]


def figure(game, kind="farmer"):
    return next(figure for figure in game.view().figures if figure.kind == kind)


def walks(game):
    """Plays the wave out. Gives each bug's tiles, up to the one before its crop, and the events."""
    tiles, events = {}, []
    while not events or game.phase == "wave":
        events += run(game, 1)
        for bug in game.view().enemies:
            walked, (x, y) = tiles.setdefault(bug.id, []), bug.was
            if x % 1000 == y % 1000 == 0 and walked[-1:] != [(x // 1000, y // 1000)]:
                walked.append((x // 1000, y // 1000))
    return list(tiles.values()), events


def refusal(game, verb, at=None, **fields):
    """Gives a command that must be refused and change nothing."""
    before = game.snapshot()
    result = game.apply({"do": verb, **({"at": at} if at else {}), **fields})
    assert isinstance(result, Refusal)
    assert game.snapshot() == before
    return result.reason

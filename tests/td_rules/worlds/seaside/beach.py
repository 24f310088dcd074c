"""A small beach with round numbers, three lanes of this:

    column  0 1 2 3 4 5 6 7 8 9 10
            F . . . . , , , , ~ ~

A critter walks 50 thousandths of a tile a tick, so after tick t of its life it stands at
x = 10,000 - 50 t, and it steps onto column c, at x = 1,000 c + 450, in tick 191 - 20 c. Wading,
it takes 39 ticks over its first tile and 40 over each one after. A fish waits in column 9 for 60
ticks, then flies 250 a tick, and comes over column c in tick 95 - 4 c.
"""

from td_rules import Game, Level, Refusal
from td_rules.levels.level import read_level
from tests.levels import group

CASTLES = {
    "wall": {"cost": 3},
    "punch": {"cost": 5, "reload": 1, "upgrade": 15},
    "archer": {"cost": 14, "reload": 6, "shot_speed": 10},
    "trebuchet": {"cost": 24, "reload": 3, "flight": 1},
    "eye": {"cost": 8, "upgrade": 80},
    "beam": {"cost": 20, "reload": 5, "upgrade": 30, "upgraded_reload": 2},
    "mortar": {"cost": 8, "reload": 1.5},
}
CRITTERS = {
    "crab": {"speed": 1, "bounty": 1},
    "snail": {"speed": 1, "bounty": 2},
    "sand_crab": {"speed": 1, "bounty": 3},
    "fiddler": {"speed": 1, "bounty": 4},
    "flying_fish": {"speed": 5, "bounty": 5},
}


def burst(critter="crab", count=1, lane=1, **rest):
    """A group that leaves nothing to the seed: it starts in tick 1, and comes 8 ticks apart."""
    return group(critter, count, **{"lane": lane, "within": 0, **rest})


def beach_data(*groups, format=1, waves=1, sand=1000, shells=1000, lives=20, **changes):
    """A keyword that names a castle or a critter changes it; any other changes `[beach]`."""

    def changed(kinds):
        return {kind: stats | changes.pop(kind, {}) for kind, stats in kinds.items()}

    castles, critters = changed(CASTLES), changed(CRITTERS)
    return {
        "format": format,
        "world": "seaside",
        "name": "Test",
        "beach": {"lanes": 3, "columns": 8} | changes,
        "start": {"sand": sand, "shells": shells, "lives": lives},
        "castles": castles,
        "critters": critters,
        "waves": [{"groups": list(groups) or [burst()]}] * waves,
    }


def beach(*groups, **changes) -> Level:
    return read_level(beach_data(*groups, **changes), "test")


def mapped_data(lane, *groups, surges=(0,), **changes):
    """A beach of format 2 whose three lanes are all like this one, with a wave for each surge."""
    data = beach_data(*groups, format=2, **changes)
    data["beach"] = {k: v for k, v in data["beach"].items() if k not in ("lanes", "columns")}
    data["beach"]["map"] = f"{lane}\n" * 3
    return data | {"waves": [data["waves"][0] | {"surge": surge} for surge in surges]}


def mapped(lane, *groups, **changes) -> Game:
    return Game(read_level(mapped_data(lane, *groups, **changes), "test"))


def ground(game: Game):
    signs = {"flags": "F", "dry": ".", "wet": ",", "channel": "=", "sea": "~"}
    signs |= {"shingle": ":", "pool": "o", "ledge": "#"}
    return ["".join(signs[tile.name] for tile in lane) for lane in game.view().board.rows]


def standing(game: Game):
    return [piece.id for piece in game.view().pieces]


def overlays(shown, role):
    """Of a view, a preview or a piece."""
    return [overlay for overlay in shown.overlays if overlay.role == role]


def marked(shown, role):
    return {cell for area in overlays(shown, role) for cell in area.cells}


def refusal(game: Game, verb, at, **fields):
    """Gives a command that must be refused and change nothing."""
    before = game.snapshot()
    result = game.apply({"do": verb, "at": at, **fields})
    assert isinstance(result, Refusal)
    assert game.snapshot() == before
    return result.reason


def count(events, kind):
    return sum(isinstance(event, kind) for event in events)

"""Typed replays that fill the largest board of each world with pieces, or give many commands."""

import json
from itertools import cycle, islice, product

from td_rules import Level
from tests.levels import group

WAVE = {"do": "start_wave"}


def _typed(level, commands):
    header = {"format": 1, "world": level["world"], "level": level}
    return "".join(json.dumps(line) + "\n" for line in (header, *commands))


def _builds(count, kinds, tiles):
    builds = [{"do": "build", "kind": k, "at": at} for k, at in zip(kinds, tiles, strict=False)]
    assert len(builds) >= count
    return builds[:count]


def _level(world, enemy, **changes):
    """The wave's one enemy comes after a minute."""
    waves = [{"groups": [group(enemy, after=60)]}]
    return {**Level.bundled(world).data, "waves": waves, **changes}


def island(count):
    band = ("#" * 128, "o" * 127 + "#", "#" * 128, "#" + "o" * 127)
    rows = ["P" + "#" * 127, *(band[y % 4] for y in range(1, 126)), "H" + "#" * 127]
    slug = {"hp": 10**9, "speed": 4, "bounty": 0, "leak": 1}
    start = {"gold": 10**9, "lives": 5}
    level = _level("island", "slug", map="\n".join(rows), start=start, enemies={"slug": slug})
    pads = ((x, y) for y, x in product(range(125, 0, -2), range(1, 127)))
    return level, _builds(count, cycle(["arrow", "cannon"]), pads)


def seaside(count):
    """The crab keeps to the last lane, which is empty."""
    beach, start = {"lanes": 128, "columns": 125}, {"sand": 10**9, "shells": 0, "lives": 5}
    level = _level("seaside", "crab", beach=beach, start=start)
    level["waves"][0]["groups"][0]["lane"] = 127
    tiles = ((x, y) for y, x in product(range(120), range(1, 101)))
    return level, _builds(count, cycle(["archer", "punch", "wall", "mortar", "eye"]), tiles)


def farm(count):
    """Every other row of the yard stays open. Sprayers may not touch, so fences part them."""
    land, start = {"farmland": 32, "yard": 16, "plains": 16}, {"coins": 10**9, "wheat": 4}
    level = _level("farm", "ant", land=land, start=start, swarm={"hp": 10**9, "places": [1]})
    rows, columns = range(20, 80, 2), range(18, 80)
    tiles = ((x, y) for y, x in product(rows, columns) if not (33 <= min(x, y) <= max(x, y) < 65))
    return level, _builds(count, cycle(["sprayer", "fence"]), tiles)


WORLDS = {"island": (island, 790), "seaside": (seaside, 1200), "farm": (farm, 130)}


def pieces(world, count, wave=False):
    level, builds = WORLDS[world][0](count)
    return _typed(level, [*builds, WAVE] if wave else builds)


def commands(world, count):
    """On the main level, one piece is built and sold again and again."""
    kind, at = {
        "island": ("arrow", (3, 2)),
        "seaside": ("wall", (1, 1)),
        "farm": ("fence", (5, 5)),
    }[world]
    level = dict(Level.bundled(world).data, refund=1)
    level["start"] = {
        key: max(n, 100) if key != "wheat" else n for key, n in level["start"].items()
    }
    pair = {"do": "build", "kind": kind, "at": at}, {"do": "sell", "at": at}
    return _typed(level, islice(cycle(pair), count))

"""Seeded format-1 levels that the planner was never tuned on: other land, prices and waves.

Each takes its kinds from the world's released main level, and is as hard as another bot can bear.
"""

from copy import deepcopy
from random import Random

from td_rules import Game, Level
from td_rules.bots.runner import find_bot, play_out
from td_rules.levels.level import read_level

RIVALS = (("good", 1), ("novice", 1), ("novice", 2))
STRENGTHS = [round(0.25 * 1.12**step, 2) for step in range(32)]


def variation(world, seed, strength):
    """The strength scales the enemies' HP, or at the seaside their number, and nothing else."""
    data = deepcopy(dict(Level.released(world)[0].data))
    data["name"] = f"Variation {seed}"
    {"island": _island, "seaside": _seaside, "farm": _farm}[world](data, Random(seed), strength)
    return read_level(data, data["name"])


def hardest_for_rivals(world, seed):
    """Halves its way to a strength that a rival wins, while none wins the next. It may be None."""
    found, low, high = None, -1, len(STRENGTHS)
    while high - low > 1:
        middle = (low + high) // 2
        level = variation(world, seed, STRENGTHS[middle])
        if any(_wins(level, *rival) for rival in RIVALS):
            found, low = level, middle
        else:
            high = middle
    return found


def _wins(level, bot, seed):
    game = Game(level)
    play_out(game, find_bot(level.world, bot, seed))
    return game.phase == "victory"


def _vary(rng, table, *keys):
    for key in keys:
        if key in table:
            value = table[key] * rng.uniform(0.7, 1.4)
            table[key] = max(1, round(value)) if key != "speed" else round(value, 1)


def _vary_tiers(rng, tiers):
    """All tiers of a kind change alike, since the farm's prices must double from tier to tier."""
    price, power = rng.choice((4, 5, 6, 7)), rng.uniform(0.7, 1.4)
    for tier in tiers:
        tier["cost"] = tier["cost"] * price // 5
        if "damage" in tier:
            tier["damage"] = round(tier["damage"] * power)


def _island(data, rng, strength):
    data["map"] = _island_map(rng)
    data["start"] = {"gold": rng.randrange(120, 260, 10), "lives": rng.choice((5, 10, 20))}
    data["refund"] = rng.choice((0.5, 0.75, 0.9))
    for tower in data["towers"].values():
        _vary_tiers(rng, tower["tiers"])
    enemies = data["enemies"]
    for enemy in enemies.values():
        _vary(rng, enemy, "hp", "speed", "bounty")

    def group(wave, after):
        kind = rng.choice(("runner", "soldier", "brute")[: 1 + wave])
        count = rng.randint(2, 4) if kind == "brute" else rng.randint(5, 9) + wave
        scale = round(strength * 1.22**wave, 2)
        every = rng.choice((0.4, 0.7, 1.2))
        return {"enemy": kind, "count": count, "every": every, "after": after, "hp_scale": scale}

    waves = [[group(n, 8 * k) for k in range(min(3, 1 + n // 2))] for n in range(rng.randint(6, 9))]
    boss = {"enemy": "boss", "count": 1, "hp_scale": round(strength * len(waves) / 30, 2)}
    data["waves"] = [{"groups": groups} for groups in (*waves, [boss])]


def _island_map(rng):
    """The path goes east in steps of two or more tiles, so it never touches itself."""
    width, height = rng.randint(12, 18), rng.randint(7, 10)
    y = rng.randrange(height)
    path, x = [(0, y)], 0
    while x < width - 4:
        for _ in range(rng.randint(2, 3)):
            x += 1
            path.append((x, y))
        goal = rng.randrange(height)
        while y != goal:
            y += 1 if goal > y else -1
            path.append((x, y))
    signs = dict.fromkeys(path, "#") | {path[0]: "P", (x + 1, y): "H"}
    free = [(x, y) for y in range(height) for x in range(width) if (x, y) not in signs]
    near = [(x, y) for x, y in free if any(abs(x - a) + abs(y - b) <= 2 for a, b in path)]
    signs |= dict.fromkeys(rng.sample(near, rng.randint(8, 18)), "o")
    return "\n".join("".join(signs.get((x, y), ".") for x in range(width)) for y in range(height))


def _seaside(data, rng, strength):
    data["beach"] = {
        "lanes": rng.randint(4, 9),
        "columns": rng.randint(10, 16),
        "wet": rng.randint(3, 5),
        "least_tide": rng.randint(2, 4),
        "yields": [rng.randint(1, 5) for _ in range(5)],
    }
    data["start"] = {"sand": rng.randint(10, 50), "shells": 0, "lives": rng.randint(3, 6)}
    for castle in data["castles"].values():
        _vary(rng, castle, "cost", "upgrade")
    del data["castles"][rng.choice(("archer", "trebuchet", "beam"))]
    for critter in data["critters"].values():
        _vary(rng, critter, "speed")
    kinds = ["crab", *rng.sample(("snail", "sand_crab", "flying_fish", "fiddler"), 3)]

    def group(wave, place):
        count = strength * rng.uniform(2, 4) * (wave + 1 - place) / (2 if place else 1)
        burst = rng.randint(2, 3 + wave // 2)
        return {"enemy": kinds[place], "count": max(1, round(count)), "burst": burst}

    waves = range(rng.randint(6, 9))
    data["waves"] = [{"groups": [group(n, k) for k in range(min(4, max(1, n)))]} for n in waves]


def _farm(data, rng, strength):
    data["land"] |= {"farmland": rng.choice((2, 4, 4, 6)), "yard": rng.choice((2, 3, 3, 4, 5))}
    data["start"] = {"coins": rng.randrange(120, 320, 20), "wheat": rng.randint(2, 4)}
    data["swarm"] |= {"hp_growth": round(rng.uniform(0.15, 0.3), 2), "places": [rng.randint(1, 3)]}
    pieces = data["pieces"]
    for kind in ("wheat", "carrot", "pumpkin", "spikes", "glue", "barn"):
        _vary(rng, pieces[kind], "cost", "harvest", "damage")
    for kind in ("sprayer", "hive"):
        _vary_tiers(rng, pieces[kind]["tiers"])
    for version in (*pieces["sprayer"]["tiers"], *pieces["hive"]["tiers"], *pieces.values()):
        if "opens" in version:
            version["opens"] //= 2
    for bug in data["bugs"].values():
        _vary(rng, bug, "speed", "bounty")

    def group(wave, after):
        kind = rng.choice(list(data["bugs"])[: 1 + wave * 2 // 3])
        count = max(1, round(rng.uniform(3, 5 + wave / 2) / data["bugs"][kind]["toughness"] ** 0.5))
        scale = round(1 + (strength - 1) * min(1, (wave + 1) / 4), 2)
        return {"enemy": kind, "count": count, "after": after, "hp_scale": scale}

    waves = range(rng.randint(9, 13))
    data["waves"] = [{"groups": [group(n, 3 * k) for k in range(1 + n // 4)]} for n in waves]

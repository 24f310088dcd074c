"""Which bugs come in each wave, and from how many burrows. Their HP is found later, by play."""

from typing import Any, NamedTuple

from td_rules.plugin import Rng
from td_rules.worlds.farm.generator.v1.chance import between, chance, shuffled

type Groups = list[dict[str, Any]]


class _Bug(NamedTuple):
    per_ten: int  # This many are worth ten ants.
    every: int  # They come this many tenths of a second apart,
    after: int  # and the first of them after this many, so that slow ones get a start.
    numbers: dict[str, Any]


def _numbers(
    toughness: float, speed: float, bounty: int, note: str, **bites: int
) -> dict[str, Any]:
    return {"toughness": toughness, "speed": speed, "bounty": bounty, **bites, "note": note}


_BUGS = {
    "ant": _Bug(10, 7, 10, _numbers(1, 1.7, 4, "takes the shortest open way")),
    "aphid": _Bug(16, 3, 40, _numbers(0.4, 2.6, 2, "fast and frail, and comes in a swarm")),
    "caterpillar": _Bug(4, 14, 0, _numbers(2.5, 1.1, 8, "slow and tough")),
    "termite": _Bug(
        9,
        7,
        0,
        _numbers(
            *(1, 1.4, 4, "chews along the red road; put sprayers beside it"),
            wood_damage=20,
            stone_damage=2,
        ),
    ),
    "stag_beetle": _Bug(
        5,
        12,
        0,
        _numbers(
            *(1.8, 1.3, 7, "will smash the walls marked ×, unless walking is quicker"),
            wood_damage=20,
            stone_damage=20,
        ),
    ),
    "rhino_beetle": _Bug(
        3,
        18,
        0,
        _numbers(
            *(3.5, 0.9, 12, "slow, and breaks even cobblestone in moments"),
            wood_damage=60,
            stone_damage=60,
        ),
    ),
}
_CLIMAX = 28  # The last wave is worth this many ants, which is enough to eat the largest field.
_GIANT = 2.5


class Schedule(NamedTuple):
    bugs: dict[str, dict[str, Any]]
    waves: list[Groups]
    places: list[int]


def schedule(rng: Rng, burrows: int) -> Schedule:
    count, debuts = between(rng, 10, 12), _debuts(rng)
    known, waves, lead = ["ant"], list[Groups](), "ant"
    for wave in range(1, count):
        size = 4 + 14 * wave // count
        if wave in debuts:
            lead = debuts[wave]
            known.append(lead)
            waves.append(_groups({"ant": size - size // 2, lead: size // 2}))
            continue
        lead = rng.pick([kind for kind in known if kind != lead] or known)
        others = shuffled(rng, (kind for kind in known if kind != lead))[: 1 if wave < 8 else 2]
        sizes = {kind: size // (2 + len(others)) for kind in others}
        waves.append(_groups({lead: size - sum(sizes.values()), **sizes}))
    bugs = {kind: _BUGS[kind].numbers for kind in known}
    places = _places(rng, burrows, count, list(debuts))
    return Schedule(bugs, [*waves, _climax(rng, known)], places)


def _debuts(rng: Rng) -> dict[int, str]:
    """Gives each kind's first wave. Those that break walls come once cobblestone is on sale."""
    plain = shuffled(rng, ("aphid", "caterpillar"))
    breakers = rng.pick(
        (
            ("termite", "stag_beetle"),
            ("termite", "rhino_beetle"),
            ("stag_beetle", "termite"),
            ("stag_beetle", "rhino_beetle"),
        )
    )
    middle = shuffled(rng, (plain[1], breakers[0]))
    waves = between(rng, 2, 3), between(rng, 4, 5), between(rng, 6, 7), between(rng, 8, 9)
    return dict(zip(waves, (plain[0], *middle, breakers[1]), strict=True))


def _places(rng: Rng, burrows: int, waves: int, debuts: list[int]) -> list[int]:
    """A burrow opens in a wave that brings no new kind of bug, so there is one lesson at a time."""
    quiet = [wave for wave in range(3, 10) if wave not in debuts]
    openings = [quiet[0], *shuffled(rng, quiet[1:])[: burrows - 2]]
    return [1 + sum(first <= wave for first in openings) for wave in range(1, waves + 1)]


def _climax(rng: Rng, known: list[str]) -> Groups:
    """Every kind comes, one of them in force. Giant caterpillars may bring up the rear."""
    lead, giants = rng.pick(known[1:]), chance(rng, 50)
    sizes = {kind: 8 if kind == "ant" else 4 for kind in known if kind != lead}
    if giants and lead != "caterpillar":
        del sizes["caterpillar"]
    groups = _groups({lead: _CLIMAX - 20, **sizes})
    return [*groups, _group("caterpillar", 2, 20, 50, _GIANT)] if giants else groups


def _groups(sizes: dict[str, int]) -> Groups:
    """Each size is a worth in ants."""
    groups = []
    for kind, bug in _BUGS.items():
        if kind in sizes:
            count = max(1, (sizes[kind] * bug.per_ten + 5) // 10)
            groups.append(_group(kind, count, bug.every, bug.after if len(sizes) > 1 else 0))
    return groups


def _group(kind: str, count: int, every: int, after: int, scale: float = 1) -> dict[str, Any]:
    times = {"every": every / 10, "after": after / 10}
    return {"enemy": kind, "count": count, **times, "hp_scale": scale}

"""This version's enemies. Tuning a bundled level changes none of them.

Distances are thousandths of a tile, times are ticks, and shares are thousandths.
"""

from typing import Any

from msgspec import Struct

from td_rules.plugin import MILLI, TICKS_PER_SECOND

ARMOUR, SPLITS, HEALS, FROSTPROOF = TRAITS = ("armour", "splits", "heals", "frostproof")


class Kind(Struct, frozen=True):
    hp: int
    speed: int  # This is in thousandths of a tile a second.
    bounty: int
    leak: int
    look: str
    note: str
    trait: str = ""
    armour: int = 0
    heals: tuple[int, int, int] | None = None  # These are its share, its range and its beat.
    splits: tuple[str, int] | None = None
    letter: str = ""  # A kind that borrows another's look needs one.
    name: str = ""  # Only the boss has one.

    def data(self) -> dict[str, Any]:
        data: dict[str, Any] = {"name": self.name} if self.name else {}
        data |= {"hp": self.hp, "speed": self.speed / MILLI, "bounty": self.bounty}
        data |= {"leak": self.leak, "boss": bool(self.name), "look": self.look}
        if self.letter:
            data["letter"] = self.letter
        if self.armour:
            data["armour"] = self.armour
        if self.heals:
            share, reach, beat = self.heals
            every = beat / TICKS_PER_SECOND
            data["heals"] = {"share": share / MILLI, "range": reach / MILLI, "every": every}
        if self.splits:
            data["splits"] = {"into": self.splits[0], "count": self.splits[1]}
        if self.trait == FROSTPROOF:
            data["frostproof"] = True
        return data | {"note": self.note}


KINDS = {
    "runner": Kind(24, 1900, 6, 1, "runner", "fast and frail"),
    "soldier": Kind(64, 1140, 9, 1, "soldier", "steady, and they march in ranks"),
    "brute": Kind(300, 800, 28, 3, "brute", "slow and tough, and each costs 3 lives"),
    "tortoise": Kind(
        *(60, 900, 14, 1, "tortoise", "armoured: use cannons, or upgraded arrows"),
        trait=ARMOUR,
        armour=5,
    ),
    "ironclad": Kind(
        *(190, 800, 32, 3, "brute", "so thickly plated that light hits do little"),
        trait=ARMOUR,
        armour=8,
        letter="I",
    ),
    "droplet": Kind(16, 1600, 2, 1, "droplet", "small and quick"),
    "slime": Kind(
        *(50, 960, 7, 1, "slime", "bursts into three droplets: a shell catches them all"),
        trait=SPLITS,
        splits=("droplet", 3),
    ),
    "ooze": Kind(
        *(150, 760, 16, 3, "ooze", "bursts into two slimes, which burst again"),
        trait=SPLITS,
        splits=("slime", 2),
    ),
    "shaman": Kind(
        *(90, 1140, 16, 1, "shaman", "heals those near it, unless frost slows it"),
        trait=HEALS,
        heals=(60, 2500, 20),
    ),
    "elder": Kind(
        *(240, 800, 30, 3, "elder", "keeps pace with brutes and mends them: slow it"),
        trait=HEALS,
        heals=(70, 3500, 30),
    ),
    "imp": Kind(
        *(40, 1700, 11, 1, "imp", "frost does not slow it: meet it with arrows"),
        trait=FROSTPROOF,
    ),
    "fiend": Kind(
        *(200, 1100, 30, 3, "brute", "a brute that frost does not slow"),
        trait=FROSTPROOF,
        letter="F",
    ),
}
# Each trait has a common kind, and an elite that comes later.
COMMON = {ARMOUR: "tortoise", SPLITS: "slime", HEALS: "shaman", FROSTPROOF: "imp"}
ELITE = {ARMOUR: "ironclad", SPLITS: "ooze", HEALS: "elder", FROSTPROOF: "fiend"}


def family(kind: str) -> list[tuple[str, int]]:
    """Lists one enemy of this kind and all that it splits into, with how many there are of each."""
    members = [(kind, 1)]
    while splits := KINDS[members[-1][0]].splits:
        members.append((splits[0], members[-1][1] * splits[1]))
    return members

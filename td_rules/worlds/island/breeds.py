"""The kinds of enemy in a level: their numbers, their traits, and how they are shown."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from td_rules.plugin import EnemyDetails, Table, Trait, from_milli, from_ticks, plain
from td_rules.worlds.island.formats import Format

LOOKS: tuple[str, ...] = ("runner", "soldier", "brute", "boss")
LOOKS += ("tortoise", "shaman", "elder", "ooze", "slime", "droplet", "imp")
_FORMAT_2_KEYS = ("armour", "heals", "splits", "frostproof", "name", "look", "letter")
_LONGEST_NAME, _MOST_PARTS = 16, 10


class Heals(Struct, frozen=True):
    share: int  # Each patient regains this many thousandths of its full HP.
    range: int  # This is measured along the path.
    every: int


class Splits(Struct, frozen=True):
    into: str
    count: int


class Breed(Struct, frozen=True):
    hp: int
    speed: int
    bounty: int
    leak: int
    boss: bool
    note: str
    armour: int = 0
    heals: Heals | None = None
    splits: Splits | None = None
    frostproof: bool = False
    details: EnemyDetails = EnemyDetails()

    def damage_from(self, hit: int) -> int:
        """No armour stops a hit altogether."""
        return hit - self.armour if hit > self.armour else 1


def read_breeds(top: Table, rules: Format) -> dict[str, Breed]:
    tables = top.kinds("enemies")
    breeds = {kind: _read_numbers(kind, table) for kind, table in tables.items()}
    for kind, table in tables.items():
        if rules.has_traits:
            breeds[kind] = _with_details(_with_traits(breeds[kind], table, tables), table)
        else:
            table.reserve(2, *_FORMAT_2_KEYS)
    for kind, table in tables.items():
        if _splits_into_itself(breeds, kind):
            table.complain("splits", f"leads back to `{kind}`, so its wave would never end")
            breeds[kind] = replace(breeds[kind], splits=None)
    return breeds


def offspring(breeds: Mapping[str, Breed], kind: str) -> Iterator[tuple[str, int]]:
    """Yields each kind that comes out of one such enemy if all are killed, and how many."""
    count = 1
    while splits := breeds[kind].splits:
        kind, count = splits.into, count * splits.count
        yield kind, count


def _read_numbers(kind: str, table: Table) -> Breed:
    return Breed(
        hp=table.whole("hp", 1),
        speed=table.speed("speed"),
        bounty=table.whole("bounty", 0),
        leak=table.whole("leak", 0),
        boss=table.flag("boss", kind == "boss"),
        note=plain(table.text("note", "")),
    )


def _with_traits(breed: Breed, table: Table, kinds: Collection[str]) -> Breed:
    return replace(
        breed,
        armour=table.whole("armour", 0, default=0),
        heals=_read_heals(table.table("heals")) if table.has("heals") else None,
        splits=_read_splits(table.table("splits"), kinds) if table.has("splits") else None,
        frostproof=table.flag("frostproof", False),
    )


def _read_heals(table: Table) -> Heals:
    share, reach = table.milli("share", 0.001, 1), table.tiles("range", 2)
    return Heals(share, reach, max(1, table.ticks("every", 1)))


def _read_splits(table: Table, kinds: Collection[str]) -> Splits | None:
    into, count = table.choice("into", kinds), table.whole("count", 1, _MOST_PARTS, 2)
    return Splits(into, count) if into else None


def _splits_into_itself(breeds: Mapping[str, Breed], start: str) -> bool:
    kind = start
    for _ in breeds:
        if (splits := breeds[kind].splits) is None:
            return False
        if (kind := splits.into) == start:
            return True
    return False


def _with_details(breed: Breed, table: Table) -> Breed:
    name, letter = table.text("name", "").strip(), table.text("letter", "")
    if len(name) > _LONGEST_NAME:
        table.complain("name", f"must have at most {_LONGEST_NAME} characters, not {len(name)}")
    if letter and not (len(letter) == 1 and letter.isascii() and letter.isalnum()):
        table.complain("letter", f'must be one of A to Z, a to z or 0 to 9, not "{plain(letter)}"')
    look = table.choice("look", LOOKS) if table.has("look") else None
    details = EnemyDetails(plain(name).strip(), look or "", letter, tuple(_traits(breed)))
    return replace(breed, details=details)


def _traits(breed: Breed) -> Iterator[Trait]:
    if armour := breed.armour:
        yield Trait("armour", f"Armour {armour}", "cannon", f"each hit does {armour} less.")
    if heals := breed.heals:
        rate = f"{from_milli(heals.share * 100)}% every {from_ticks(heals.every)}"
        if breed.frostproof:  # Nothing stops it, so it must be picked off.
            yield Trait("heals", "Healer", "arrow", f"heals others by {rate}.")
        else:
            yield Trait("heals", "Healer", "frost", f"heals others by {rate}, unless it is slowed.")
    if splits := breed.splits:
        label = f"Splits x{splits.count}"
        yield Trait("splits", label, "cannon", f"killed, it leaves {splits.count} in a huddle.")
    if breed.frostproof:
        yield Trait("frostproof", "Frostproof", "arrow", "frost does not slow it.")

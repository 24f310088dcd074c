"""What differs between the formats of a farm level. No other module looks at the format."""

from msgspec import Struct

from td_rules.plugin import Table


class Ruleset(Struct, frozen=True, kw_only=True):
    """Format 1 has none of these, and plays as it was released."""

    replans_road: bool = False  # A wall that is built on the termites' road makes them plan anew.
    exact_bonuses: bool = False  # A windmill or a barn carries its fractions over, not rounds them.
    continues_cut_lines: bool = False  # Otherwise expanding fences every row blocked at the seam.
    new_keys: bool = False  # A level may have a map, locked crops and HP for each wave.
    hive_tiers: int = 2

    def has(self, table: Table, key: str) -> bool:
        """Says whether a key of format 2 is given. In format 1 it is reported as a mistake."""
        if not self.new_keys:
            table.reserve(2, key)
        return self.new_keys and table.has(key)


_FORMAT_2 = Ruleset(
    replans_road=True, exact_bonuses=True, continues_cut_lines=True, new_keys=True, hive_tiers=3
)


def read_ruleset(top: Table) -> Ruleset:
    return _FORMAT_2 if top.whole("format", 1) >= 2 else Ruleset()

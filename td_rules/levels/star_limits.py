"""How many lives a win may cost and still earn a second or a third star."""

from msgspec import Struct

from td_rules.levels.table import Table


class StarLimits(Struct, frozen=True):
    two: int
    three: int = 0

    @staticmethod
    def usual(starting_lives: int) -> "StarLimits":
        """Two stars are for losing under half of the lives, and three for losing none."""
        return StarLimits((starting_lives - 1) // 2)

    def stars_for(self, lives_lost: int) -> int:
        if lives_lost <= self.three:
            return 3
        return 2 if lives_lost <= self.two else 1


def read_star_limits(top: Table) -> StarLimits | None:
    if not top.has("stars"):
        return None
    table, noted = top.table("stars"), len(top.problems)
    limits = StarLimits(table.whole("two", 0), table.whole("three", 0, default=0))
    if table.has("two") and len(top.problems) == noted and limits.three > limits.two:
        table.complain("three", f"must be at most {limits.two}, the lives that two stars allow")
    return limits

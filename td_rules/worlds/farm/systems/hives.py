"""A hive works only in a wave for which it was fed: by hand, or by an apiary."""

from collections.abc import Iterator

from td_rules import Preview, Refusal
from td_rules.events import Event
from td_rules.plugin import Command, Plan, centre, squared_distance, within
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece


class Feed(Command, frozen=True, tag="feed"):
    pass


class Fed(Event, frozen=True, tag="fed"):
    tower: int
    news = "Hive fed"


def links(level: FarmLevel, pieces: list[Piece]) -> list[tuple[Piece, Piece]]:
    """Pairs apiaries with hives. The oldest apiary chooses first, and no hive counts twice."""
    free, found = [piece for piece in pieces if piece.kind == "hive"], []
    for apiary in (piece for piece in pieces if piece.kind == "apiary"):
        version, at = level.version(apiary), centre(apiary.cell)
        near = [hive for hive in free if within(centre(hive.cell), at, version.range)]
        near.sort(key=lambda hive: (squared_distance(centre(hive.cell), at), hive.id))
        for hive in near[: version.targets]:
            free.remove(hive)
            found.append((apiary, hive))
    return found


def standing_links(level: FarmLevel, state: FarmState) -> list[tuple[Piece, Piece]]:
    farm = survey(level, state)
    return farm.keep("links", lambda: links(level, farm.of_kind("hive", "apiary")))


def hungry(level: FarmLevel, state: FarmState) -> list[Piece]:
    def find() -> list[Piece]:
        kept = {hive.id for _, hive in standing_links(level, state)}
        return [hive for hive in farm.of_kind("hive") if not hive.fed and hive.id not in kept]

    farm = survey(level, state)
    return farm.keep("hungry", find)


def plan_feed(level: FarmLevel, state: FarmState) -> Plan | Refusal:
    if not (hives := hungry(level, state)):
        return Refusal("No hive is hungry.")

    def carry_out() -> Iterator[Event]:
        for hive in hives:
            hive.fed = True
            yield Fed(state.tick, hive.id)

    price = sum(level.version(hive).feed for hive in hives)
    return Plan(Preview(price, COINS, tuple(hive.cell for hive in hives)), carry_out)

"""A gust is the attic's own command, with an event and a key of its own."""

from collections.abc import Iterator

from polyhold_example.attic.state import SILK, AtticState
from td_rules import Preview, Refusal
from td_rules.plugin import MILLI, Command, Event, Plan, WorldAction

PRICE, TILES = 15, 4
ACTION = WorldAction("gust", ("g",), "blow the moths back")


class Gust(Command, frozen=True, tag="gust"):
    pass


class Gusted(Event, frozen=True, tag="gusted"):
    moths: int
    news = "A gust blows the moths back"


def gust(state: AtticState) -> Plan | Refusal:
    preview = Preview(PRICE, SILK)
    if not state.moths:
        return Refusal("There is no moth to blow back.", preview)

    def carry_out() -> Iterator[Event]:
        for moth in state.moths:
            moth.was = moth.x = max(0, moth.x - TILES * MILLI)
        yield Gusted(state.tick, len(state.moths))

    return Plan(preview, carry_out)

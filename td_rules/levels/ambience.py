"""A level's season and light. They change how it is drawn, and never an event."""

from msgspec import Struct

from td_rules.levels.table import Table

SEASONS = ("summer", "spring", "autumn", "winter")
LIGHTS = ("day", "dawn", "sunset", "overcast", "night")


class Ambience(Struct, frozen=True):
    season: str = SEASONS[0]
    light: str = LIGHTS[0]


def read_ambience(top: Table) -> Ambience:
    season = top.choice("season", SEASONS) if top.has("season") else None
    light = top.choice("light", LIGHTS) if top.has("light") else None
    return Ambience(season or SEASONS[0], light or LIGHTS[0])

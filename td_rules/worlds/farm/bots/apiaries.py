"""Where an apiary would save the feeding of hives, and when a better one would."""

from msgspec.structs import replace

from td_rules.plugin import Cell
from td_rules.worlds.farm.bots.appraisal import tiles_within
from td_rules.worlds.farm.commands import unlocks
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState, Piece
from td_rules.worlds.farm.systems.hives import links


def best_post(level: FarmLevel, state: FarmState, posts: list[Cell]) -> Cell | None:
    """Gives the post near the most hives that are fed by hand, if it is near two or more."""
    land, reach = level.land, level.pieces["apiary"][0].range
    tiles = {land.tile(hive.cell) for hive in _fed_by_hand(level, state.pieces)}
    near = {post: len(tiles.intersection(tiles_within(land, post, reach))) for post in posts}
    return max(near, key=near.__getitem__) if max(near.values(), default=0) > 1 else None


def worth_upgrading(level: FarmLevel, state: FarmState) -> Piece | None:
    """Gives an apiary whose next tier can be had now, and saves more feed than it costs."""
    tiers, waves = level.pieces["apiary"], len(level.waves) + 1 - state.wave
    for apiary in (p for p in state.pieces if p.kind == "apiary" and p.tier + 1 < len(tiers)):
        tier = apiary.tier + 1
        unlock = tiers[tier].unlock if unlocks.locked(level, state, "apiary", tier) else 0
        price = tiers[tier].cost + (unlock or 0)
        if tiers[tier].opens <= state.wave and price <= state.purse[COINS]:
            then = [replace(p, tier=tier) if p is apiary else p for p in state.pieces]
            if waves * (_feed(level, state.pieces) - _feed(level, then)) > price:
                return apiary
    return None


def _fed_by_hand(level: FarmLevel, pieces: list[Piece]) -> list[Piece]:
    kept = {hive.id for _, hive in links(level, pieces)}
    return [piece for piece in pieces if piece.kind == "hive" and piece.id not in kept]


def _feed(level: FarmLevel, pieces: list[Piece]) -> int:
    return sum(level.version(hive).feed for hive in _fed_by_hand(level, pieces))

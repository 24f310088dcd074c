"""The reference player builds a maze and arms it. Its commands become the level's proof."""

from collections.abc import Iterator
from typing import NamedTuple

from td_rules.plugin import MILLI, TICKS_PER_SECOND, Build, Command, Sell, Upgrade
from td_rules.worlds.farm.board.paths import route
from td_rules.worlds.farm.board.spawn_points import places
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.commands.repairs import RepairAll
from td_rules.worlds.farm.commands.unlocks import Unlock
from td_rules.worlds.farm.generator.v1.maze import Maze
from td_rules.worlds.farm.generator.v1.sites import crowded, in_range, open_routes, yard_tiles
from td_rules.worlds.farm.generator.v1.trial import Trial, TrialRules, Work
from td_rules.worlds.farm.level import Version
from td_rules.worlds.farm.systems.farmer import Send
from td_rules.worlds.farm.systems.hives import Feed
from td_rules.worlds.farm.systems.termites import road

_FIRST_SPRAYERS = 2
_BUGS_IN_A_ROW = 5  # A trap hurts every bug, while this many share a gun's shots.


class _Stream(NamedTuple):
    """Some of a wave's bugs take one route."""

    tiles: frozenset[int]
    load: int  # This grows with their toughness and their speed.


class _Purchase(NamedTuple):
    tile: int
    kind: str
    tier: int
    price: int
    damage: list[int]  # It adds this much along each stream.


def win(rules: TrialRules, maze: Maze, hp_by_wave: list[int]) -> Work[Trial | None]:
    """Gives the won run, or nothing if it is lost or is too near a loss to be worth showing."""
    trial = Trial(rules)
    for wave, hp in enumerate(hp_by_wave, 1):
        yield from _take_turn(trial, maze)
        spare = trial.state.lives * (3 if wave == len(hp_by_wave) else 1) // 4
        if not (after := (yield from trial.after_wave(hp, spare))):
            return None
        trial = after
    return trial


def _take_turn(trial: Trial, maze: Maze) -> Work[None]:
    land = trial.level.land
    trial.apply(RepairAll())
    trial.apply(Feed())
    if trial.state.wave == 1:
        yield from _arm(trial, maze, most=_FIRST_SPRAYERS)
    for bed in cells_of(land, "farmland"):
        if not trial.farm.piece_at(bed):
            trial.apply(Build("wheat", bed))
    _build_walls(trial, maze)
    yield
    yield from _strengthen_walls(trial)
    yield from _arm(trial, maze, most=len(yard_tiles(land)))
    _post_farmer(trial, maze)


def _build_walls(trial: Trial, maze: Maze) -> None:
    for tile in maze.walls:
        cell = trial.level.land.cell(tile)
        if not trial.farm.blocked[tile] and trial.coins >= trial.level.pieces["fence"][0].cost:
            if tile in trial.farm.at:
                trial.apply(Sell(cell))
            trial.apply(Build("fence", cell))


def _strengthen_walls(trial: Trial) -> Work[None]:
    """Up to a third of the coins go on cobblestone, wherever a fence would be broken."""
    kept, pieces = trial.coins * 2 // 3, trial.farm.at
    while trial.coins > kept:
        ways = (tiles for kind in _coming(trial) for tiles in _routes_of(trial, kind))
        weak = [t for tiles in ways for t in tiles if t in pieces and pieces[t].kind == "fence"]
        if not weak:
            return
        trial.apply(Unlock("cobblestone"))
        if not trial.apply(Build("cobblestone", trial.level.land.cell(weak[-1]))):
            return
        yield


def _coming(trial: Trial) -> dict[str, int]:
    """Gives the load of each kind in the coming wave."""
    loads: dict[str, int] = {}
    for group in trial.level.waves[trial.state.wave - 1].groups:
        breed = trial.level.bugs[group.enemy]
        load = group.count * group.hp_scale * breed.toughness * breed.speed // MILLI**2
        loads[group.enemy] = loads.get(group.enemy, 0) + load
    return loads


def _routes_of(trial: Trial, kind: str) -> list[list[int]]:
    level, state = trial.level, trial.state
    if kind == "termite":
        return [road(level, state)]
    if not level.bugs[kind].wood:
        return open_routes(trial)
    field = trial.farm.smashing(level.bugs[kind])
    return [route(level.land, field, start) for start in places(level, state, state.wave)]


def _streams(trial: Trial, maze: Maze) -> list[_Stream]:
    """The finished maze counts too, so that what is bought early stays of use."""
    loads: dict[frozenset[int], int] = {}
    coming = _coming(trial)
    shares = [(maze.routes, sum(coming.values()) // 2)]
    for kind, load in coming.items():
        # Others follow a wall breaker through its breach.
        shares.append((_routes_of(trial, kind), 2 * load if trial.level.bugs[kind].wood else load))
    for routes, load in shares:
        for tiles in map(frozenset, routes):
            loads[tiles] = loads.get(tiles, 0) + load // len(routes)
    return [_Stream(*pair) for pair in loads.items()]


def _power(version: Version) -> int:
    """Gives a gun's damage in a second. A hive seldom finds a bug for every sting."""
    return version.damage * TICKS_PER_SECOND * (version.targets + 1) // (2 * version.reload)


def _arm(trial: Trial, maze: Maze, most: int) -> Work[None]:
    """Buys what most relieves the worst-guarded streams for its price, until nothing is left."""
    streams, land = _streams(trial, maze), trial.level.land
    covers = {
        tile: [len(in_range(land, tile) & stream.tiles) for stream in streams]
        for tile in yard_tiles(land)
    }
    refused: list[int] = []
    for _ in range(most):
        options = [p for p in _purchases(trial, maze, streams, covers) if p.tile not in refused]
        if not options:
            return
        best = _best(options, streams, _damage_dealt(trial, streams, covers))
        if not all(map(trial.apply, _commands(trial, best))):
            refused.append(best.tile)
        trial.apply(Feed())
        yield


def _damage_dealt(trial: Trial, streams: list[_Stream], covers: dict[int, list[int]]) -> list[int]:
    level, dealt = trial.level, [10] * len(streams)  # It starts above 0, since it is divided by.
    for piece in trial.farm.of_kind("sprayer", "hive", "spikes"):
        tile, version = level.land.tile(piece.cell), level.version(piece)
        for number, stream in enumerate(streams):
            if piece.kind != "spikes":
                dealt[number] += _power(version) * covers[tile][number]
            elif tile in stream.tiles:
                dealt[number] += version.damage * _BUGS_IN_A_ROW
    return dealt


def _best(options: list[_Purchase], streams: list[_Stream], dealt: list[int]) -> _Purchase:
    def worth(purchase: _Purchase) -> int:
        relief = sum(
            MILLI**3 * stream.load * more // (now * (now + more))
            for stream, now, more in zip(streams, dealt, purchase.damage, strict=True)
        )
        return relief // purchase.price

    return max(options, key=worth)


def _purchases(
    trial: Trial, maze: Maze, streams: list[_Stream], covers: dict[int, list[int]]
) -> Iterator[_Purchase]:
    """Lists what the coins reach. A gun may take a wall's place, but never blocks the maze."""
    level, farm = trial.level, trial.farm
    walked = {tile for tiles in maze.routes for tile in tiles}
    no_room = walked | crowded(trial)
    for tile, cover in covers.items():
        piece = farm.at.get(tile)
        if piece and piece.kind in ("sprayer", "hive"):
            guns = [(piece.kind, piece.tier + 1)]
        elif tile in no_room or level.map.barred[tile]:
            guns = []
        else:
            guns = [("sprayer", 0), ("hive", 0)]
        for kind, tier in guns:
            if price := _price(trial, kind, tier):
                tiers = level.pieces[kind]
                more = _power(tiers[tier]) - (_power(tiers[tier - 1]) if tier else 0)
                yield _Purchase(tile, kind, tier, price, [more * tiles for tiles in cover])
        if tile in walked and not piece and (price := _price(trial, "spikes", 0)):
            more = level.pieces["spikes"][0].damage * _BUGS_IN_A_ROW
            damage = [more if tile in stream.tiles else 0 for stream in streams]
            yield _Purchase(tile, "spikes", 0, price, damage)


def _price(trial: Trial, kind: str, tier: int) -> int | None:
    """Gives what it costs in the long run, or nothing if it cannot be had now."""
    tiers = trial.level.pieces.get(kind, ())
    if tier >= len(tiers) or (version := tiers[tier]).opens > trial.state.wave:
        return None
    unlock = 0 if (kind, tier) in trial.state.unlocked else version.unlock or 0
    if version.cost + version.feed + unlock > trial.coins:
        return None
    waves_left = len(trial.level.waves) + 1 - trial.state.wave
    return version.cost + version.feed * waves_left + unlock // 3  # Others will share the unlock.


def _commands(trial: Trial, purchase: _Purchase) -> Iterator[Command]:
    tile, kind, tier, _, _ = purchase
    cell = trial.level.land.cell(tile)
    if tier:
        if (kind, tier) not in trial.state.unlocked:
            yield Unlock(kind, tier)
        yield Upgrade(cell)
    else:
        if tile in trial.farm.at:
            yield Sell(cell)
        yield Build(kind, cell)


def _post_farmer(trial: Trial, maze: Maze) -> None:
    """He stands where most of the wave passes beside him."""
    land, streams = trial.level.land, _streams(trial, maze)

    def passing(tile: int) -> int:
        beside = set(map(land.tile, land.around(land.cell(tile))))
        return sum(stream.load * len(beside & stream.tiles) for stream in streams)

    for tile in sorted(yard_tiles(land), key=passing, reverse=True):
        if trial.apply(Send(land.cell(tile))):
            return

"""A beginner, who rings the field with fence and buys at random. Waves are sized against it."""

from td_rules.plugin import Build, Rng, Sell, Upgrade
from td_rules.worlds.farm.board.zones import cells_of
from td_rules.worlds.farm.commands.repairs import RepairAll
from td_rules.worlds.farm.commands.unlocks import Unlock
from td_rules.worlds.farm.generator.v1.chance import shuffled
from td_rules.worlds.farm.generator.v1.sites import crowded, in_range, open_routes, yard_tiles
from td_rules.worlds.farm.generator.v1.sketch import INNER, ring_cells
from td_rules.worlds.farm.generator.v1.trial import Trial, Work
from td_rules.worlds.farm.state import footprint
from td_rules.worlds.farm.systems.farmer import Send
from td_rules.worlds.farm.systems.hives import Feed
from td_rules.worlds.farm.systems.termites import road

_KNOWN_FROM = {"ring": 2, "wheat": 3, "pumpkin": 4, "farmer": 5, "hive": 6, "glue": 7, "barn": 9}
_WANTS = ("sprayer", "sprayer", "upgrade", "upgrade", "pumpkin", "hive", "glue", "barn", "wall")
_TRIES = 12  # It stops shopping once this many wishes in a row have come to nothing.


def take_turn(trial: Trial, rng: Rng) -> Work[None]:
    land = trial.level.land
    trial.apply(RepairAll())
    trial.apply(Feed())
    if not trial.farm.all_of("sprayer"):
        _place(trial, rng, "sprayer")
    if _knows(trial, "ring"):
        # The rules refuse the fence that would shut the farm, and that leaves one gate.
        bare = (cell for cell in ring_cells(land, INNER) if not trial.farm.piece_at(cell))
        for cell in shuffled(rng, bare):
            trial.apply(Build("fence", cell))
    if _knows(trial, "wheat"):
        for bed in cells_of(land, "farmland"):
            if not trial.farm.piece_at(bed):
                trial.apply(Build("wheat", bed))
    failures = 0
    while failures < _TRIES:
        before, want = len(trial.commands), rng.pick(_WANTS)
        if _knows(trial, want):
            _buy(trial, rng, want)
            trial.apply(Feed())
        failures = failures + 1 if len(trial.commands) == before else 0
        yield
    if _knows(trial, "farmer"):
        trial.apply(Send(land.cell(rng.pick(_walked(trial)))))


def _knows(trial: Trial, topic: str) -> bool:
    return trial.state.wave >= _KNOWN_FROM.get(topic, 1)


def _walked(trial: Trial) -> list[int]:
    yard = yard_tiles(trial.level.land)
    routes = *open_routes(trial), road(trial.level, trial.state)
    return [tile for tiles in routes for tile in tiles if tile in yard]


def _buy(trial: Trial, rng: Rng, want: str) -> None:
    if want == "upgrade":
        _upgrade(trial, rng)
    elif want == "wall":
        _strengthen_walls(trial)
    elif want == "pumpkin":
        _replant(trial, rng)
    else:
        _place(trial, rng, want)


def _upgrade(trial: Trial, rng: Rng) -> None:
    guns = trial.farm.of_kind("sprayer", "hive")
    if guns := [gun for gun in guns if gun.tier + 1 < len(trial.level.pieces[gun.kind])]:
        gun = rng.pick(guns)
        trial.apply(Unlock(gun.kind, gun.tier + 1))
        trial.apply(Upgrade(gun.cell))


def _strengthen_walls(trial: Trial) -> None:
    for kind in ("brick", "cobblestone"):
        trial.apply(Unlock(kind))
        if (kind, 0) in trial.state.unlocked:
            for wall in trial.farm.of_kind("fence", "cobblestone", "brick"):
                if wall.rubble or wall.kind not in (kind, "brick"):
                    trial.apply(Build(kind, wall.cell))


def _replant(trial: Trial, rng: Rng) -> None:
    trial.apply(Unlock("pumpkin"))
    wheat = trial.farm.of_kind("wheat")
    if wheat and ("pumpkin", 0) in trial.state.unlocked and _can_buy(trial, "pumpkin"):
        bed = rng.pick(wheat).cell
        trial.apply(Sell(bed))
        trial.apply(Build("pumpkin", bed))


def _can_buy(trial: Trial, kind: str) -> bool:
    return kind in trial.level.pieces and trial.level.pieces[kind][0].cost <= trial.coins


def _place(trial: Trial, rng: Rng, kind: str) -> None:
    """Glue goes on the route, and all else on one of the better sites near it and the crops."""
    if not _can_buy(trial, kind) or (kind == "barn" and trial.farm.all_of(kind)):
        return
    land, walked, sites = trial.level.land, _walked(trial), _empty_tiles(trial)
    if kind == "glue":
        sites = [site for site in sites if site in walked]
    else:
        roomy = set(sites) - crowded(trial)
        near = (*walked, *map(land.tile, ring_cells(land, INNER)))
        sites = [
            s for s in sites if roomy.issuperset(map(land.tile, footprint(kind, land.cell(s))))
        ]
        sites.sort(key=lambda site: -sum(map(in_range(land, site).__contains__, near)))
    while sites:
        choices = len(sites) if kind == "glue" else 1 + len(sites) // 6
        if trial.apply(Build(kind, land.cell(sites.pop(rng.below(choices))))):
            return


def _empty_tiles(trial: Trial) -> list[int]:
    level, pieces = trial.level, trial.farm.at
    return [
        tile
        for tile in yard_tiles(level.land)
        if not level.map.barred[tile]
        and tile not in level.map.burrows
        and (tile not in pieces or pieces[tile].rubble)
    ]

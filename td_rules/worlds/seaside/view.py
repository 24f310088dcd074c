"""What the player sees of the seaside: all but the sand crabs that no castle sees."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from types import MappingProxyType

from td_rules import View
from td_rules.plugin import (
    MILLI,
    Area,
    Arrival,
    Badge,
    Board,
    Cell,
    Edge,
    EnemyView,
    Link,
    Overlay,
    PieceView,
    ShotView,
    Terrain,
    between,
    centre,
    counted,
    rectangle,
)
from td_rules.worlds.seaside.castle import Castle
from td_rules.worlds.seaside.ground import (
    BUILDABLE,
    CHANNEL,
    DRY,
    FLAGS,
    LEDGE,
    POOL,
    SEA,
    SHALLOW,
    SHINGLE,
    WET,
    soaked,
)
from td_rules.worlds.seaside.level import SeasideLevel
from td_rules.worlds.seaside.reach import ahead_of, helped_by, tiles_reached
from td_rules.worlds.seaside.state import Critter, SeasideState
from td_rules.worlds.seaside.systems import tide
from td_rules.worlds.seaside.systems.bursts import Due, Wave
from td_rules.worlds.seaside.systems.eyes import is_unseen

_TERRAIN = {
    FLAGS: Terrain("flags", "flags", "A critter that gets here, in any lane, takes one."),
    DRY: Terrain("dry", "dry", "Dry sand: build here. It cannot be dug.", buildable=True),
    WET: Terrain("wet", "wet", "Wet sand: dig it for sand, or build on it.", buildable=True),
    CHANNEL: Terrain("channel", "wet", "Critters wade here, then collapse the tile at its end."),
    SHINGLE: Terrain("shingle", "dry", "Shingle: critters cross it. No building, no digging."),
    POOL: Terrain("pool", "wet", "A pool: critters wade here. It never grows or draws the tide."),
    LEDGE: Terrain("ledge", "dry", "A rock ledge: the tide spares a castle here.", buildable=True),
    SEA: Terrain("sea", "sea", "Shows who comes in each lane; sand crabs keep theirs secret."),
}


_RANGES = {"punch": 1, "eye": 1}  # In tiles. Others reach all the way.


def arrivals(level: SeasideLevel, wave: Wave) -> tuple[Arrival, ...]:
    counts = Counter[str]()
    for group in wave:
        counts[group.enemy] += group.count
    breeds = level.critters
    return tuple(Arrival(k, n, 1, breeds[k].bounty, 1, breeds[k].note) for k, n in counts.items())


def view(
    level: SeasideLevel,
    state: SeasideState,
    forecast: tuple[tuple[Arrival, ...], ...],
    to_come: tuple[Due, ...],
) -> View:
    seen = [critter for critter in state.critters if not is_unseen(level, state, critter)]
    start = _start(level.layout, level.wet)
    stops = tuple(sorted((castle.cells[0] for castle in state.castles), key=lambda c: c[::-1]))
    reminders = _reminders(level, state, to_come) if state.phase == "build" else ()
    first, *more = [*filter(None, reminders)] or [""]
    return View(
        phase=state.phase,
        tick=state.tick,
        wave_tick=state.wave_tick,
        wave=state.wave,
        lives=state.lives,
        meters=MappingProxyType(dict(state.purse)),
        board=Board(_rows(tuple(state.ground)), stops, start),
        pieces=tuple(_piece(level, state, castle) for castle in state.castles),
        enemies=tuple(_enemy(level, state, critter) for critter in seen),
        shots=tuple(_shots(level, state)),
        overlays=tuple(_overlays(level, state, to_come)),
        forecast=forecast,
        to_come=len(to_come) + len(state.critters) - len(seen) if state.phase == "wave" else 0,
        reminder=first,
        more_reminders=tuple(more),
    )


@lru_cache(maxsize=4)
def _start(layout: tuple[str, ...], wet: int) -> Cell:
    """Gives the dry tile that is nearest to the middle lane, a step back from its wet sand."""
    ground, middle = soaked(layout, wet), len(layout) // 2
    x = max(1, len(layout[0]) - ground[middle].count(WET) - 1)
    dry = (
        tile
        for tile in rectangle((1, 0), (len(layout[0]), len(layout) - 1))
        if ground[tile[1]][tile[0]] == DRY
    )
    return min(dry, key=lambda t: abs(t[0] - x) + abs(t[1] - middle), default=(x, middle))


def _reminders(level: SeasideLevel, state: SeasideState, to_come: tuple[Due, ...]) -> Iterator[str]:
    if "trebuchet" in level.castles:
        bare = {y for y, lane in enumerate(level.layout) if not set(lane) & set(BUILDABLE)}
        bare -= {castle.aim[1] for castle in state.castles if castle.aim}
        if any(
            due.lane in bare and due.kind not in ("sand_crab", "flying_fish") for due in to_come
        ):
            yield "Only a trebuchet reaches the lane with no sand. On one, {aim} aims it."
    yield _surge_notice(level, state.wave)
    for lane in sorted({due.lane for due in to_come if due.kind == "flying_fish"}):
        kinds = {castle.kind for castle in state.castles_in(lane)}
        if "wall" in kinds and kinds <= {"wall", "mortar"}:
            yield f"Walls are no bait: the fish of lane {lane + 1} will leap at your flags."
            break


def _surge_notice(level: SeasideLevel, wave: int) -> str:
    now, following = (*level.surges[wave - 1 : wave + 1], 0)[:2]
    storm = f"storm of {counted(following, 'column')}"
    if now > 0:
        return f"Storm: this tide comes {counted(now, 'column')} farther than usual."
    if now < 0:
        calm = f"Calm: this tide stops {counted(-now, 'column')} short."
        return f"{calm} A {storm} follows." if following > 0 else calm
    return f"After this wave comes a {storm}." if following > 0 else ""


@lru_cache(maxsize=4)
def _rows(ground: tuple[str, ...]) -> tuple[tuple[Terrain, ...], ...]:
    return tuple(tuple(_TERRAIN[sign] for sign in lane) for lane in ground)


def overlays_of(level: SeasideLevel, state: SeasideState, castle: Castle) -> tuple[Overlay, ...]:
    tiles = tiles_reached(level, castle)
    if castle.kind == "eye":
        if castle.tier:
            return (Area("sight", state.index.cells),)
        # Where it helps no castle yet, it shows the tiles on which it would.
        helped = helped_by(state, castle)
        links = (Link("link", castle.cells[0], other.cells[0]) for other in helped)
        return Area("sight", tuple(t for other in helped for t in other.cells) or tiles), *links
    if castle.kind == "beam":
        victims = (t for other in ahead_of(state, castle) for t in other.cells)
        return Area("range", tiles), Area("danger", tuple(victims))
    return (Area("aim" if castle.aim else "range", tiles),)


def _overlays(
    level: SeasideLevel, state: SeasideState, to_come: tuple[Due, ...]
) -> Iterator[Overlay]:
    line = tide.line(level, state)
    yield Edge("tide", line)
    yield Area("danger", tuple(t for castle in tide.doomed(state, line) for t in castle.cells))
    yield Area("aim", tuple(castle.aim for castle in state.castles if castle.aim))
    marks: list[Cell] = []
    for fish in (critter for critter in state.critters if critter.leaps_at):
        castle = state.castle(fish.mark)
        marks += castle.cells if castle else () if fish.mark else [(0, fish.lane)]
    yield Area("mark", tuple(marks))
    lanes: dict[int, Counter[str]] = {}
    for due in to_come:
        if due.kind != "sand_crab":
            lanes.setdefault(due.lane, Counter())[due.kind] += 1
    for lane, counts in sorted(lanes.items()):
        kinds = tuple((kind, counts[kind]) for kind in level.critters if counts[kind])
        yield Badge("incoming", (level.columns + 1, lane), kinds)


def _piece(level: SeasideLevel, state: SeasideState, castle: Castle) -> PieceView:
    spec = level.castles[castle.kind]
    return PieceView(
        id=castle.id,
        kind=castle.kind,
        cell=castle.cells[0],
        tier=castle.tier,
        tiers=1 if spec.upgrade is None else 2,
        damage=0 if castle.kind == "eye" else 1,
        range=_range(level, castle),
        spent=castle.spent,
        dealt=castle.kills,
        kills=castle.kills,
        stats=spec.stats[castle.tier],
        overlays=overlays_of(level, state, castle),
        size=spec.size,
    )


def _range(level: SeasideLevel, castle: Castle) -> int:
    if castle.kind == "wall" and not castle.tier:
        return 0
    if castle.kind == "mortar":
        return max(1, castle.spread) * MILLI
    return level.castles[castle.kind].range or _RANGES.get(castle.kind, level.width) * MILLI


def _enemy(level: SeasideLevel, state: SeasideState, critter: Critter) -> EnemyView:
    start, end, y = (level.width - 1) * MILLI, MILLI // 2, critter.lane * MILLI
    return EnemyView(
        id=critter.id,
        kind=critter.kind,
        at=(critter.x, y),
        was=(critter.x + critter.step, y),
        hp=1,
        max_hp=1,
        progress=(start - critter.x) * MILLI // (start - end),
        slowed=not critter.leaps_at and state.ground_at(critter.cell) in SHALLOW,
        flying=bool(critter.leaps_at and critter.step),
    )


def _shots(level: SeasideLevel, state: SeasideState) -> Iterator[ShotView]:
    for bullet in state.bullets:
        x, y = bullet.x, bullet.lane * MILLI
        yield ShotView("archer", 0, (x, y), (x - level.castles["archer"].shot_speed, y))
    for boulder in state.boulders:
        flight, left = level.castles["trebuchet"].flight, boulder.lands_at - state.tick
        way = centre(boulder.origin), centre(boulder.goal)
        now, was = (between(*way, max(0, flight - left - back), flight) for back in (0, 1))
        yield ShotView("trebuchet", 0, now, was)

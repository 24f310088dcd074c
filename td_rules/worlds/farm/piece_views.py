"""Each piece as the player sees it: its stats with all bonuses, and its condition."""

from td_rules.plugin import MILLI, TICKS_PER_SECOND, PieceView, Stat, counted, from_milli
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.kinds import CROPS, KINDS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems import crops
from td_rules.worlds.farm.systems.guns import reload_of
from td_rules.worlds.farm.systems.hives import hungry, standing_links

_RIPENESS = ("ripe", "growing", "seedling")
_MOST_KEPT = 20_000


class PieceViews:
    """Most pieces look the same from one tick, command or copy of a game to the next."""

    def __init__(self, level: FarmLevel) -> None:
        self._level = level
        self._kept: dict[object, PieceView] = {}  # The key holds all that the view depends on.

    def of(self, state: FarmState) -> tuple[PieceView, ...]:
        level, kept, views = self._level, self._kept, []
        if len(kept) > _MOST_KEPT:
            kept.clear()
        influences = survey(level, state).keep("influences", _influences, level, state)
        time = state.wave, state.phase
        for p in state.pieces:
            key: tuple[object, ...] = p.id, p.kind, p.cell, p.spent, p.hp, p.tier, p.dealt, p.kills
            if p.id in influences:
                key += influences[p.id], p.growth, time
            if (view := kept.get(key)) is None:
                view = kept[key] = _piece_view(level, state, p)
            views.append(view)
        return tuple(views)


def _influences(level: FarmLevel, state: FarmState) -> dict[int, tuple[object, ...]]:
    """Returns what other pieces do to each crop and defence, by its id."""
    farm, found = survey(level, state), dict[int, tuple[object, ...]]()
    for kind in CROPS:
        if planted := farm.all_of(kind):
            harvest = crops.ripens_in(level, state, kind), crops.worth(level, state, kind)
            found |= {crop.id: harvest for crop in planted}
    for piece in farm.of_kind("sprayer", "hive", "apiary"):
        found[piece.id] = (reload_of(level, farm, piece),)
    for hive in hungry(level, state):
        found[hive.id] += ("hungry",)
    for apiary, hive in standing_links(level, state):
        found[apiary.id] += (hive.cell,)
        found[hive.id] += (apiary.cell,)
    return found


def _piece_view(level: FarmLevel, state: FarmState, piece: Piece) -> PieceView:
    version, kind = level.version(piece), KINDS[piece.kind]
    stats, condition, note = {stat.name: stat.value for stat in version.stats}, "", kind.note
    if version.reload:
        ticks, shots = reload_of(level, survey(level, state), piece)
        stats["Reload"] = f"{from_milli(ticks * MILLI // (shots * TICKS_PER_SECOND))}s"
    if version.damage or piece.dealt:
        note = f"Dealt {piece.dealt}, {counted(piece.kills, 'kill')}"
    if piece.rubble:
        stats, note = {}, f"Was a {piece.kind}. Bugs walk over it until it is rebuilt."
    elif piece.hp < version.hp:
        stats["HP"] = f"{piece.hp} of {version.hp}"
        condition = "cracked" if 2 * piece.hp > version.hp else "battered"
    elif piece.family == "crop":
        waves = crops.ripens_in(level, state, piece.kind)
        left = max(1, waves - piece.growth)
        stats = {"Pays": from_milli(crops.worth(level, state, piece.kind))}
        stats["Every"] = counted(waves, "wave")
        condition = _RIPENESS[min(2, left - 1 if state.phase == "wave" else left)]
        note = f"Harvested after wave {state.wave + left - 1}."
    elif piece.kind == "hive" and piece in hungry(level, state):
        condition, note = "hungry", "Hungry: it does nothing until it is fed."
    return PieceView(
        id=piece.id,
        kind="rubble" if piece.rubble else piece.kind,
        cell=piece.cell,
        tier=piece.tier,
        tiers=len(level.pieces[piece.kind]),
        damage=version.damage,
        range=version.range,
        spent=piece.spent,
        dealt=piece.dealt,
        kills=piece.kills,
        stats=tuple(Stat(*stat) for stat in stats.items()),
        overlays=reach.overlays_of(level, state, piece),
        size=(kind.size, kind.size),
        condition=condition,
        note=note,
    )

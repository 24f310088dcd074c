"""Each piece as the player sees it: its stats with all bonuses, and its condition."""

from td_rules.text import counted
from td_rules.units import from_ticks
from td_rules.view import PieceView, Stat
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.kinds import KINDS
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems import crops
from td_rules.worlds.farm.systems.defences import reload_of
from td_rules.worlds.farm.systems.hives import hungry

_RIPENESS = ("ripe", "growing", "seedling")


def portraits(level: FarmLevel, state: FarmState) -> tuple[PieceView, ...]:
    """Most pieces look the same from one tick to the next, so their views are kept."""
    kept: dict[int, tuple[object, PieceView]] = survey(level, state).keep("portraits", dict)
    for piece in state.pieces:
        mark = piece.hp, piece.dealt, piece.growth, state.phase
        if piece.id not in kept or kept[piece.id][0] != mark:
            kept[piece.id] = mark, _portrait(level, state, piece)
    return tuple(view for _, view in kept.values())


def _portrait(level: FarmLevel, state: FarmState, piece: Piece) -> PieceView:
    version, kind = level.version(piece), KINDS[piece.kind]
    stats, condition, note = {stat.name: stat.value for stat in version.stats}, "", kind.note
    if version.reload:
        stats["Reload"] = from_ticks(reload_of(level, state, piece))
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
        stats = {"Pays": str(crops.worth(level, state, piece.kind))}
        stats["Every"] = counted(waves, "wave")
        condition = _RIPENESS[min(2, left - (state.phase == "wave"))]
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

"""Every better version needs its wave to be reached, and an unlock to be bought."""

from collections.abc import Iterator

from msgspec.structs import replace

from td_rules import Preview, Refusal
from td_rules.events import Event, Upgraded
from td_rules.plugin import Cell, Command, Plan, deltas, plain, title_of
from td_rules.worlds.farm import reach
from td_rules.worlds.farm.benefits import with_benefit
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import COINS, FarmState


class Unlock(Command, frozen=True, tag="unlock"):
    kind: str
    tier: int | None = None  # 0 is base. Left out, it is the lowest that is locked.


class Unlocked(Event, frozen=True, tag="unlocked"):
    kind: str
    tier: int

    @property
    def news(self) -> str:  # type: ignore[override]
        return f"{label(self.kind, self.tier)} unlocked"


def label(kind: str, tier: int) -> str:
    return f"{title_of(kind)} {tier + 1}" if tier else title_of(kind)


def locked_tiers(level: FarmLevel, state: FarmState, kind: str) -> list[int]:
    return [
        tier
        for tier, version in enumerate(level.pieces.get(kind, ()))
        if version.unlock is not None and (kind, tier) not in state.unlocked
    ]


def locked(level: FarmLevel, state: FarmState, kind: str, tier: int) -> str:
    """Says what a locked tier needs. For any other it returns nothing."""
    if tier not in locked_tiers(level, state, kind):
        return ""
    version = level.pieces[kind][tier]
    wave = f"wave {version.opens} and " if version.opens > state.wave else ""
    return f"{label(kind, tier)} is locked: it needs {wave}an unlock for {version.unlock} coins."


def plan_unlock(level: FarmLevel, state: FarmState, command: Unlock) -> Plan | Refusal:
    kind, tiers = command.kind, locked_tiers(level, state, command.kind)
    if not tiers or command.tier not in (None, *tiers):
        return Refusal(f"There is no such unlock left to buy for '{plain(kind)}'.")
    tier = tiers[0] if command.tier is None else command.tier
    version, before = level.pieces[kind][tier], level.pieces[kind][tier - 1].stats if tier else ()
    preview = Preview(version.unlock or 0, COINS, deltas=deltas(before, version.stats))
    if version.opens > state.wave:
        return Refusal(locked(level, state, kind, tier), preview)
    if tier != tiers[0]:
        return Refusal(f"Unlock {label(kind, tiers[0])} first.", preview)

    def carry_out() -> Iterator[Event]:
        state.unlocked.append((kind, tier))
        yield Unlocked(state.tick, kind, tier)

    return Plan(preview, carry_out)


def plan_upgrade(level: FarmLevel, state: FarmState, at: Cell) -> Plan | Refusal:
    if (piece := survey(level, state).piece_at(at)) is None:
        return Refusal("There is nothing to upgrade here.")
    tiers = level.pieces[piece.kind]
    if piece.family == "wall":
        return Refusal("To make a wall stronger, lay a better one over it.")
    if piece.tier + 1 == len(tiers):
        further = "further " if piece.tier else ""
        return Refusal(f"The {piece.kind} has no {further}upgrade.")
    now, then = tiers[piece.tier : piece.tier + 2]
    raised = replace(piece, tier=piece.tier + 1)
    overlays, changes = reach.overlays_of(level, state, raised), deltas(now.stats, then.stats)
    preview = Preview(then.cost, COINS, piece.cells, overlays, changes)
    preview = with_benefit(level, state, raised, preview)
    if reason := locked(level, state, piece.kind, piece.tier + 1):
        return Refusal(reason, preview)

    def carry_out() -> Iterator[Event]:
        piece.tier += 1
        piece.spent += then.cost
        yield Upgraded(state.tick, piece.id, piece.tier)

    return Plan(preview, carry_out)

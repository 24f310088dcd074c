"""The view is what the player sees. Front ends and bots get nothing else."""

from polyhold_example.attic.level import AtticLevel
from polyhold_example.attic.state import AtticState, Moth, Peg
from polyhold_example.attic.threads import all_threads
from td_rules import View
from td_rules.plugin import MILLI, Arrival, Disc, EnemyView, Group, PieceView, Route, Stat, arrivals


def view_of(level: AtticLevel, state: AtticState) -> View:
    def arrival(group: Group) -> Arrival:
        bounty = level.moth_kinds[group.enemy].bounty
        return Arrival(group.enemy, group.count, level.hp_of(group), bounty, lives=1, note="")

    lanes = (Route("path", tuple((x, y) for x in range(level.board.width))) for y in level.lanes)
    wave = level.waves[state.wave - 1]
    return View(
        phase=state.phase,
        tick=state.tick,
        wave_tick=state.wave_tick,
        wave=state.wave,
        lives=state.lives,
        meters=dict(state.purse),
        board=level.board,
        pieces=tuple(_peg(level, peg) for peg in state.pegs),
        enemies=tuple(_moth(level, moth) for moth in state.moths),
        shots=(),
        overlays=(*lanes, *(thread for _, thread in all_threads(level, state.pegs))),
        forecast=tuple(arrivals(each, arrival) for each in level.waves),
        to_come=wave.to_come(state.wave_tick) if state.phase == "wave" else 0,
    )


def _peg(level: AtticLevel, peg: Peg) -> PieceView:
    (x, y), reach = peg.cell, level.peg_kinds[peg.kind].reach
    return PieceView(
        id=peg.id,
        kind=peg.kind,
        cell=peg.cell,
        tier=0,
        tiers=1,
        damage=1,
        range=reach,
        spent=peg.spent,
        dealt=peg.dealt,
        kills=peg.kills,
        stats=(Stat("Reach", f"{reach / MILLI:g}"),),
        overlays=(Disc("range", (x * MILLI, y * MILLI), reach),),
    )


def _moth(level: AtticLevel, moth: Moth) -> EnemyView:
    y = moth.lane * MILLI
    return EnemyView(
        id=moth.id,
        kind=moth.kind,
        at=(moth.x, y),
        was=(moth.was, y),
        hp=moth.hp,
        max_hp=moth.max_hp,
        progress=moth.x * MILLI // level.east,
        slowed=False,
    )

"""In a tick, moths come, fly on, meet threads, and die or get across."""

from collections.abc import Iterator

from polyhold_example.attic.level import AtticLevel
from polyhold_example.attic.state import SILK, AtticState, Moth, Peg
from polyhold_example.attic.threads import all_threads, crossing
from td_rules.plugin import MILLI, Event, Hit, Kill, Leak, Link, Spawn, pay_bounty


def spawn(level: AtticLevel, state: AtticState) -> Iterator[Event]:
    for group in level.waves[state.wave - 1].due(state.wave_tick):
        hp = level.hp_of(group)
        moth = Moth(state.new_id(), group.enemy, hp, hp, state.rng.pick(level.lanes))
        state.moths.append(moth)
        yield Spawn(state.tick, moth.id, moth.kind)


def fly(level: AtticLevel, state: AtticState) -> Iterator[Event]:
    threads = all_threads(level, state.pegs)
    for moth in list(state.moths):
        moth_kind = level.moth_kinds[moth.kind]
        moth.was, moth.x = moth.x, moth.x + moth_kind.speed
        yield from _hit_threads(state, moth, threads)
        if moth.hp == 0:
            state.moths.remove(moth)
            yield pay_bounty(state, SILK, moth.id, moth_kind.bounty)
        elif moth.x > level.east:
            state.moths.remove(moth)
            yield Leak(state.tick, moth.id, state.lose_lives(1))


def _hit_threads(state: AtticState, moth: Moth, threads: list[tuple[Peg, Link]]) -> Iterator[Event]:
    for peg, thread in threads:
        x = crossing(thread, moth.lane)
        if x is not None and moth.was <= x < moth.x:
            moth.hp -= 1
            peg.dealt += 1
            yield Hit(state.tick, moth.id, peg.id, 1, moth.hp)
            if moth.hp == 0:
                peg.kills += 1
                yield Kill(state.tick, moth.id, peg.id, x, moth.lane * MILLI)
                return

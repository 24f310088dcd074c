"""The larger moves that the island offers a search: buy by worth, aim all towers, move camp.

Worth is only an estimate. The search plays each style out, and keeps those that work.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from td_rules.plugin import MILLI, Build, Cell, Command, Sell, Upgrade
from td_rules.worlds.island.level import IslandLevel, Tier
from td_rules.worlds.island.path import Path
from td_rules.worlds.island.state import GOLD, IslandState, Tower
from td_rules.worlds.island.systems.targeting import MODES, Mode, Target


class Style(Struct, frozen=True):
    splash: float = 2  # A shell is taken to hit this many enemies.
    frost: float = 1  # This scales the worth of slowing.
    upgrades: float = 1.2  # This scales the worth of upgrading.
    patience: float = 0  # It saves up rather than buy less than this share of the best worth.
    shops_in_wave: bool = True
    target: Mode = "first"
    later_target: Mode = "first"
    switch_at: int = 0  # At this tick of the wave the later target takes over; 0 is never.
    # Each tile farther ahead of the enemies loses this share of its worth. Above 0, towers that
    # they have passed are sold, and the camp moves on.
    haste: float = 0
    stragglers: float = 0  # A tower is passed once only this share of the HP has yet to come by.
    look_ticks: int = 10  # During a wave, it looks for passed towers this often.
    shop_ticks: int = 60


def styles(level: IslandLevel) -> Sequence[Style]:
    return (
        Style(),
        Style(splash=1),
        Style(haste=0.1),
        Style(splash=3, frost=1.5),
        Style(target="last"),
        Style(target="strong", splash=1),
        Style(haste=0.15, splash=1, frost=0, stragglers=0.2),
    )


def options(level: IslandLevel) -> Mapping[str, Sequence[object]]:
    return {
        "splash": (0, 1, 1.5, 2, 3, 5),
        "frost": (0, 0.5, 1, 1.5, 2.5),
        "upgrades": (0.5, 0.8, 1, 1.2, 1.6, 2.5),
        "patience": (0, 0.6, 0.8, 1),
        "shops_in_wave": (False, True),
        "shop_ticks": (20, 60),
        "target": tuple(MODES),
        "later_target": tuple(MODES),
        "switch_at": (0, 0, 100, 150, 200, 260, 340, 450, 600),
        "haste": (0, 0, 0.05, 0.1, 0.15, 0.25),
        "stragglers": (0, 0.1, 0.2, 0.35, 0.5),
    }


def at_once(style: Style) -> Style:
    return replace(style, look_ticks=1, shop_ticks=1)


def moves(level: IslandLevel, state: IslandState, style: Style) -> Iterator[Command]:
    running = state.phase == "wave"
    if running and state.wave_tick % style.look_ticks:
        return
    sold = _left_behind(level, state, style) if style.haste else []
    yield from (Sell(tower.cell) for tower in sold)
    if sold or not running or (style.shops_in_wave and state.wave_tick % style.shop_ticks == 0):
        yield from _purchases(level, state, style)
    switched = running and 0 < style.switch_at <= state.wave_tick
    mode = style.later_target if switched else style.target
    # Once it is aimed, a tower is left alone, so that the search can aim it otherwise.
    if sold or not running or state.wave_tick == style.switch_at:
        towers = list(state.towers.values())
    else:
        towers = [tower for tower in state.towers.values() if not tower.dealt]
    yield from (Target(t.cell, mode) for t in towers if t.mode != mode and level.tier_of(t).damage)


@lru_cache(maxsize=4096)
def _legs(path: Path, cell: Cell, reach: int) -> tuple[tuple[int, float], ...]:
    """Gives the tiles of path in reach, counted from the heart, with the share of each that is."""
    return tuple(
        (leg, (min(high, (leg + 1) * MILLI) - max(low, leg * MILLI)) / MILLI)
        for low, high in path.covered(cell, reach)
        for leg in range(low // MILLI, high // MILLI + 1)
    )


def _traffic(level: IslandLevel, state: IslandState, haste: float) -> list[float]:
    """Gives for each tile of path the share of the wave's HP that has yet to walk it."""
    hp = [0.0] * len(level.path.cells)
    for enemy in state.enemies.values():
        hp[enemy.left // MILLI] += enemy.hp
    for group in level.waves[state.wave - 1].groups:
        spawned = group.spawned_by(state.wave_tick) if state.phase == "wave" else 0
        hp[-1] += level.hp_of(group) * (group.count - spawned)
    total, behind = sum(hp) or 1, 0.0
    for leg in reversed(range(len(hp))):
        behind = behind * (1 - haste) + hp[leg]
        hp[leg] = behind / total
    return hp


def _free_pads(level: IslandLevel, state: IslandState) -> list[Cell]:
    taken = {tower.cell for tower in state.towers.values()}
    return [pad for pad in level.board.stops if pad not in taken]


def _left_behind(level: IslandLevel, state: IslandState, style: Style) -> list[Tower]:
    """Gives the towers that would do much more on a free pad."""
    path, towers = level.path, list(state.towers.values())
    if state.phase == "wave":
        share = _traffic(level, state, 0)
        nearest = ((t, _legs(path, t.cell, level.tier_of(t).range)[:1]) for t in towers)
        towers = [t for t, legs in nearest if not legs or share[legs[0][0]] <= style.stragglers]
    if not towers:
        return []
    traffic, free = _traffic(level, state, style.haste), _free_pads(level, state)

    def covered(cell: Cell, tower: Tower) -> float:
        return sum(traffic[n] * part for n, part in _legs(path, cell, level.tier_of(tower).range))

    ratio = 1 if state.phase == "wave" else 2
    return [t for t in towers if any(covered(pad, t) > ratio * covered(t.cell, t) for pad in free)]


def _purchases(level: IslandLevel, state: IslandState, style: Style) -> Iterator[Command]:
    """Buys what is worth most for its price, again and again."""
    cheapest = min((tier.cost for tiers in level.towers.values() for tier in tiers), default=0)
    passed_over: set[Command] = set()
    while state.purse[GOLD] >= cheapest:
        offers = [o for o in _Appraisal(level, state, style).offers() if o[2] not in passed_over]
        floor = style.patience * max((worth for worth, _, _ in offers), default=0)
        offers = [o for o in offers if o[1] <= state.purse[GOLD] and o[0] > 0 and o[0] >= floor]
        if not offers:
            return
        *_, command = max(offers, key=lambda offer: offer[0])
        spent = sum(tower.spent + tower.tier + 1 for tower in state.towers.values())
        yield command
        if spent == sum(tower.spent + tower.tier + 1 for tower in state.towers.values()):
            passed_over.add(command)


class _Appraisal:
    """This estimates what each purchase would add to the damage that a walking enemy takes."""

    def __init__(self, level: IslandLevel, state: IslandState, style: Style) -> None:
        self._level, self._state, self._style = level, state, style
        self._traffic = _traffic(level, state, style.haste)
        if not style.haste and state.wave < len(level.waves):  # Later waves walk the whole path.
            self._traffic = [share + 0.5 for share in self._traffic]
        self._fire, self._stay = [0.0] * len(self._traffic), [1.0] * len(self._traffic)
        for tower in state.towers.values():
            tier = level.tier_of(tower)
            rate, stay = self._rate(tier), _stay(tier)
            for leg, part in _legs(level.path, tower.cell, tier.range):
                self._fire[leg] += part * rate
                self._stay[leg] = max(self._stay[leg], 1 + part * (stay - 1))

    def offers(self) -> Iterator[tuple[float, int, Command]]:
        """Gives each purchase with its worth for a coin, and its price."""
        level, free = self._level, _free_pads(self._level, self._state)
        for kind, (base, *_) in level.towers.items():
            for pad in free:
                yield self._worth(pad, base) / (base.cost + 1), base.cost, Build(kind, pad)
        for tower in self._state.towers.values():
            for then in level.towers[tower.kind][tower.tier + 1 :][:1]:
                gain = self._worth(tower.cell, then) - self._worth(tower.cell, level.tier_of(tower))
                yield gain * self._style.upgrades / (then.cost + 1), then.cost, Upgrade(tower.cell)

    def _rate(self, tier: Tier) -> float:
        rate = tier.damage / tier.reload if tier.damage else 0
        return rate * self._style.splash if tier.splash else rate

    def _worth(self, cell: Cell, tier: Tier) -> float:
        legs, traffic, stays = _legs(self._level.path, cell, tier.range), self._traffic, self._stay
        if tier.damage:
            return self._rate(tier) * sum([traffic[n] * part * stays[n] for n, part in legs])
        more = _stay(tier) - 1
        gains = [
            traffic[n] * self._fire[n] * max(0, 1 + part * more - stays[n]) for n, part in legs
        ]
        return self._style.frost * sum(gains)


def _stay(tier: Tier) -> float:
    """An enemy stays this many times as long within the tower's range."""
    return MILLI / (MILLI - tier.slow)

"""Tells how close each wave of an attempt was."""

from typing import NamedTuple

from td_rules.bots.attempt import PlayedWave
from td_rules.bots.rollout import Script, play_wave
from td_rules.bots.wording import describe
from td_rules.units import MILLI


class Margin(NamedTuple):
    wave: int
    margin: int  # The enemy that came farthest had this many percent of its way left.
    lives_lost: int
    lives: int  # These were left when the wave ended.
    bought: str


def margin_of(wave: PlayedWave) -> Margin:
    """Plays the wave again, and looks four times a second. Harmless enemies do not count."""
    game, outcome, farthest = wave.start.copy(), wave.outcome, 0
    start = game.view()
    harmless = {arrival.kind for arrival in start.forecast[start.wave - 1] if not arrival.lives}
    for _ in play_wave(game, Script(orders=outcome.given)):
        if game.phase == "wave" and not outcome.lives_lost:
            enemies = (enemy for enemy in game.view().enemies if enemy.kind not in harmless)
            farthest = max(farthest, max((enemy.progress for enemy in enemies), default=0))
    margin = 0 if outcome.lives_lost else max(1, (MILLI - farthest) * 100 // MILLI)
    bought = describe(order.command for order in outcome.given)
    return Margin(start.wave, margin, outcome.lives_lost, game.view().lives, bought)

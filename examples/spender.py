"""A bot for any world, for `polyhold sim --bot examples/spender.py:spender`."""

from random import Random

from td_rules.plugin import Bot, Build, Command, Seat, Upgrade


def spender(seed: int) -> Bot:
    chance = Random(seed)

    def next_command(seat: Seat) -> Command | None:
        purchases = [c for c in seat.legal_commands() if isinstance(c, Build | Upgrade)]
        return chance.choice(purchases) if purchases and seat.view().phase == "build" else None

    return next_command

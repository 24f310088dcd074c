"""Money changes only here, and always with an event."""

from td_rules.events import Bounty, Event, Income, Refund, Spend
from td_rules.plans import Preview, Refusal
from td_rules.run import Run


def cannot_pay(run: Run, preview: Preview) -> Refusal | None:
    if preview.price <= 0 or preview.price <= run.purse[preview.currency]:
        return None
    have = run.purse[preview.currency]
    return Refusal(
        f"Not enough {preview.currency}: that costs {preview.price} and you have {have}.", preview
    )


def settle(run: Run, preview: Preview) -> list[Event]:
    if preview.price == 0:
        return []
    run.purse[preview.currency] -= preview.price
    kind = Spend if preview.price > 0 else Income if preview.earns else Refund
    return [kind(run.tick, preview.currency, abs(preview.price))]


def pay_bounty(run: Run, currency: str, enemy: int, amount: int, hidden: bool = False) -> Bounty:
    run.purse[currency] += amount
    return Bounty(run.tick, enemy, amount, hidden=hidden)

"""Replays: a run as lines of JSON, played back, verified and summed up."""

# Two of these functions have their modules' names, and take those modules' place in this package.
from td_rules.replay.audit import ledger
from td_rules.replay.reader import parse
from td_rules.replay.verify import verify

__all__ = ["ledger", "parse", "verify"]

"""Replays: a run as lines of JSON, played back, verified and summed up."""

# Two of these functions have their modules' names, and take those modules' place in this package.
from td_rules.replay.checking.verify import verify
from td_rules.replay.file.reader import parse
from td_rules.replay.results.audit import ledger

__all__ = ["ledger", "parse", "verify"]

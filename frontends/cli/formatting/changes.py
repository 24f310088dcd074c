"""Puts into words what `accept` changed in a file."""

from difflib import SequenceMatcher

from frontends.cli.formatting import event_text
from td_rules.errors import BadInput
from td_rules.replay.checking.compare import compare
from td_rules.replay.file.reader import Replay
from td_rules.replay.playback import Refused
from td_rules.replay.results.audit import ledger

_MOST_LEDGER_LINES = 16


def describe(old: Replay, new: Replay, dropped: list[Refused], until: int | None) -> list[str]:
    found = compare(old, new)
    (then, now), parted = found.ends, found.events
    said = event_text.a_few("set-up", [event_text.setting(change) for change in found.settings])
    if old.typed:
        said.append(("events", f"{len(new.rows)} recorded for the first time"))
    else:
        said += event_text.a_few("fields", [event_text.value(name) for name in found.uncompared])
        only_cut = parted and parted.actual is None and until is not None and parted.tick >= until
        if parted and not only_cut:
            said.append(("events", f"differ from wave {parted.wave}, tick {parted.tick}"))
            said += [
                ("was", event_text.event(parted.expected)),
                ("now", event_text.event(parted.actual)),
            ]
        if now.tick == until and then.tick > until:
            said.append(("cut", f"at tick {until} of {then.tick}"))
        elif then != now:
            said += [("ended", event_text.ending(then)), ("now ends", event_text.ending(now))]
    refusals = [f"{event_text.order(each.order)} {each.reason}" for each in dropped]
    return event_text.entries(said + event_text.a_few("dropped", refusals))


def of_ledgers(old: Replay, new: Replay) -> list[str]:
    """These few lines say more of a rule's change than the thousands of events that it moves."""
    try:
        was, now = (str(ledger(replay)).splitlines() for replay in (old, new))
    except BadInput:
        return []  # The old file's events contradict each other.
    lines = []
    for tag, a, a_end, b, b_end in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        if tag != "equal":
            heading = next((line for line in was[a::-1] if not line.startswith(" ")), "")
            lines += [f"  {heading.partition(',')[0]}"] if was[a : a + 1] != [heading] else []
            lines += [f"  - {line}" for line in was[a:a_end]] + [
                f"  + {line}" for line in now[b:b_end]
            ]
    more = len(lines) - _MOST_LEDGER_LINES
    return (
        [*lines[:_MOST_LEDGER_LINES], f"  and {more} more lines of the ledger"]
        if more > 1
        else lines
    )

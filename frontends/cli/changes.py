"""Puts into words what `accept` changed in a file."""

from frontends.cli import wording
from td_rules.replay.compare import compare
from td_rules.replay.playback import Refused
from td_rules.replay.reader import Replay


def describe(old: Replay, new: Replay, dropped: list[Refused], until: int | None) -> list[str]:
    found = compare(old, new)
    (then, now), parted = found.ends, found.events
    said = wording.a_few("set-up", [wording.setting(change) for change in found.settings])
    if old.typed:
        said.append(("events", f"{len(new.rows)} recorded for the first time"))
    else:
        said += wording.a_few("fields", [wording.value(name) for name in found.uncompared])
        only_cut = parted and parted.actual is None and until is not None and parted.tick >= until
        if parted and not only_cut:
            said.append(("events", f"differ from wave {parted.wave}, tick {parted.tick}"))
            said += [("was", wording.event(parted.expected)), ("now", wording.event(parted.actual))]
        if now.tick == until and then.tick > until:
            said.append(("cut", f"at tick {until} of {then.tick}"))
        elif then != now:
            said += [("ended", wording.ending(then)), ("now ends", wording.ending(now))]
    refusals = [f"{wording.order(each.order)} {each.reason}" for each in dropped]
    return wording.entries(said + wording.a_few("dropped", refusals))

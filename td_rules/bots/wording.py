"""Says in a few words what some commands do, and what came of them."""

from collections import Counter
from collections.abc import Iterable

from td_rules.bots.rollout import Outcome
from td_rules.commands import Build, Command
from td_rules.grid import rectangle
from td_rules.text import counted
from td_rules.world import World

_MOST_KINDS = 2  # More kinds of enemy than this are not named one by one.


def describe(commands: Iterable[Command]) -> str:
    """Gives a phrase such as "dig, build 2 punches and 1 wall, upgrade x3"."""
    verbs, built = Counter[str](), Counter[str]()
    for command in commands:
        verbs[command.verb] += 1
        if isinstance(command, Build):
            built[command.kind] += len(rectangle(command.at, command.to or command.at))
    parts = []
    for verb, times in verbs.items():
        name = verb.replace("_", " ")
        if verb == "build":
            parts.append(f"{name} {_listed(built)}")
        else:
            parts.append(f"{name} x{times}" if times > 1 else name)
    return ", ".join(parts)


def reason_for(world: World, before: Outcome, after: Outcome) -> str:
    """Gives a phrase such as "stops 3 runners"."""
    if after.defeat:
        return "holds out longer, though the wave is still lost"
    if before.defeat:  # A defeat cuts the count of leaks short, so there is none to compare.
        cost = counted(after.lives_lost, *world.life)
        return f"survives the wave, for {cost}" if after.lives_lost else "stops the whole wave"
    if after.lives_lost >= before.lives_lost:
        return "weakens those that get through"
    stopped = Counter(before.leaks) - Counter(after.leaks)
    if not stopped or Counter(after.leaks) - Counter(before.leaks):
        return f"saves {counted(before.lives_lost - after.lives_lost, *world.life)}"
    if len(stopped) > _MOST_KINDS:
        return f"stops {stopped.total()} enemies"
    return f"stops {_listed(stopped)}"


def _listed(counts: Counter[str]) -> str:
    *others, last = (_counted(kind.replace("_", " "), count) for kind, count in counts.items())
    return f"{', '.join(others)} and {last}" if others else last


def _counted(name: str, count: int) -> str:
    """A level names its own kinds, so their plurals follow from their endings."""
    if name.endswith(("fish", "es", "ers")):
        return f"{count} {name}"
    if name.endswith(("s", "x", "ch", "sh")):
        return counted(count, name, f"{name}es")
    if name.endswith("y") and name[-2:-1] not in "aeiou":
        return counted(count, name, f"{name[:-1]}ies")
    return counted(count, name)

"""Says in a few words what some commands do, and what came of them."""

from collections import Counter
from collections.abc import Iterable

from td_rules.bots.rollout import Outcome
from td_rules.commands import Build, Command
from td_rules.grid import rectangle
from td_rules.text import counted, counted_kind, listed
from td_rules.world import World

_MOST_KINDS = 2  # More kinds of enemy than this are not named one by one.
_MOST_LETTERS = 55  # Longer names than this would take a hint past the smallest terminal.


def describe(commands: Iterable[Command], world: World | None = None) -> str:
    """Gives a phrase such as "dig, build 2 punches and 1 wall, upgrade 3 times"."""
    verbs, built = Counter[str](), Counter[str]()
    for command in commands:
        verbs[command.verb] += 1
        if isinstance(command, Build):
            built[command.kind] += len(rectangle(command.at, command.to or command.at))
    parts, words = [], {row.verb: row.help for row in world.actions} if world else {}
    for verb, times in verbs.items():
        name = words.get(verb) or verb.replace("_", " ")
        if verb == "build":
            parts.append(f"{name} {_listed(built)}")
        else:
            parts.append(f"{name} {times} times" if times > 1 else name)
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
    if len(stopped) > _MOST_KINDS or len(_listed(stopped)) > _MOST_LETTERS:
        return f"stops {counted(stopped.total(), 'enemy', 'enemies')}"
    return f"stops {_listed(stopped)}"


def _listed(counts: Counter[str]) -> str:
    return listed(counted_kind(count, kind) for kind, count in counts.items())

"""Every piece, enemy and term of a level: what the view tells of each, and what its world adds."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from td_rules.commands import Build
from td_rules.explanations import Entry
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.text import counted, title_of
from td_rules.view import Arrival, Stat, View
from td_rules.world import Explanations, World


@lru_cache(maxsize=4)
def almanac_of(level: Level) -> tuple[Entry, ...]:
    """Each entry has its title. Only enemies that some wave brings are listed."""
    game, rules = Game(level), level.rules
    view, given = game.view(), rules.almanac() if isinstance(rules, Explanations) else ()
    own = {(entry.topic, entry.name): entry for entry in given}
    entries = [entry for entry in own.values() if entry.topic != "enemies"]
    entries += (e for e in (*_pieces(game), *_ground(view)) if (e.topic, e.name) not in own)
    for entry in _enemies(view, level.world):
        more = own.get(("enemies", entry.name), replace(entry, stats=()))
        entries.append(replace(more, title=entry.title, stats=entry.stats + more.stats))
    return tuple(replace(entry, title=entry.title or title_of(entry.name)) for entry in entries)


def sentence(text: str) -> str:
    """A level's notes are written to follow a name, so they have no capital and no full stop."""
    return text[:1].upper() + text[1:] + ("" if not text or text[-1] in ".!?" else ".")


def _pieces(game: Game) -> Iterator[Entry]:
    for offer in game.offers():
        if isinstance(offer.command, Build):
            cost = Stat("Cost", f"{offer.preview.price} {offer.preview.currency}".strip())
            stats = (Stat(delta.name, delta.after) for delta in offer.preview.deltas)
            yield Entry("pieces", offer.command.kind, offer.note, (cost, *stats), title=offer.label)


def _ground(view: View) -> Iterator[Entry]:
    found = {terrain.name: terrain for row in view.board.rows for terrain in row}
    return (Entry("terms", name, terrain.note) for name, terrain in found.items() if terrain.note)


def _enemies(view: View, world: World) -> Iterator[Entry]:
    found: dict[str, dict[int, Arrival]] = {}
    for number, wave in enumerate(view.forecast, 1):
        for arrival in wave:
            found.setdefault(arrival.kind, {})[number] = arrival
    for kind, by_wave in found.items():
        (number, first), *_ = by_wave.items()
        least, *_, most = sorted([first.hp, *(arrival.hp for arrival in by_wave.values())])
        stats = (
            Stat("HP", f"{least} to {most}, by wave" if least < most else str(most)),
            Stat(title_of(world.bounty_currency), f"+{first.bounty}"),
            Stat("Takes", counted(first.lives, *world.life)),
            Stat("From", f"wave {number}"),
        )
        traits = first.details.traits
        rule = " ".join([sentence(first.note), *(f"{t.label}: {t.note}" for t in traits)]).strip()
        answer = sentence(", ".join(dict.fromkeys(trait.answer for trait in traits)))
        yield Entry("enemies", kind, rule, stats, answer, first.title)

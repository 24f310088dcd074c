"""The seaside's rules in words, with this level's numbers."""

from collections.abc import Iterator

from td_rules.plugin import TICKS_PER_SECOND, Entry, Stat, counted, from_milli, from_ticks
from td_rules.worlds.seaside.level import SeasideLevel

# Each castle has its rule, and what it is good against.
_CASTLES = {
    "wall": (
        "It falls when a critter reaches it, and defeats that critter, even a hidden one. A snail "
        "is only turned back, unpaid. Its tile does not collapse. Fish ignore it: it is no bait.",
        "Snails, fiddlers, and the last critter of a lane.",
    ),
    "punch": (
        "It hits all critters on the tile in front of it, and then reloads.",
        "Crowds that wade slowly to a channel's end.",
    ),
    "archer": (
        "It shoots down its own lane, over castles. One bullet defeats one critter.",
        "Fast critters that come one at a time.",
    ),
    "trebuchet": (
        "It takes 2 x 2 tiles, and lobs at one tile in any lane, where it hits all. It starts "
        "aimed at the sand by the sea in its upper lane, and can be aimed between waves.",
        "Crowds, and lanes with no room to build.",
    ),
    "eye": (
        "It attacks nothing. Castles next to it, even at a corner, see hidden critters.",
        "Sand crabs.",
    ),
    "beam": (
        "It is two tiles long. When it sees a critter within its range, it destroys all in front "
        "of it in the lane: hidden critters, and your own castles too. It misses fish.",
        "Long files of critters, and fiddlers.",
    ),
    "mortar": (
        "It stops one fish that leaps over its column, in any lane that it covers. It must stand "
        "nearer the sea than the castle that the fish has marked.",
        "Flying fish, and nothing else.",
    ),
}
_CRAB = "It destroys the first castle that it reaches, and leaves unpaid."
# Each critter has its rule, and the castles that answer it.
_CRITTERS = {
    "crab": (f"It walks down its lane to the flags. {_CRAB}", ("punch", "archer", "wall")),
    "sand_crab": (
        "Its lane is never announced, and it is hidden on wet sand and in water. There only walls, "
        f"beams and castles that an eye helps can hit it. On dry sand all can. {_CRAB}",
        ("eye", "wall", "beam"),
    ),
    "snail": (
        "It goes on after destroying a castle or collapsing a tile, so from a channel it trenches "
        "its whole lane, and the tide follows. A wall turns it back, unpaid.",
        ("wall", "punch", "archer"),
    ),
    "fiddler": (
        f"{_CRAB} It digs out that castle's tile too. Each channel that it makes collapses the "
        "empty dry sand on its four sides.",
        ("archer", "beam", "wall"),
    ),
    "flying_fish": (
        "It marks the unmarked castle farthest from the sea in its lane, waits, and leaps at it. "
        "It never marks a wall or a mortar; with no other castle, it takes a flag. So any cheap "
        "castle but those is bait. Only a mortar between the sea and its mark stops it.",
        ("mortar",),
    ),
}


def entries(level: SeasideLevel) -> Iterator[Entry]:
    for kind, spec in level.castles.items():
        (rule, answer), stats = _CASTLES[kind], (Stat("Cost", f"{spec.cost} sand"), *spec.stats[0])
        if spec.upgrade is not None:
            rule += f" Upgraded: {level.format.upgrades[kind]}"
            changed = (stat for stat in spec.stats[1] if stat not in spec.stats[0])
            gains = "".join(f"; {stat.name.lower()} {stat.value}" for stat in changed)
            stats += (Stat("Upgrade", f"{spec.upgrade} shells{gains}"),)
        yield Entry("pieces", kind, rule, stats, answer)
    for kind, breed in level.critters.items():
        rule, castles = _CRITTERS[kind]
        stats = (Stat("Speed", f"{from_milli(breed.speed * TICKS_PER_SECOND)} tiles a second"),)
        stats += (Stat("Waits", from_ticks(breed.wait)),) if breed.wait else ()
        sold = [castle for castle in castles if castle in level.castles]
        if kind == "sand_crab":
            sold.append("any castle well back on dry sand")
        answer = f"{', '.join(sold).capitalize()}." if sold else "Nothing that this level sells."
        yield Entry("enemies", kind, rule, stats, answer)
    yield from (Entry("terms", *term) for term in _terms(level))


def _terms(level: SeasideLevel) -> Iterator[tuple[str, str]]:
    yields = ", ".join(map(str, level.yields))
    yield "lane", "A lane is a row. Critters keep to theirs. The top lane is lane 1."
    yield (
        "sand",
        f"Castles cost sand, which only digging gives. You dig wet sand between waves. Counting "
        f"from the sea, a tile gives {yields}; any farther gives as much as the last.",
    )
    yield "shells", "Kills pay shells, which buy upgrades. A critter that leaves pays nothing."
    yield "channel", "Dug sand is a channel until the tide. Critters wade there at half speed."
    yield (
        "collapse",
        "A critter that wades to a channel's end caves in the next tile. That tile becomes "
        "channel, any castle on it is lost, and the critter leaves unpaid, unless it is a snail. "
        "So each critter that gets through brings the tide a column nearer.",
    )
    yield (
        "tide",
        "It comes when a wave's last critter is gone. It covers "
        f"{counted(level.least_tide, 'column')} at least, and reaches one column past the longest "
        "channel, a critter's too. It destroys every castle that it touches, and leaves wet sand "
        "to dig. If it reaches the flags, it takes one.",
    )
    yield (
        "tide_line",
        "It shows how far the tide would come if no channel grew. Castles on the sea's side last "
        "one wave. That is the usual play: cheap castles at the channels' ends keep the channels "
        "short, and the next dig pays for new ones.",
    )
    if any(level.surges):
        yield "storm", "A storm brings a wave's tide farther, and a calm stops it short."
    yield "flags", f"You have {level.lives}. A critter that gets to them takes one; 0 is defeat."
    share = from_milli(level.refund * 100)
    yield "selling", f"Between waves, a sale returns {share}% of a castle's sand."

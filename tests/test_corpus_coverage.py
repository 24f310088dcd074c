"""The corpus uses all that each world has.

Only short replays count, since a rebalancing may change what the full runs happen to use.
"""

import pytest

from frontends.common.storage.files import load_replay
from td_rules import Game, Level
from td_rules.replay.file.records import row_to_json
from td_rules.replay.results.audit import audit
from td_rules.world import find_world, world_names
from tests.corpus import FILES, bundled_level_of
from tests.levels import tiers_of


def tags(kinds):
    return {kind.__struct_config__.tag for kind in kinds}


def all_there_is(name):
    world, level = find_world(name), Level.bundled(name)
    tiers = tiers_of(level)
    return {
        "commands": tags(world.commands),
        "events": tags(world.events),
        "hidden events": tags(world.hideable),
        "pieces": set(tiers),
        "upgrades": {(kind, tier) for kind in tiers for tier in range(1, tiers[kind])},
        "enemies": {arrival.kind for wave in Game(level).view().forecast for arrival in wave},
    }


def used(name):
    found = {topic: set() for topic in all_there_is(name)}
    for path in FILES:
        if path.parent.name != name or bundled_level_of(path):
            continue
        replay = load_replay(path)
        pieces = audit(replay).ledger.pieces
        found["commands"] |= {order.command.verb for order in replay.orders}
        for event in (row_to_json(row, replay.header.fields) for row in replay.rows):
            found["hidden events" if event.get("hidden") else "events"].add(event["type"])
            match event:
                case {"type": "built", "kind": kind}:
                    found["pieces"].add(kind)
                case {"type": "upgraded", "tower": tower, "tier": tier}:
                    found["upgrades"].add((pieces[tower].kind, tier))
                case {"type": "spawn", "kind": kind}:
                    found["enemies"].add(kind)
    return found


@pytest.mark.parametrize("world", world_names())
def test_every_command_event_piece_upgrade_and_enemy_is_used(world):
    found = used(world)
    unused = {topic: wanted - found[topic] for topic, wanted in all_there_is(world).items()}
    assert {topic: names for topic, names in unused.items() if names} == {}

"""The island's tick, events included, beside the peer's step on the same field.

One call is compared with one call, though a tick is 50 ms of play and the peer's step only 16.
"""

from functools import partial
from statistics import median

from td_rules import Game
from tests.benchmarks import crowd, peer
from tests.benchmarks.figures import compare, cpu

REPEATS = 15
# The peer's range and reload, so that both sides fire as often in a second of play.
_LIKE_THE_PEERS = {"arrow": {"tiers": [{"cost": 1, "damage": 6, "range": 2.5, "reload": 0.8}]}}


def our_microseconds(snapshot, size=1):
    game = Game.restore(snapshot)
    spent, ticks = cpu(lambda: crowd.play(game))
    crowd.check_busy(game, ticks, size)
    return 10**6 * spent / len(ticks)


def peer_microseconds(rules, view):
    """After a second in which its bullets take to the air, as the island's shots already have."""
    twin = peer.Twin(rules, view)
    twin.play(1)
    spent, steps = cpu(lambda: twin.play(crowd.SECONDS - 1))
    assert (len(twin.towers), len(twin.enemies)) == (crowd.TOWERS, crowd.ENEMIES)
    assert twin.firing() > crowd.TOWERS * 3 // 4, "the peer's towers are idle"
    return 10**6 * spent / steps


def main():
    rules = peer.load()
    fields = {
        "20 towers like the peer's": crowd.crowded(1, ["arrow"], towers=_LIKE_THE_PEERS),
        "20 bundled towers": crowd.crowded(1),
    }
    for towers, game in fields.items():
        ours = partial(our_microseconds, game.snapshot())
        if rules:
            theirs = partial(peer_microseconds, rules, game.view())
            what = f"island: peer / tick, 50 enemies, {towers}"
            compare(what, "µs", theirs, ours, "target 20, floor 10", REPEATS)
        else:
            what = f"island: a tick, 50 enemies, {towers}"
            print(f"{what:58}{median(ours() for _ in range(REPEATS)):7.2f} µs")
    if not rules:
        print(f"skipped: the comparison with {peer.NAME} {peer.VERSION}, which is not installed.")
        print(f"  To install it into {peer.FOLDER.name}/, run: {peer.HOW_TO_INSTALL}")

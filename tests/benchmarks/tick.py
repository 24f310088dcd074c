"""The island's tick, events included, beside the peer's step on the same field."""

from functools import partial

from td_rules import Game
from tests.benchmarks import crowd, peer
from tests.benchmarks.figures import compare, cpu

REPEATS = 15


def our_microseconds(snapshot, size=1):
    game = Game.restore(snapshot)
    spent, ticks = cpu(lambda: crowd.play(game))
    crowd.shots_in(game, ticks, size)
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
    for name, kinds in (("arrows", ("arrow",)), ("mixed towers", crowd.MIXED)):
        game = crowd.crowded(1, kinds)
        ours, counts = partial(our_microseconds, game.snapshot()), f"20 {name}, 50 enemies"
        if rules:
            theirs = partial(peer_microseconds, rules, game.view())
            what = f"island: the peer's step to a tick, {counts}"
            compare(what, "µs", theirs, ours, "target 20, floor 10", REPEATS)
        else:
            middle = sorted(ours() for _ in range(REPEATS))[REPEATS // 2]
            print(f"{f'island: a tick, {counts}':58}{middle:7.2f} µs")
    if not rules:
        print(f"skipped: the comparison with {peer.NAME} {peer.VERSION}, which is not installed.")
        print(f"  To install it into {peer.FOLDER.name}/, run: {peer.HOW_TO_INSTALL}")


if __name__ == "__main__":
    main()

from frontends.common.files import load_replay
from td_rules.replay.accept import record_again
from td_rules.worlds.farm import WORLD
from td_rules.worlds.farm.kinds import BUGS, KINDS
from tests.corpus import FILES, is_full_run


def test_the_short_replays_use_every_command_event_piece_upgrade_and_bug():
    paths = [path for path in FILES if path.parent.name == "farm" and not is_full_run(path)]
    replays = [load_replay(path) for path in paths]
    games = [record_again(replay)[0] for replay in replays]
    pieces = [piece for game in games for piece in game.ledger.pieces.values()]

    def tags(kinds):
        return {kind.__struct_config__.tag for kind in kinds}

    assert {verb for game in games for verb in game.verbs} == tags(WORLD.commands)
    assert {row[1] for replay in replays for row in replay.rows} == tags(WORLD.events)
    assert {piece.kind for piece in pieces} == set(KINDS)
    assert {(p.kind, p.tier) for p in pieces} >= {("sprayer", 2), ("hive", 1), ("apiary", 1)}
    assert {bug for g in games for wave in g.ledger.waves for bug in wave.spawned} == set(BUGS)

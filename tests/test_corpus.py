"""Each file in `replays/` is a test by being there."""

import pytest

from frontends.cli.output import standing
from frontends.cli.verdicts import describe
from frontends.common.files import load_replay
from frontends.common.home import StoredRun
from td_rules import Level
from td_rules.replay.accept import record_again
from td_rules.replay.verify import verify
from td_rules.world import world_names
from tests.corpus import CORPUS, FILES, is_full_run
from tests.snapshots import TextFile


def name_of(path):
    return "-".join(path.relative_to(CORPUS).with_suffix("").parts)


def listed(counts):
    return ", ".join(f"{count} {name}" for name, count in counts.items())


def ledger_text(game):
    lines = [f"{game.level.name}, seed {game.seed}: {standing(game.view())} at tick {game.ticks}"]
    for account in game.ledger.waves:
        fought = "not begun" if account.began is None else f"{account.ticks} ticks"
        lines += ["", f"wave {account.wave}, {fought}"]
        for entry in ("spawned", "killed", "leaked", "retreated", "earned", "spent", "refunded"):
            if counts := getattr(account, entry):
                lines.append(f"  {entry:10}{listed(counts)}")
        lines.append(f"  {'leaves':10}{account.lives} lives, {listed(account.purse)}")
    lines.append("")
    for number, p in game.ledger.pieces.items():
        work = f"{p.shots} shots, {p.damage} damage, {p.kills} kills"
        lines.append(f"#{number} {p.kind} at {p.cell}, tier {p.tier}: {work} {p.gone}".rstrip())
    return "\n".join(lines) + "\n"


@pytest.mark.snapshot
@pytest.mark.parametrize("path", FILES, ids=name_of)
def test_ledger(path, snapshot):
    replay = load_replay(path)
    verdict = verify(replay)
    # Recorded events are the authority, so updating a snapshot cannot hide a divergence.
    if verdict.fault:
        pytest.fail(describe(replay, verdict), pytrace=False)
    assert ledger_text(record_again(replay)[0]) == snapshot(extension_class=TextFile)


@pytest.mark.parametrize("world", world_names())
def test_full_runs_embed_todays_bundled_level(world):
    runs = [StoredRun.load(path) for path in FILES if path.parent.name == world]
    full = [run for run in runs if is_full_run(run.path)]
    assert {run.outcome for run in full} == {"victory", "defeat"}
    for run in full:
        assert run.replay.header.level.data == Level.bundled(world).data, "run `./run accept`"


def test_the_island_has_a_win_a_flawless_win_and_a_defeat():
    win, flawless, defeat = (
        StoredRun.load(CORPUS / "island" / f"{name}.jsonl")
        for name in ("win", "flawless", "defeat")
    )
    assert (win.outcome, flawless.outcome, defeat.outcome) == ("victory", "victory", "defeat")
    assert 0 < win.lives < 20 == flawless.lives
    assert all(run.path.stat().st_size < 300_000 for run in (win, flawless, defeat))

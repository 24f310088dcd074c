"""Each file in `replays/` is a test by being there."""

import json
import os
import subprocess
import sys

import pytest

from frontends.common.storage.run_store import StoredRun
from frontends.pytest_plugin.replay_file import verified_ledger
from td_rules import Level
from td_rules.world import world_names
from tests.corpus import CORPUS, FILES, bundled_level_of
from tests.snapshots import TextFile
from tests.td_rules.replay.runs import recorded, text


def name_of(path):
    return "-".join(path.relative_to(CORPUS).with_suffix("").parts)


@pytest.mark.snapshot
@pytest.mark.parametrize("path", FILES, ids=name_of)
def test_ledger(path, snapshot):
    assert verified_ledger(path) == snapshot(extension_class=TextFile)


def test_a_diverging_file_fails_with_the_lead_that_verify_gives(tmp_path):
    path = tmp_path / "off.jsonl"
    path.write_text(text(recorded()).replace("6, 24]", "6, 25]"))
    with pytest.raises(pytest.fail.Exception) as failure:
        test_ledger(path, snapshot=None)
    for part in ("1 shot tower=1", "hp: 25 -> 24", "now ends", "off.jsonl --at 1 --debug"):
        assert part in str(failure.value)


@pytest.mark.parametrize("hash_seed", ["0", "1", "4242"])
def test_the_events_do_not_depend_on_the_hash_seed(hash_seed):
    program = "import sys; from frontends.cli.main import main; sys.exit(main())"
    done = subprocess.run(
        [sys.executable, "-c", program, "replay", "verify", CORPUS, "--json"],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
    )
    found = {r["file"]: (r["status"], r["checked"]) for r in json.loads(done.stdout)["replays"]}
    assert found == {str(path): ("ok", "events") for path in FILES}


def test_the_corpus_weighs_under_8_mb():
    assert sum(path.stat().st_size for path in FILES) < 8_000_000


@pytest.mark.parametrize("world", world_names())
def test_the_main_level_has_a_win_and_all_full_runs_embed_their_level_as_it_is_today(world):
    outcomes = {}
    for path in FILES:
        if path.parent.name == world and (level := bundled_level_of(path)):
            run = StoredRun.load(path)
            assert run.replay.header.level.data == level.data, f"{path.name}: run `./run accept`"
            outcomes.setdefault(level, set()).add(run.outcome)
    assert outcomes[Level.bundled(world)] == {"victory", "defeat"}


def test_the_island_has_a_win_a_flawless_win_and_a_defeat():
    win, flawless, defeat = (
        StoredRun.load(CORPUS / "island" / f"{name}.jsonl")
        for name in ("win", "flawless", "defeat")
    )
    assert (win.outcome, flawless.outcome, defeat.outcome) == ("victory", "victory", "defeat")
    assert 0 < win.lives < 20 == flawless.lives
    assert all(run.path.stat().st_size < 300_000 for run in (win, flawless, defeat))

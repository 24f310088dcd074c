"""`pytest --replays`, run as another project would run it."""

import subprocess
import sys

from tests.td_rules.replay.runs import recorded, text


def test_each_replay_is_verified_and_then_compared_with_its_snapshot(tmp_path):
    def pytest(*options):
        command = [sys.executable, "-m", "pytest", "-q", "--replays", "runs", *options]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    (tmp_path / "runs/deep").mkdir(parents=True)
    (tmp_path / "pytest.ini").write_text("[pytest]\ntestpaths = tests\n")
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests/test_own.py").write_text("def test_own(): assert 1 + 1 == 2")
    for name in ("one", "two", "deep/one"):
        (tmp_path / f"runs/{name}.jsonl").write_text(text(recorded()))
    status, said = pytest("--snapshot-update")
    assert (status, "4 passed" in said, len(list(tmp_path.rglob("*.txt")))) == (0, True, 3), said

    snapshot = tmp_path / "runs/__snapshots__/two/ledger.txt"
    snapshot.write_text(snapshot.read_text().replace("spawned", "hatched"))
    (tmp_path / "runs/one.jsonl").write_text(text(recorded()).replace("6, 24]", "6, 25]"))
    status, said = pytest()
    assert (status, "2 failed, 2 passed" in said) == (1, True), said
    for part in ("runs/one.jsonl: diverged in wave 1", "hp: 25 -> 24", "hatched"):
        assert part in said

    assert pytest("--snapshot-update")[0] == 1
    assert (tmp_path / "runs/__snapshots__/one/ledger.txt").exists()

"""`pytest --replays DIR` makes a test of each replay under DIR.

pytest loads this wherever Polyhold is installed, so it imports the game only when it is asked to.
"""

from pathlib import Path

import pytest

# With this, a ledger that differs is shown as a diff.
pytest.register_assert_rewrite("frontends.pytest_plugin.replay_file")

_FOLDERS = pytest.StashKey[list[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--replays",
        action="append",
        default=[],
        metavar="DIR",
        help="verify each Polyhold replay under DIR, and compare its ledger with a snapshot",
    )


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    config.stash[_FOLDERS] = folders = [(here / f).resolve() for f in config.getoption("replays")]
    if folders and not config.pluginmanager.has_plugin("syrupy"):
        raise pytest.UsageError("--replays needs syrupy, which the extra `polyhold[test]` brings")
    for folder in folders:
        if not any(folder.rglob("*.jsonl")):
            raise pytest.UsageError(f"--replays: {folder} holds no .jsonl file")
        asked = [(here / argument.partition("::")[0]).resolve() for argument in config.args]
        # Naming one of its files runs that alone.
        if not any(folder.is_relative_to(path) or path.is_relative_to(folder) for path in asked):
            config.args.append(str(folder))


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folders = parent.config.stash[_FOLDERS]
    if file_path.suffix != ".jsonl" or not any(map(file_path.resolve().is_relative_to, folders)):
        return None
    from frontends.pytest_plugin.replay_file import ReplayFile

    return ReplayFile.from_parent(parent, path=file_path)

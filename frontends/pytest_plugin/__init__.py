"""`pytest --replays DIR` makes a test of each replay, and `--contracts NAME` tests a plug-in.

pytest loads this wherever Polyhold is installed, so it imports the game only when it is asked to.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

# With this, a ledger that differs is shown as a diff.
pytest.register_assert_rewrite("frontends.pytest_plugin.replay_file")

_CONTRACTS = Path(__file__).with_name("contracts")
_FOLDERS = pytest.StashKey[list[Path]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--replays",
        action="append",
        default=[],
        metavar="DIR",
        help="verify each Polyhold replay under DIR, and compare its ledger with a snapshot",
    )
    parser.addoption(
        "--contracts",
        action="append",
        default=[],
        metavar="NAME",
        help="run Polyhold's contract suite on the installed world or front end of that name",
    )


def pytest_configure(config: pytest.Config) -> None:
    if names := config.getoption("contracts"):
        _add_contracts(config, names)
    _add_replays(config)


def _add_contracts(config: pytest.Config, names: list[str]) -> None:
    from frontends.common.installed import frontend_names
    from td_rules.text import suggest
    from td_rules.world import world_names

    if not find_spec("hypothesis"):
        raise pytest.UsageError("--contracts needs hypothesis, which `polyhold[test]` brings")
    known = [*world_names(), *frontend_names()]
    for name in (name for name in names if name not in known):
        raise pytest.UsageError(f"--contracts: `{name}` is not installed; {suggest(name, known)}")
    if config.args_source != config.ArgsSource.ARGS:
        config.args = []
    config.args.append(str(_CONTRACTS))


def _add_replays(config: pytest.Config) -> None:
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


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """The contracts may lie in a project's own `.venv`, of which nothing else is a test."""
    if not config.getoption("contracts") or collection_path.is_relative_to(_CONTRACTS):
        return None
    if _CONTRACTS.is_relative_to(collection_path):
        return False
    environment = Path(sys.prefix)
    inside = collection_path.is_relative_to(environment)
    return (inside and not config.rootpath.is_relative_to(environment)) or None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    folders = parent.config.stash[_FOLDERS]
    if file_path.suffix != ".jsonl" or not any(map(file_path.resolve().is_relative_to, folders)):
        return None
    from frontends.pytest_plugin.replay_file import ReplayFile

    return ReplayFile.from_parent(parent, path=file_path)

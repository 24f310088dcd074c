"""The tests keep their snapshots as `pytest --replays` does: a plain text file for each."""

from frontends.pytest_plugin.replay_file import TextFile

__all__ = ["TextFile"]

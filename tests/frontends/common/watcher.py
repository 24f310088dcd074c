from frontends.common.controller import Controller
from frontends.common.modes.options import Setup
from frontends.common.storage.files import load_replay
from tests.corpus import CORPUS


def watcher(replay, at=0, **setup):
    """A controller that watches a replay, or the file of that name in the corpus."""
    replay = load_replay(CORPUS / f"{replay}.jsonl") if isinstance(replay, str) else replay
    controller = Controller(Setup(replay.header.level, replay.header.seed, **setup))
    controller.watch(replay, at=at)
    return controller


def press(controller, keys):
    for key in keys.split():
        controller.press(key)

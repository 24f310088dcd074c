from frontends.common.controller import Controller
from frontends.common.modes import mode
from frontends.common.modes.menu import Setup
from frontends.common.modes.replay import watch as start_watching
from frontends.common.storage.files import load_replay
from tests.corpus import CORPUS


def watcher(replay, at=0, **setup):
    """A controller that watches a replay, or the file of that name in the corpus."""
    replay = load_replay(CORPUS / f"{replay}.jsonl") if isinstance(replay, str) else replay
    controller = Controller(Setup(replay.header.level, replay.header.seed, **setup))
    start_watching(controller, replay, at=at)
    return controller


def press(controller, keys):
    for key in keys.split():
        mode.press(controller, key)

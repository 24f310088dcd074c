"""Runs the planner's tasks on all cores, until a deadline."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import Pool, TimeoutError, active_children, parent_process
from threading import Thread

from td_rules.bots.climb import Climb, Climbed
from td_rules.bots.planner import TASKS
from td_rules.errors import BadInput

type Run = Callable[[list[Climb]], Iterator[Climbed]]

_POLL_SECONDS = 0.1


@contextmanager
def workers(go_on: Callable[[], bool]) -> Iterator[Run]:
    """Yields a function that gives the results of tasks in order, for as long as `go_on` says.

    However the block is left, no worker outlives it.
    """
    # Ctrl+C reaches every process of the terminal, and only this one should answer it.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        with Pool(min(TASKS, os.cpu_count() or 1), _start) as pool:
            signal.signal(signal.SIGINT, handler)
            children = active_children()

            def run(tasks: list[Climb]) -> Iterator[Climbed]:
                results = pool.imap(Climb.run, tasks)
                while go_on():
                    # A pool would wait for ever for the task of a worker that was killed.
                    if not all(child.is_alive() for child in children):
                        raise BadInput("a job was ended from outside, perhaps for want of memory")
                    try:
                        yield results.next(_POLL_SECONDS)
                    except TimeoutError:
                        continue
                    except StopIteration:
                        return

            yield run
    finally:
        signal.signal(signal.SIGINT, handler)


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # With no parent to tell, it ends quietly.
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(0)

"""Plays replays with a mutant planted. Each trial is a fork of this process, so it starts warm."""

import gc
import inspect
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from hashlib import sha256
from importlib import import_module
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from td_rules import Game
from td_rules.levels.level import read_level
from td_rules.replay.checking.verify import first_fault
from td_rules.replay.file.assertions import check
from td_rules.replay.file.reader import Replay, parse

DIFFERS, CRASHES, HANGS = "differs", "crashes", "hangs"
# A replay may take this many times as long, and these seconds more. A mutant that only misses a
# cache can be over five times as slow, and must not count as caught.
_SLOWER, _GRACE = 30, 0.15
_MEMORY = 2**31


class Witness(NamedTuple):
    """A replay, with what it runs and takes when no bug is planted."""

    name: str
    digest: str
    replay: Replay
    lines: dict[str, set[int]]  # By module.
    seconds: float

    def covers(self, mutant):
        return not self.lines.get(mutant.module, set()).isdisjoint(mutant.lines)


def witnesses(paths):
    """Returns the quickest first."""
    found = []
    for path in paths:
        content = path.read_bytes()
        replay = parse(content, str(path))
        _empty_caches()
        status, told = _forked(_survey, replay)
        if status:
            raise SystemExit(f"{path} must verify before bugs are planted")
        lines, seconds = msgspec.json.decode(told, type=tuple[dict[str, set[int]], float])
        name = f"{path.parent.name}/{path.name}"
        found.append(Witness(name, sha256(content).hexdigest()[:8], replay, lines, seconds))
    return sorted(found, key=lambda witness: witness.seconds)


def first_to_catch(mutant, tried):
    """Returns the first witness that fails and how it does, or None if all pass."""
    if not tried:
        return None
    status, told = _forked(_try, mutant, tried)
    if status == 0:
        return None
    if not told:
        raise RuntimeError(f"could not plant {mutant.diff}")
    return tried[len(told) - 1], {1: DIFFERS, -signal.SIGPROF: HANGS}.get(status, CRASHES)


def _try(tell, mutant, tried):
    resource.setrlimit(resource.RLIMIT_DATA, (_MEMORY, _MEMORY))
    _plant(mutant)
    for witness in tried:
        tell(b".")
        signal.setitimer(signal.ITIMER_PROF, _GRACE + _SLOWER * witness.seconds)
        if not _verifies(witness.replay):
            return False
    return True


def _plant(mutant):
    """The function gets new code in place, so every reference to it has the bug."""
    module = import_module(mutant.module)
    *owner, name = mutant.function.split(".")
    function = vars(getattr(module, *owner) if owner else module)[name]
    function = inspect.unwrap(getattr(function, "fget", getattr(function, "func", function)))
    made = {}
    exec(compile(mutant.after, "<mutant>", "exec"), vars(module), made)
    function.__code__, function.__defaults__ = made[name].__code__, made[name].__defaults__


def _verifies(replay):
    """This is `verify`, but it reads the level afresh and does not go on to explain a fault."""
    level = read_level(replay.header.level.data, replay.source)
    replay = replace(replay, header=replace(replay.header, level=level))
    game, failures = Game(level, replay.header.seed), []
    _, fault = first_fault(replay, game, None, lambda line: failures.append(check(line, game)))
    return not fault and not any(failures)


def _survey(tell, replay):
    monitoring, lines = sys.monitoring, defaultdict(set)

    def note(code, line):
        lines[code.co_filename].add(line)
        return monitoring.DISABLE

    monitoring.use_tool_id(monitoring.OPTIMIZER_ID, "mutants")
    monitoring.register_callback(monitoring.OPTIMIZER_ID, monitoring.events.LINE, note)
    monitoring.set_events(monitoring.OPTIMIZER_ID, monitoring.events.LINE)
    began = time.process_time()
    verified = _verifies(replay)
    seconds = time.process_time() - began
    by_module = {module.__name__: set(lines[module.__file__]) for module in _engine_modules()}
    tell(msgspec.json.encode((by_module, seconds)))
    return verified


def _engine_modules():
    return [module for name, module in sys.modules.items() if name.startswith("td_rules.")]


def _empty_caches():
    """A result that was worked out before the bug was planted would hide it."""
    for module in _engine_modules():
        if module.__name__.startswith(("td_rules.worlds.", "td_rules.mechanics.")):
            for value in vars(module).values():
                if hasattr(value, "cache_clear"):
                    value.cache_clear()


def _forked(work, *arguments):
    """Returns the child's exit status, which is 0 if `work` returned true, and what it told."""
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        status = 2
        try:
            gc.disable()
            with os.fdopen(writer, "wb", buffering=0) as pipe:
                status = 0 if work(pipe.write, *arguments) else 1
        finally:
            os._exit(status)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        told = pipe.read()
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), told

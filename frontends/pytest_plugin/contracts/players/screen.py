"""A virtual screen for the 3D window, which lasts as long as this process."""

import os
import shutil
from functools import cache

TOOLS = ("Xvfb", "xdotool")
# The server must outlive this process's connection to it, so a shell ends it when the pipe closes.
_KEEPER = """
Xvfb :$0 -screen 0 1920x1200x24 -nolisten tcp -noreset -displayfd 3 3>&1 >/dev/null 2>&1 &
exec >&-
read -r _
kill $! 2>/dev/null
"""


def missing_tools():
    return [tool for tool in TOOLS if not shutil.which(tool)]


@cache
def virtual_display():
    for number in range(89, 80, -1):
        (lifeline, held), (answer, told) = os.pipe(), os.pipe()
        plumbing = [(os.POSIX_SPAWN_DUP2, lifeline, 0), (os.POSIX_SPAWN_DUP2, told, 1)]
        plumbing.append((os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0))
        os.posix_spawnp("sh", ["sh", "-c", _KEEPER, str(number)], os.environ, file_actions=plumbing)
        os.close(lifeline)
        os.close(told)
        with os.fdopen(answer) as ready:
            if ready.readline():
                return f":{number}"
        os.close(held)
    raise RuntimeError("Xvfb would not start on any display from :81 to :89")

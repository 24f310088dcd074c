"""Says why a replay's line is not JSON, where an editor or a chat is the cause."""

import json
import re

from td_rules import editor_damage
from td_rules.editor_damage import Damage

_LOOK_AHEAD = 3_000_000  # No value is longer than a line may be.
_SPREAD = (
    "its value is spread over several lines, as if pretty-printed or wrapped; "
    "put each value on one line, as `jq -c .` does"
)


def explain(text: str, number: int) -> Damage | None:
    """Returns the damage behind the bad line of this number, if it is of a known kind."""
    if damage := editor_damage.wrong_kind(text):
        return damage
    start = 0
    for _ in range(number - 1):
        start = text.index("\n", start) + 1
    rest = text[start : start + _LOOK_AHEAD].lstrip()
    line = rest.partition("\n")[0]
    if (error := _first_error(line)) is None:
        return None
    if damage := editor_damage.damaged_line(line, error, _first_error, json=True):
        return Damage(number, damage.cause)
    if re.match(r"\[\s*\{", rest):
        return Damage(number, "the lines are wrapped in a list; put each value on a line, alone")
    if re.search(r"^format *=", rest, re.M):
        return Damage(number, "it is TOML, as a level is")
    try:
        _, end = json.JSONDecoder().raw_decode(rest.replace("\n", ""))
    except (ValueError, RecursionError):
        return None
    if end > len(line):
        return Damage(number, _SPREAD)
    if line[end:].lstrip(" ,").startswith(("{", "[")):
        return Damage(number, "several values are run together; put each on a line of its own")
    return None


def _first_error(line: str) -> int | None:
    try:
        json.loads(line if line.strip() else "0")
    except json.JSONDecodeError as error:
        return error.pos
    except (ValueError, RecursionError):
        return 0
    return None

"""The one table of actions: all that a key or a button can ask for.

The rows here serve every world, and each world adds rows for its own commands.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from td_rules.actions import WorldAction
from td_rules.errors import BadInput
from td_rules.grid import Cell
from td_rules.world import World, find_world, world_names

type ModeName = Literal["menu", "play", "end", "replay"]

DIRECTIONS: Mapping[str, Cell] = {"left": (-1, 0), "down": (0, 1), "up": (0, -1), "right": (1, 0)}
JUMPS: Mapping[str, Cell] = {f"far_{name}": way for name, way in DIRECTIONS.items()}
TAB_STEPS = {"next": 1, "previous": -1}
CHOICES = tuple(f"choose_{number}" for number in range(1, 10))
SEEK = "seek:"  # With a tick after it, this is the action of a click on the timeline.
# With a number or a name after them, these are the actions of clicks on the first screen.
PICK_LEVEL, PICK_DIFFICULTY = "level:", "difficulty:"
PICK_PAGE = "page:"  # With a number after it, this is the action of a click on a tab of the shop.
# With a name or a number after them, these are the actions of clicks on Help's tabs and rows.
PICK_HELP_PAGE, PICK_ROW = "help_page:", "row:"
# With a topic, a colon and a name after it, this is the action of a portrait that explains itself.
ABOUT = "about:"
HELP_ACTIONS = {"help": "keys", "log": "log", "results": "results"}  # Each opens Help at its page.
WINDOW_ACTIONS = ("full_screen", "reset_view", "louder", "quieter")


class Action(Struct, frozen=True):
    name: str
    keys: tuple[str, ...] = ()  # The defaults. An action with none is only a button.
    label: str = ""  # Its button says this, unless an offer names the button.
    modes: tuple[ModeName, ...] = ("menu", "play", "end", "replay")  # Keys clash only within one.
    shows: str = ""  # Its button shows the key of this other action.
    # The rest are as in `WorldAction`.
    help: str = ""
    unavailable: str = ""
    setting: str = ""

    @property
    def setting_name(self) -> str:
        return self.setting or self.name

    def meets(self, other: "Action") -> bool:
        """Whether the two have their own keys and a mode in common, and so cannot share a key."""
        return self.setting_name != other.setting_name and bool({*self.modes} & {*other.modes})


_PLAY: tuple[ModeName] = ("play",)
_END: tuple[ModeName] = ("end",)
_REPLAY: tuple[ModeName] = ("replay",)

_BEFORE_WORLDS = (
    *(Action(name, (name, letter)) for name, letter in zip(DIRECTIONS, "hjkl", strict=True)),
    Action("far_left", ("shift+left",)),
    Action("far_down", ("shift+down", "pagedown")),  # Terminal.app sends no Shift+Down or Up.
    Action("far_up", ("shift+up", "pageup")),
    Action("far_right", ("shift+right",)),
    Action("next", ("tab",), "Next"),
    Action("previous", ("shift+tab",)),
    *(Action(name, (name[-1],), modes=_PLAY) for name in CHOICES),
    Action("page", ("c", "]"), "More", _PLAY),
    Action("page_back", ("[",), "Back", _PLAY),
    Action("confirm", ("enter",), "OK"),
    Action("cancel", ("escape",), "Cancel"),
    Action("place", label="Confirm", modes=_PLAY, shows="confirm"),
    Action("start_wave", ("space",), modes=_PLAY),
)
_AFTER_WORLDS = (
    Action("undo", ("z",), "Undo", _PLAY),
    Action("redo", ("y",), "Redo", _PLAY),
    Action("jump", ("s",), "Jump", _PLAY),
    Action("move_piece", ("w",), "Move", _PLAY),
    Action("upgrade_all", ("*", "ctrl+u"), "Upgrade all", _PLAY),
    Action("repeat", (";",), "Repeat", _PLAY),
    Action("outline", ("0",), "Outline", _PLAY),
    Action("rewind", ("b",), "Rewind"),
    Action("retry", label="Retry wave", modes=_PLAY, shows="rewind"),
    Action("outlook", ("o",), "Outlook", _PLAY),
    Action("hint", ("a", "f2"), "Hint", _PLAY),
    # The debugger can step forward in play too.
    Action("tick_back", (",",), modes=_REPLAY),
    Action("tick_on", (".",), "Tick"),
    Action("event_back", ("<",), modes=_REPLAY),
    Action("event_on", (">",), "Event"),
    Action("wave_back", ("[",), modes=_REPLAY),
    Action("wave_on", ("]",), "Wave", _REPLAY),
    Action("go_to", ("g",), "Go to", _REPLAY),
    Action("take_over", label="Take over", modes=_REPLAY, shows="confirm"),
    Action("filter", ("/",), "Filter"),
    Action("debugger", ("i",), "Hide"),
    Action("speed", ("f",), "Speed"),
    Action("faster", ("+", "=")),
    Action("slower", ("-",)),
    Action("pause", ("p",), "Pause"),
    Action("difficulty", ("c", "f3"), "Difficulty", ("menu",)),
    Action("next_level", ("n",), "Next level", ("menu",), setting="new_run"),
    Action("new_run", ("n",), "New run", ("menu",)),
    Action("resume", label="Resume", modes=("menu",), shows="confirm"),
    Action("restart", ("ctrl+r",), "Restart"),
    Action("same_seed", ("s",), "Same seed", _END),
    Action("show_me", ("w",), "Show me", _END),
    Action("copy", ("y",), "Copy", _END),
    Action("review", ("v",), "Why?", _PLAY),
    Action("end_review", label="Back to the game", modes=_PLAY, shows="review"),
    Action("log", ("f4",), "Log"),
    Action("results", ("f5",), "Results"),
    Action("first_screen", ("home",), "First screen"),
    Action("options", (",",), "Options", _PLAY),
    Action("mute", ("m",)),
    Action("full_screen", ("f11",), "Full screen"),
    Action("reset_view", ("backspace",), "Reset view"),
    Action("louder", ("f8",), "Louder"),
    Action("quieter", ("f7",), "Quieter"),
    Action("help", ("?",), "Help"),
    Action("quit", ("q", "ctrl+q"), "Quit"),
)


@cache
def action_table(world: str) -> Mapping[str, Action]:
    """Where one key has several actions, they are tried in the table's order."""
    return _table(*_rows_of(find_world(world)))


def action_tables() -> list[Mapping[str, Action]]:
    """One table for each installed world. This loads them all, so starting a game avoids it."""
    return [action_table(world.name) for world in _working_worlds()]


def settable_actions() -> dict[str, Action]:
    """The actions that the settings file can give other keys, in any world."""
    table = _table(*(row for world in _working_worlds() for row in world.actions))
    table |= {action.name: action for action in _AFTER_WORLDS if not table[action.name].keys}
    return {name: action for name, action in table.items() if action.keys and not action.setting}


def _table(*rows: WorldAction) -> dict[str, Action]:
    own = (
        Action(r.verb, r.keys, "", _PLAY, help=r.help, unavailable=r.unavailable, setting=r.setting)
        for r in rows
    )
    table: dict[str, Action] = {}
    # A plug-in may have chosen a key before it had an action here.
    taken = {key for row in rows for key in row.keys}
    after = (
        replace(a, keys=tuple(k for k in a.keys if k not in taken)) if a.modes == _PLAY else a
        for a in _AFTER_WORLDS
    )
    for action in (*_BEFORE_WORLDS, *own, *after):
        table.setdefault(action.name, action)
    return table


def _rows_of(world: World) -> list[WorldAction]:
    """A verb without a row takes another world's, as plug-ins of protocol 1 were promised."""
    missing = set(world.verbs) - set(_table(*world.actions))
    others = (row for other in _working_worlds() for row in other.actions) if missing else ()
    return [*world.actions, *(row for row in others if row.verb in missing)]


def _working_worlds() -> Iterator[World]:
    for name in world_names():
        with suppress(BadInput):  # A broken plug-in is reported when it is chosen.
            yield find_world(name)

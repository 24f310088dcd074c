"""What the help screen says."""

from msgspec import Struct

from frontends.common.input.offers import kind_of
from frontends.common.modes.help_pages import HelpPages
from frontends.common.modes.mode import Mode
from frontends.common.modes.replay import ReplayMode
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.screens.help_page import (
    HelpPage,
    present_help_page,
    present_help_tabs,
)
from td_rules.view import Arrival

type KeyHelp = tuple[str, str]  # The keys, and what they do.


class Help(Struct, frozen=True, kw_only=True):
    goal: str
    manual: tuple[str, ...]
    keys: tuple[KeyHelp, ...]
    pieces: tuple[tuple[str, str], ...]  # Each is a kind and its label.
    enemies: tuple[Arrival, ...]  # Each kind is listed once.
    tabs: tuple[Button, ...] = ()  # The first is of this card.
    page: HelpPage | None = None  # It shows in place of this card.


def present_help(mode: Mode, pages: HelpPages) -> Help:
    level, waves = mode.game.level, mode.view.forecast
    return Help(
        goal=level.rules.goal,
        manual=level.world.manual,
        keys=tuple(present_key_help(mode)),
        pieces=tuple((kind, offer.label) for kind, offer in mode.offers.build_offers().items()),
        enemies=tuple({arrival.kind: arrival for wave in waves for arrival in wave}.values()),
        tabs=present_help_tabs(pages),
        page=present_help_page(pages, mode.keys),
    )


def present_key_help(mode: Mode) -> list[KeyHelp]:
    def keys(*actions: str) -> str:
        return " ".join(map(mode.keys.label, actions))

    move = mode.keys.all_moves, "move the cursor"
    speed = keys("speed", "faster", "slower"), "speed, 1/2x to 16x"
    if isinstance(mode, ReplayMode):
        return [
            move,
            (keys("tick_back", "tick_on"), "a tick back, or on"),
            (keys("event_back", "event_on"), "an event back, or on"),
            (keys("wave_back", "wave_on"), "a wave back, or on"),
            (keys("go_to"), "go to a tick or wave"),
            (keys("confirm"), "take over, and play on"),
            speed,
            (keys("pause"), "pause"),
            (keys("restart"), "back to the start"),
            (keys("quit"), "quit"),
        ]
    lines = any(offer.aim == "line" for offer in mode.offers.build_offers().values())
    return [
        move,
        (mode.keys.jumps, "to the zone's edge"),
        (keys("next", "jump"), "next place; by a label"),
        (choosing_keys(mode), "choose what to build"),
        *(
            [(keys("page", "page_back"), "turn the shop's page")]
            if len(mode.offers.pages()) > 1
            else []
        ),
        (keys("confirm", "cancel"), "build or press; cancel"),
        (keys("start_wave"), "start the wave; queue"),
        *((keys(action.name), action.help) for action in mode.keys.table.values() if action.help),
        (keys("move_piece", "upgrade_all"), "move it; upgrade all"),
        (keys("repeat", "outline"), "last phase again; outline")
        if lines
        else (keys("repeat"), "repeat the last building"),
        (keys("undo", "redo", "rewind"), "undo; redo; back a wave"),
        (keys("outlook", "hint"), "foresee the wave; hint"),
        (keys("review", "log"), "see a loss again; log"),
        speed,
        (keys("pause", "options"), "pause; options"),
        (keys("restart", "quit"), "restart if paused; quit"),
    ]


def choosing_keys(mode: Mode) -> str:
    page = mode.offers.shop_page(mode.cursor.page)
    keys = [mode.keys.label(action) for action, offer in page.items() if kind_of(offer)]
    return " ".join(keys) if len(keys) <= 3 else f"{keys[0]}-{keys[-1]}"

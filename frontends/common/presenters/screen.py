"""One frame's worth of frozen models: all that a front end draws."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.controller import Controller
from frontends.common.input.key_map import KeyMap
from frontends.common.line import Line
from frontends.common.modes.menu import MenuMode
from frontends.common.modes.mode import Mode
from frontends.common.modes.play import PlayMode
from frontends.common.modes.replay import ReplayMode
from frontends.common.modes.running import RunningMode
from frontends.common.presenters.buttons import Button, button
from frontends.common.presenters.debug_view import DebugView, present_debugger
from frontends.common.presenters.hud import Hud, present_hud
from frontends.common.presenters.messages.advice import present_advice
from frontends.common.presenters.messages.news import news
from frontends.common.presenters.panels import Panels, answers, present_panels, present_toolbar
from frontends.common.presenters.scene import Scene, present_scene
from frontends.common.presenters.screens.about import entry_for
from frontends.common.presenters.screens.end_screen import (
    EndScreen,
    present_end_screen,
    with_explanations,
)
from frontends.common.presenters.screens.first_screen import (
    FirstScreen,
    menu_buttons,
    present_first_screen,
)
from frontends.common.presenters.screens.help import Help, present_help
from frontends.common.presenters.screens.options import Options, present_options
from frontends.common.presenters.shop import action_buttons, buttons_at_start, present_shop
from frontends.common.presenters.shortcuts import present_shortcut_advice
from frontends.common.presenters.timeline_bar import TimelineBar, present_timeline
from td_rules.explanations import Entry
from td_rules.grid import Cell


class Pointing(Struct, frozen=True):
    """What the mouse is over, for a front end that shows more about it."""

    cell: Cell | None = None
    action: str | None = None
    in_use: bool = False  # The mouse was used after the keys, so advice speaks of it.


class Screen(Struct, frozen=True, kw_only=True):
    """A part that is None is not showing."""

    world: str
    keys: KeyMap
    muted: bool
    scene: Scene
    hud: Hud
    advice: Line
    asking: bool  # The advice is a question, and the toolbar has its answers.
    toolbar: tuple[Button, ...]
    dialog_buttons: tuple[Button, ...]  # These belong to the help, first or end screen.
    focus: str | None
    most_buttons: int  # The shop and the world's actions need room for this many.
    panels: Panels | None
    first: FirstScreen | None
    end: EndScreen | None
    help: Help | None
    timeline: TimelineBar | None
    debugger: DebugView | None
    options: Options | None = None  # While it shows, the toolbar has its buttons too.
    colour_blind: bool = False
    news: tuple[Line, ...] = ()  # Between waves these take turns as the advice, unless it is busy.
    about: Entry | None = None  # This explains the card or the portrait under the mouse.
    volume: int = 100


def present(c: Controller, mouse: Pointing | None = None) -> Screen:
    mode, mouse = c.mode, mouse or Pointing()
    running = mode if isinstance(mode, RunningMode) else None
    playing = running if mode.playing else None
    options = present_options(c.preferences, c.keys) if c.preferences.showing else None
    scene, by_mouse = present_scene(mode, mouse.action), mouse.in_use
    between_waves = mode if isinstance(mode, PlayMode) and mode.phase == "build" else None
    toolbar = present_toolbar(running, by_mouse=by_mouse) if running else ()
    return Screen(
        world=mode.game.level.world.name,
        keys=mode.keys,
        muted=c.muted,
        scene=replace(scene, labels=()) if by_mouse and mode.cursor.moving else scene,
        hud=present_hud(mode),
        advice=options.notice if options else _advice(mode, mouse.in_use),
        asking=mode.prompt is not None or options is not None,
        toolbar=options.buttons if options else toolbar,
        dialog_buttons=tuple(present_buttons(c)) if c.helping or not playing else (),
        focus=present_focus(c),
        most_buttons=buttons_at_start(mode.game.level) if running else 0,
        panels=present_panels(playing, mouse.cell, mouse.action) if playing else None,
        first=present_first_screen(mode) if isinstance(mode, MenuMode) else None,
        end=_end(running) if running and mode.view.over else None,
        help=present_help(mode, c.help_pages) if c.helping else None,
        timeline=present_timeline(mode) if isinstance(mode, ReplayMode) else None,
        debugger=present_debugger(running) if running else None,
        options=options,
        news=tuple(news(between_waves, by_mouse=by_mouse)) if between_waves else (),
        colour_blind=c.preferences.now.colour_blind,
        about=entry_for(mode, mouse.action),
        volume=c.preferences.now.volume,
    )


def _end(mode: RunningMode) -> EndScreen:
    shared = mode.shared if isinstance(mode, PlayMode) else ""
    return with_explanations(present_end_screen(mode.game, shared), mode)


def _advice(mode: Mode, by_mouse: bool) -> Line:
    if not ((isinstance(mode, RunningMode) and mode.playing) or mode.prompt or mode.notice):
        return Line("")
    return present_shortcut_advice(mode, by_mouse=by_mouse) or present_advice(
        mode, by_mouse=by_mouse
    )


def present_buttons(c: Controller) -> list[Button]:
    """The buttons of the screen that is showing, in the order in which Tab visits them."""
    mode = c.mode
    if c.helping:
        return [button(c.keys, "cancel", "Back")]
    if c.preferences.showing:
        return list(present_options(c.preferences, c.keys).buttons)
    if mode.prompt:
        return list(answers(mode))
    if isinstance(mode, MenuMode):
        return menu_buttons(mode)
    if not (mode.playing and isinstance(mode, RunningMode)):
        first, *rest = (button(c.keys, action) for action in mode.button_actions())
        onward = first.action == mode.focus == "next_level"
        return [replace(first, key=c.keys.label("confirm")) if onward else first, *rest]
    on_tile = () if mode.offers.placement(mode.cursor) else action_buttons(mode, mode.actions_tile)
    shop = present_shop(mode).on_offer
    return [*on_tile, *shop, *action_buttons(mode, None), *present_toolbar(mode)]


def present_focus(c: Controller) -> str | None:
    if c.preferences.showing:
        return c.preferences.focus
    return "cancel" if c.helping else c.mode.focus

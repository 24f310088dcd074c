"""What the first screen, the help and the end screen say."""

from msgspec import Struct

from frontends.common.controller import Controller
from frontends.common.presenters.panels import (
    Button,
    answers,
    button,
    deeds,
    leaving,
    pages,
    play_buttons,
    shop,
)
from td_rules.text import counted, plain, title_of
from td_rules.units import TICKS_PER_SECOND
from td_rules.view import Stat
from td_rules.world import world_names

type KeyHelp = tuple[str, str]

_VERBS = {
    "dig": "dig a rectangle",
    "upgrade": "upgrade",
    "sell": "sell",
    "target": "change target",
    "aim": "aim",
    "feed": "feed the hives",
    "repair_all": "repair all walls",
    "send": "send the farmer here",
    "expand": "add farmland, eastward",
}


class FirstScreen(Struct, frozen=True):
    place: str
    other_worlds: bool
    goal: str
    controls: tuple[KeyHelp, ...]
    best: str
    trouble: str
    levels: str  # "2 of 3"; empty if the world has no other.
    hint: str


class Series(Struct, frozen=True):
    name: str
    values: tuple[int, ...]  # One for each wave fought.


class EndScreen(Struct, frozen=True):
    won: bool
    summary: str
    remark: str
    stats: tuple[Stat, ...]
    waves: int
    chart: tuple[Series, ...]
    assists: str


def buttons(c: Controller) -> list[Button]:
    """Those of the screen that is showing. Off the board, Enter presses the first."""
    if c.helping:
        return [button(c, "cancel", "Back")]
    if c.prompt:
        return answers(c)
    if c.playing:
        return play_buttons(c)
    if c.phase != "start":
        restart, *others = leaving(c)
        retry = [] if c.watching else [Button("retry", c.keys.label("rewind"), "Retry wave")]
        return [restart, *retry, *others, button(c, "quit", "Quit")]
    always = [button(c, "help", "Help"), button(c, "quit", "Quit")]
    enter = c.keys.label("confirm")
    if run := c.lobby.unfinished:
        label = f"Resume wave {run.wave}, {counted(run.lives, *c.lobby.level.world.life)}"
        return [Button("resume", enter, label), button(c, "new_run", "New run"), *always]
    return [Button("new_run", enter, "Start"), *always]


def focus(c: Controller) -> str | None:
    """The action of the button that Enter would press."""
    actions = [button.action for button in buttons(c)]
    if c.prompt:
        return actions[0]
    if c.cursor.focus in actions:
        return c.cursor.focus
    return None if c.playing and not c.helping else actions[0]


def first_screen(c: Controller) -> FirstScreen:
    level, best, key = c.lobby.level, c.lobby.best, c.keys.label
    record = (
        f"Best wave reached: {best.wave} of {c.view.waves}"
        if best.wave
        else "Best wave reached: none yet"
    )
    if best.lives:
        record += f", won with {counted(best.lives, *level.world.life)}"
    if best.assists:
        record += f" (with {_listed(best.assists)})"
    controls = (
        (c.keys.moves, "move"),
        *((key(verb), verb) for verb, offer in deeds(c, None).items() if offer.aim != "nothing"),
        (_choosing_keys(c), "choose"),
        (key("confirm"), "build"),
        (key("start_wave"), "start wave"),
    )
    place = f"{title_of(level.world.name)}: {level.name}"
    others = len(world_names()) > 1
    number, count = c.lobby.place()
    levels = f"{number} of {count}" if count > 1 else ""
    return FirstScreen(
        place, others, level.rules.goal, controls, record, c.lobby.trouble, levels, level.hint
    )


def key_help(c: Controller) -> list[KeyHelp]:
    key, verbs = c.keys.label, c.game.level.world.verbs
    if c.watching:
        return _watching_help(c)
    return [
        (c.keys.all_moves, "move the cursor"),
        (c.keys.jumps, "to the zone's edge"),
        (key("next"), "next place or button"),
        (_choosing_keys(c), "choose what to build"),
        *([(key("page"), "next page of the shop")] if len(pages(c.offers())) > 1 else []),
        (key("confirm"), "build, or press"),
        (key("cancel"), "cancel, or pause"),
        (key("start_wave"), "start the wave"),
        *((key(verb), does) for verb, does in _VERBS.items() if verb in verbs),
        (f"{key('undo')} {key('rewind')}", "undo; back a wave"),
        (key("outlook"), "foresee the wave"),
        (f"{key('speed')} {key('faster')} {key('slower')}", "speed, 1/2x to 16x"),
        (key("pause"), "pause; you can build"),
        (key("restart"), "restart, when paused"),
        (key("quit"), "save and quit"),
    ]


def _watching_help(c: Controller) -> list[KeyHelp]:
    def keys(*actions: str) -> str:
        return " ".join(map(c.keys.label, actions))

    return [
        (c.keys.all_moves, "move the cursor"),
        (keys("tick_back", "tick_on"), "a tick back, or on"),
        (keys("event_back", "event_on"), "an event back, or on"),
        (keys("wave_back", "wave_on"), "a wave back, or on"),
        (keys("go_to"), "go to a tick or wave"),
        (keys("confirm"), "take over, and play on"),
        (keys("speed", "faster", "slower"), "speed, 1/2x to 16x"),
        (keys("pause"), "pause"),
        (keys("restart"), "back to the start"),
        (keys("quit"), "quit"),
    ]


def _choosing_keys(c: Controller) -> str:
    keys = [button.key for button in shop(c) if button.kind]
    return " ".join(keys) if len(keys) <= 3 else f"{keys[0]}-{keys[-1]}"


def end_screen(c: Controller) -> EndScreen:
    view, ledger, world = c.view, c.game.ledger, c.game.level.world
    fought, currency = ledger.fought, next(iter(view.meters))
    won = view.phase == "victory"
    if won:
        left = counted(view.lives, *world.life)
        summary = f"{counted(view.waves, 'wave')} held, with {left} left."
    else:
        summary = f"Overrun in wave {view.wave} of {view.waves}."
    leaks = ", ".join(f"{title_of(kind)} x{n}" for kind, n in fought[-1].leaked.most_common(3))
    remark = view.remark if won or not leaks else f"Got in: {leaks}."
    earned = tuple(account.earned[currency] for account in fought)
    minutes, seconds = divmod(view.tick // TICKS_PER_SECOND, 60)
    stats = (
        Stat(f"{title_of(currency)} earned", str(sum(earned))),
        Stat("Kills", str(sum(account.killed.total() for account in fought))),
        Stat(f"{title_of(world.piece)}s built", str(len(ledger.pieces) - ledger.given)),
        Stat("Time", f"{minutes}:{seconds:02}"),
    )
    chart = (
        Series(title_of(world.life[1]), tuple(account.lives for account in fought)),
        Series(title_of(currency), earned),
    )
    used = c.game.assists
    assists = f"Played with {_listed(used)}." if used else "Played without rewind or outlook."
    return EndScreen(won, summary, remark, stats, view.waves, chart, assists)


def _listed(assists: tuple[str, ...]) -> str:
    """They come from a file."""
    return plain(" and ".join(assists), 30)

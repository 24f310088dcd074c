"""What the first screen says."""

from msgspec import Struct
from msgspec.structs import replace

from frontends.common.modes.menu import MenuMode
from frontends.common.presenters.buttons import Button, button, with_true_key
from frontends.common.presenters.screens.campaign_row import (
    LevelTile,
    kind_of_code,
    present_difficulties,
    present_row,
)
from frontends.common.presenters.screens.end_screen import listed_assists
from frontends.common.presenters.screens.help import KeyHelp, choosing_keys
from frontends.common.storage.levels.generated_store import day_of
from td_rules.levels.code import Code
from td_rules.text import counted, title_of
from td_rules.world import world_names


class FirstScreen(Struct, frozen=True):
    place: str
    other_worlds: bool
    goal: str
    controls: tuple[KeyHelp, ...]
    best: str
    trouble: str
    levels: str  # This reads "2 of 3", and is empty if the world has no other level.
    hint: str
    has_best: bool
    click_starts: bool  # A click anywhere starts, unless that would pass over the choice to resume.
    row: tuple[LevelTile, ...]
    difficulties: tuple[Button, ...]


def present_first_screen(menu: MenuMode) -> FirstScreen:
    level, best, keys = menu.game.level, menu.best, menu.keys
    reached = f"{best.wave} of {menu.view.waves}" if best.wave else "none yet"
    if best.lives:
        reached += f", won with {counted(best.lives, *level.world.life)}"
    if best.assists:
        reached += f" (with {listed_assists(best.assists)})"
    elif best.lives:
        reached += " (no assists)"
    aimed = (verb for verb, o in menu.offers.tile_actions(None).items() if o.aim != "nothing")
    number, count = menu.levels.place + 1, len(menu.row)
    screen = FirstScreen(
        place=f"{title_of(level.world.name)}: {level.name}",
        other_worlds=len(world_names()) > 1,
        goal=level.rules.goal,
        controls=(
            (keys.moves, "move"),
            *((keys.label(verb), verb) for verb in aimed),
            (choosing_keys(menu), "choose"),
            (keys.label("confirm"), "build"),
            (keys.label("start_wave"), "start wave"),
        ),
        best=f"Best wave reached: {reached}",
        trouble=menu.trouble,
        levels=f"{number} of {count}" if count > 1 else "",
        hint=level.hint,
        has_best=best.wave > 0,
        click_starts=menu.unfinished is None,
        row=present_row(menu),
        difficulties=present_difficulties(menu),
    )
    entry = menu.levels.entry
    code = entry if isinstance(entry, Code) else level.code
    return _of_generated(screen, menu, code) if code else screen


def _of_generated(screen: FirstScreen, menu: MenuMode, code: Code) -> FirstScreen:
    day = day_of(code)
    about = f"Daily level of {day}" if day else "Random level"
    if day and menu.streak:
        about += f", streak of {counted(menu.streak, 'day')}"
    screen = replace(screen, hint=f"{about}. Code: {code}")
    if not (making := menu.levels.making):
        return screen
    place = f"{title_of(code.world)}: {kind_of_code(code)}"
    return replace(screen, place=place, goal=f"Making the level: {making.progress // 10}%")


def menu_buttons(menu: MenuMode) -> list[Button]:
    """The first button shows Enter, for as long as that presses it."""
    first, *rest = (button(menu.keys, action) for action in menu.button_actions())
    label = "Starting soon" if menu.starts_when_made else "Start"
    if run := menu.unfinished:
        wave, lives, rolled_back = run.resume_point
        verb = "Go back to" if rolled_back else "Resume"
        label = f"{verb} wave {wave}, {counted(lives, *menu.game.level.world.life)}"
    return [with_true_key(menu, replace(first, key=menu.keys.label("confirm"), label=label)), *rest]

"""The first screen's row of levels with their stars, and its difficulties."""

from msgspec import Struct

from frontends.common.input.actions import PICK_DIFFICULTY, PICK_LEVEL
from frontends.common.modes.choosing.level_rows import key_at
from frontends.common.modes.menu import MenuMode
from frontends.common.presenters.buttons import Button
from frontends.common.storage.levels.generated_store import DAILY, RANDOM, day_of
from frontends.common.storage.profile import Best
from td_rules.levels.code import Code
from td_rules.levels.level import Level
from td_rules.text import title_of


class LevelTile(Struct, frozen=True):
    action: str
    number: int | None  # Daily and Random have none.
    name: str
    stars: int
    unaided: bool  # All of its stars were won without rewind, outlook or hint.
    chosen: bool
    daily: bool
    level: Level | None = None  # A picture is drawn from it. Daily and Random are made later.


def present_row(menu: MenuMode) -> tuple[LevelTile, ...]:
    tiles, chosen = [], menu.levels.place
    for n, entry in enumerate(menu.row):
        best = menu.records.get(key_at(entry, menu.levels.difficulty), Best())
        tile = LevelTile(
            action=f"{PICK_LEVEL}{n}",
            number=None if isinstance(entry, Code) else n + 1,
            name=kind_of_code(entry) if isinstance(entry, Code) else entry.level.name,
            stars=best.stars,
            unaided=0 < best.stars == best.unaided_stars,
            chosen=n == chosen,
            daily=isinstance(entry, Code) and day_of(entry) is not None,
            level=None if isinstance(entry, Code) else entry.level,
        )
        tiles.append(tile)
    return tuple(tiles)


def kind_of_code(code: Code) -> str:
    return title_of(DAILY if day_of(code) else RANDOM)


def present_difficulties(menu: MenuMode) -> tuple[Button, ...]:
    chosen, key = menu.levels.entry_difficulty, menu.keys.label("difficulty")
    return tuple(
        Button(f"{PICK_DIFFICULTY}{name}", key, title_of(name), chosen=name == chosen)
        for name in menu.levels.difficulties
    )


def page_with_chosen(row: tuple[LevelTile, ...], count: int) -> tuple[LevelTile, ...]:
    """A long row is shown a page at a time, so that tiles stay put under the mouse."""
    chosen = next((n for n, tile in enumerate(row) if tile.chosen), 0)
    first = max(0, min(chosen - chosen % count, len(row) - count))
    return row[first : first + count]

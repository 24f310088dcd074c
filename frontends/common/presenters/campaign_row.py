"""The first screen's row of levels with their stars, and its difficulties."""

from msgspec import Struct

from frontends.common.input.actions import PICK_DIFFICULTY, PICK_LEVEL
from frontends.common.modes.level_rows import key_at
from frontends.common.modes.menu import MenuMode
from frontends.common.presenters.buttons import Button
from frontends.common.storage.profile import Best
from td_rules.text import title_of


class LevelTile(Struct, frozen=True):
    action: str
    number: int
    name: str
    stars: int
    unaided: bool  # All of its stars were won without rewind, outlook or hint.
    chosen: bool
    own: bool  # It is one of the player's, and not of the campaign.


def present_row(menu: MenuMode) -> tuple[LevelTile, ...]:
    tiles, chosen = [], menu.levels.place
    for n, level_id in enumerate(menu.row):
        best = menu.records.get(key_at(level_id, menu.levels.difficulty), Best())
        tile = LevelTile(
            action=f"{PICK_LEVEL}{n}",
            number=n + 1,
            name=level_id.level.name,
            stars=best.stars,
            unaided=0 < best.stars == best.unaided_stars,
            chosen=n == chosen,
            own=level_id.source == "user",
        )
        tiles.append(tile)
    return tuple(tiles)


def present_difficulties(menu: MenuMode) -> tuple[Button, ...]:
    level, key = menu.game.level, menu.keys.label("difficulty")
    return tuple(
        Button(f"{PICK_DIFFICULTY}{name}", key, title_of(name), chosen=name == level.difficulty)
        for name in level.difficulties
    )


def page_with_chosen(row: tuple[LevelTile, ...], count: int) -> tuple[LevelTile, ...]:
    """A long row is shown a page at a time, so that tiles stay put under the mouse."""
    chosen = next((n for n, tile in enumerate(row) if tile.chosen), 0)
    first = max(0, min(chosen - chosen % count, len(row) - count))
    return row[first : first + count]

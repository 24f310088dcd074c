"""The first screen's row of levels with their stars, and its difficulties."""

from frontends.common.input.key_map import KeyMap
from frontends.common.presenters.buttons import Button
from frontends.common.presenters.palette import GOLD, MINT, MIST, NIGHT, PAPER
from frontends.common.presenters.screens.campaign_row import LevelTile, page_with_chosen
from frontends.textual_ui.canvas import BOLD, CHIP, Span, width_of
from frontends.textual_ui.screens.parts import key_cap, star_spans


def level_row(row: tuple[LevelTile, ...], keys: KeyMap, room: int) -> list[Span]:
    """The levels are named if all of them fit so. Otherwise they go by their numbers."""
    if len(row) == 1:
        return _tile(row[0], named=False)
    arrows = [
        Span(f" {sign if keys.moves == 'Arrows' else keys.label(way)} ", GOLD, action=way)
        for way, sign in (("up", "↑"), ("down", "↓"))
    ]
    pages = [(row, True), *((page_with_chosen(row, n), False) for n in range(len(row), 0, -1))]
    for page, named in pages:
        spans = [arrows[0], *(span for tile in page for span in _tile(tile, named)), arrows[1]]
        if width_of(spans) <= room:
            break
    return spans


def difficulty_row(difficulties: tuple[Button, ...]) -> list[Span]:
    if len(difficulties) < 2:
        return []
    spans = [Span("   "), key_cap(difficulties[0].key, "difficulty"), Span(" ")]
    for each in difficulties:
        if each.chosen:
            spans.append(Span(f"[{each.label}]", NIGHT, PAPER, BOLD | CHIP, each.action))
        else:
            spans.append(Span(f" {each.label} ", MIST, action=each.action))
    return spans


def _tile(tile: LevelTile, named: bool) -> list[Span]:
    label = f"{tile.number} {tile.name} " if named else f"{tile.number}"
    stars = star_spans(tile.stars)
    if tile.number is None:  # Without its missing stars, a whole campaign fits 80 columns.
        label, stars = tile.name, stars[:1]
    opening, closing = "[]" if tile.chosen else "  "
    spans = [
        Span(opening + label, PAPER),
        *stars,
        Span("✓" if tile.unaided else "", MINT),
        Span(closing, PAPER),
    ]
    if tile.chosen:
        spans = [Span(span.text, NIGHT, PAPER, BOLD | CHIP) for span in spans]
    return [span._replace(action=tile.action) for span in spans]

"""What is said about the thing under the cursor: a tile, a piece, or what is being placed."""

from msgspec import Struct

from frontends.common.input.cursor import Cursor
from frontends.common.input.offers import kind_of
from frontends.common.input.placement import Placement
from frontends.common.modes.mode import Mode
from frontends.common.presenters.buttons import Button, button, priced, with_true_key
from frontends.common.presenters.shop import action_buttons
from td_rules.almanac import sentence
from td_rules.grid import Cell, tile_of
from td_rules.plans import Delta, deltas
from td_rules.text import counted, title_of
from td_rules.view import EnemyView, PieceView, View


class Selection(Struct, frozen=True):
    title: str
    kind: str = ""
    tier: int = 0
    tiers: int = 0
    note: str = ""
    stats: tuple[Delta, ...] = ()
    buttons: tuple[Button, ...] = ()


class Placing(Struct, frozen=True):
    """The check mark and the cross that go with what is being placed."""

    confirm: Button
    cancel: Button
    corners: tuple[Cell, Cell]  # The two ends of what the player has marked out.
    anchored: bool  # The first end of a line or a rectangle is set.
    stretches: bool  # The tool marks out a line or a rectangle.
    follows_mouse: bool
    refusal: str


def present_selection(mode: Mode, cursor: Cursor) -> Selection:
    if placement := mode.offers.placement(cursor):
        tool, stats = placement.tool, placement.preview.deltas
        buttons = _placing_buttons(mode, cursor, placement)
        return Selection(tool.label, kind_of(tool), note=tool.note, stats=stats, buttons=buttons)
    if piece := mode.view.piece_at(cursor.cell):
        return _piece(mode, piece)
    terrain, actions = mode.view.board[cursor.cell], action_buttons(mode, cursor.cell)
    if enemy := _enemy_at(mode.view, cursor.cell):
        return present_enemy(mode.view, enemy, actions)
    return Selection(title_of(terrain.name), note=terrain.note, buttons=actions)


def _enemy_at(view: View, cell: Cell) -> EnemyView | None:
    """Of several on one tile, one that has traits has the most to tell."""
    found = (e for e in view.enemies if (tile_of(e.at[0]), tile_of(e.at[1])) == cell)
    return max(found, key=lambda enemy: bool(enemy.details.traits), default=None)


def present_enemy(view: View, enemy: EnemyView, buttons: tuple[Button, ...] = ()) -> Selection:
    note = " ".join(f"{trait.label}: {trait.note}" for trait in enemy.details.traits)
    notes = (a.note for a in view.forecast[view.wave - 1] if a.kind == enemy.kind)
    stats = (Delta("HP", "", f"{enemy.hp} of {enemy.max_hp}"),) if enemy.max_hp > 1 else ()
    note = note or sentence(next(notes, ""))
    return Selection(enemy.title, note=note, stats=stats, buttons=buttons)


def present_placing(mode: Mode) -> Placing | None:
    cursor = mode.cursor
    if not (placement := mode.offers.placement(cursor)):
        return None
    return Placing(
        *_placing_buttons(mode, cursor, placement),
        corners=placement.corners,
        anchored=cursor.anchor is not None,
        stretches=placement.tool.aim in ("line", "rectangle"),
        follows_mouse=bool(not cursor.pending and cursor.tool and cursor.tool.aim != "nothing"),
        refusal=placement.refusal or "",
    )


def _placing_buttons(mode: Mode, cursor: Cursor, placement: Placement) -> tuple[Button, Button]:
    tool = placement.tool
    label = "Build here" if kind_of(tool) else f"{tool.label} here"
    if tool.aim in ("line", "rectangle") and not cursor.picked:
        label = "Confirm" if cursor.anchor else "Start here"
    elif cursor.moving:
        label = "Move here"
    elif tool.lock:
        label = "Unlock"
    place = button(mode.keys, "place", label)
    place = place if cursor.picked else with_true_key(mode, place)
    confirm = priced(mode, place, placement.preview, placement.refusal, "refused")
    return confirm, button(mode.keys, "cancel")


def _piece(mode: Mode, piece: PieceView) -> Selection:
    offered = mode.offers.tile_actions(piece.cell)
    # Whatever is on the upgrade's key shows what the next tier changes.
    table = mode.keys.table
    twins = (verb for verb in offered if verb in table and table[verb].setting == "upgrade")
    upgrade = offered.get("upgrade") or offered.get(next(twins, ""))
    stats = (upgrade and upgrade.preview.deltas) or deltas((), piece.stats)
    note = counted(piece.kills, "kill")
    if piece.note:
        note = piece.note
    elif piece.damage > 1:
        note = f"Dealt {piece.dealt}, {note}"
    elif not piece.damage and (build := mode.offers.build_offers().get(piece.kind)):
        note = build.note
    buttons = action_buttons(mode, piece.cell)
    return Selection(
        title_of(piece.kind), piece.kind, piece.tier, piece.tiers, note, stats, buttons
    )

"""The actions that do in a few presses what would take dozens, and when each has a button."""

from collections.abc import Callable

from frontends.common.input import bulk
from frontends.common.input.batch_placement import name_of_kind
from frontends.common.input.jump_labels import jump_places, label_signs, labelled
from frontends.common.input.prompt import Prompt
from frontends.common.input.trial import Batch
from frontends.common.line import Line
from frontends.common.modes.running import RunningMode
from td_rules.commands import Build
from td_rules.grid import Cell
from td_rules.plans import Choice, Offer
from td_rules.view import PieceView

_ROOM = 76  # A question must fit the smallest terminal.


class Shortcuts:
    def __init__(self, mode: RunningMode) -> None:
        self._mode = mode
        self._keys = mode.keys
        self._labels: dict[str, Cell] = {}
        self._asked: tuple[object, Batch] | None = None

    @property
    def labels(self) -> dict[str, Cell]:
        """Each key is what is left to type of a jump label."""
        return self._labels

    @labels.setter
    def labels(self, labels: dict[str, Cell]) -> None:
        self._labels = labels
        self._mode.keys = self._keys.without(self._busy_keys()) if labels else self._keys

    def _busy_keys(self) -> list[str]:
        """All letters are kept back, but a digit that is in no label still chooses a piece."""
        used = "".join(self._labels)
        return [sign for sign in label_signs(self._keys) if sign.isalpha() or sign in used]

    @property
    def proposal(self) -> Batch | None:
        """The batch that the open question is about."""
        return self._asked[1] if self._asked and self._asked[0] is self._mode.prompt else None

    @property
    def on_show(self) -> bool:
        """A beginner has keys enough in the first wave, so until then only a pause shows these."""
        return self._mode.view.wave > 1 or self._mode.pace.paused

    def handle(self, action: str) -> bool:
        handlers: dict[str, Callable[[], str | None]] = {
            "jump": self._jump,
            "move_piece": self._move,
            "upgrade_all": self._upgrade_all,
            "repeat": self._repeat,
            "outline": self._outline,
        }
        if action not in handlers or action in self._mode.game.level.world.verbs:
            return False
        if trouble := handlers[action]():
            self._mode.notice = Line(trouble, "bad")
        return True

    def type(self, key: str) -> bool:
        """Takes each sign while labels show, so that a slip cannot sell or spend."""
        mode, sign = self._mode, key.lower()
        if not self.labels or sign not in self._busy_keys():
            return False
        left = {label[1:]: cell for label, cell in self.labels.items() if label[0] == sign}
        mode.notice = None
        if not left:
            mode.notice = Line(
                f"No label is {sign.upper()}. {mode.keys.label('cancel')} cancels.", "bad"
            )
        elif "" in left:
            self.labels = {}
            mode.cursor.go(left[""])
        else:
            self.labels = left
        return True

    def for_toolbar(self) -> list[str]:
        mode = self._mode
        if not self.on_show:
            return []
        untouched = mode.phase == "build" and mode.game.last_turn() is None
        again = self._last_phase_again() if untouched else None
        return [
            *(["repeat"] if again and not again.refusal else []),
            *(["outline"] if self._holds_line() else []),
            "jump",
        ]

    def for_tile(self, cell: Cell) -> dict[str, bool]:
        """Says which of them the piece there has, and whether the player can pay for each."""
        mode = self._mode
        if not (self.on_show and (piece := mode.view.piece_at(cell))):
            return {}
        found = {} if self._cannot_move(piece) else {"move_piece": True}
        offer = mode.offers.tile_actions(piece.cell).get("upgrade")
        if wall := self._better_wall(piece):
            found["upgrade_all"] = not wall.refusal
        elif offer and offer.preview.price and (count := len(bulk.peers_of(mode.game, piece))) > 1:
            # This is asked in every frame of a wave, which leaves no time for a trial.
            enough = count * offer.preview.price <= mode.view.meters[offer.preview.currency]
            found["upgrade_all"] = enough and not offer.refusal
        return found

    def _jump(self) -> str | None:
        self.labels = self._all_labels()
        return None if self.labels else "There is nothing to jump to yet."

    def _all_labels(self) -> dict[str, Cell]:
        mode = self._mode
        return labelled(jump_places(mode.view, mode.offers.build_offers()), label_signs(mode.keys))

    def _move(self) -> str | None:
        view, cursor = self._mode.view, self._mode.cursor
        if not (piece := view.piece_at(cursor.cell)):
            return "There is nothing to move here."
        if trouble := self._cannot_move(piece):
            return trouble
        note = "It is sold and built again, with its tier and settings."
        cursor.go(piece.cell)
        cursor.take(
            Choice(f"Move {name_of_kind(piece.kind)}", Build(piece.kind, piece.cell), "cell", note)
        )
        cursor.moving = piece.cell
        taken = {other.cell for other in view.pieces}
        self.labels = {
            label: c
            for label, c in self._all_labels().items()
            if c not in taken and view.board[c].buildable
        }
        return None

    def _cannot_move(self, piece: PieceView) -> str | None:
        offers = self._mode.offers
        build, sale = (
            offers.build_offers().get(piece.kind),
            offers.tile_actions(piece.cell).get("sell"),
        )
        if not (build and sale and build.aim == "cell"):
            return f"The {name_of_kind(piece.kind)} cannot be moved."
        return sale.refusal

    def _upgrade_all(self) -> str | None:
        mode = self._mode
        if not (piece := mode.view.piece_at(mode.cursor.cell)):
            return "Point at a piece, to upgrade all that are like it."
        if wall := self._better_wall(piece):
            return self._ask(wall)
        if piece.tier + 1 >= piece.tiers:
            return f"The {name_of_kind(piece.kind)} has no upgrade to be had now."
        return self._ask(bulk.upgrade_all(mode.game, piece, self._unlock_for(piece)))

    def _unlock_for(self, piece: PieceView) -> Offer | None:
        """What is on the upgrade's key in its place must be bought first."""
        table, offered = self._mode.keys.table, self._mode.offers.tile_actions(piece.cell)
        twins = (
            o for verb, o in offered.items() if verb in table and table[verb].setting == "upgrade"
        )
        return next(twins, None)

    def _better_wall(self, piece: PieceView) -> Batch | None:
        mode = self._mode
        return bulk.upgrade_wall(mode.game, mode.offers, piece, mode.cursor.chosen)

    def _repeat(self) -> str | None:
        if self._mode.phase != "build":
            return "Repeat is for between waves."
        batch = self._last_phase_again()
        return self._ask(batch) if batch else "Nothing of the last build phase can be done again."

    def _last_phase_again(self) -> Batch | None:
        game, offers = self._mode.game, self._mode.offers
        return offers.keep("repeat", lambda: bulk.repeat(game, offers))

    def _holds_line(self) -> bool:
        tool = self._mode.cursor.tool
        return bool(tool and tool.aim == "line" and isinstance(tool.command, Build))

    def _outline(self) -> str | None:
        if not self._holds_line():
            return "First choose something that is laid in lines, such as a wall."
        cursor = self._mode.cursor
        cursor.go(cursor.cell)
        cursor.outline, cursor.bends, cursor.far_corner = not cursor.outline, (), None
        cursor.pending = False
        return None

    def _ask(self, batch: Batch) -> str | None:
        if batch.refusal:
            return batch.refusal
        mode, verb = self._mode, batch.what.split()[0]
        short, warning = f"{verb.capitalize()}? It {batch.cost}.", batch.preview.warning
        whole = f"{batch.what.capitalize()}? It {batch.cost}."
        texts = f"{whole} {warning}".strip(), f"{short} {warning}".strip(), whole
        question = next((text for text in texts if len(text) <= _ROOM), short)

        def give(_: str) -> bool:
            mode.command_all(batch.what, batch.commands)
            return True

        mode.prompt = Prompt(question, give, confirm_label=verb.capitalize())
        self._asked = mode.prompt, batch
        mode.cursor.focus = None
        mode.effects.catch_up()  # A sweep would hide what the question marks on the board.
        return None

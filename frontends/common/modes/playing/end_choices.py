"""The ways on from the end of a run."""

from msgspec import Struct

from frontends.common.modes.mode import Switch

SWITCHES = {
    "next_level": Switch.NEXT_LEVEL,
    "same_seed": Switch.SAME_SEED,
    "show_me": Switch.SHOW_PROOF,
}


class EndChoices(Struct, frozen=True):
    next_level: bool = False  # After a win, the campaign has another level.
    same_seed: bool = False  # Restart draws another seed, so there is a button that keeps it.
    proof: bool = False  # After a defeat, a winning run can be shown.

    def actions(self, *, won: bool, can_copy: bool) -> list[str]:
        """Returns the actions of the end screen's buttons, the main one first."""
        offered = {
            "next_level": self.next_level and won,
            "restart": True,
            "same_seed": self.same_seed,
            "show_me": self.proof and not won,
            "copy": can_copy,
        }
        return [*(action for action in offered if offered[action]), "retry", "first_screen", "quit"]

"""What a piece that helps others would really help, from where it is about to stand."""

from msgspec.structs import replace

from td_rules import Preview
from td_rules.plugin import Delta, Link, centre, within
from td_rules.worlds.farm.board.layout import survey
from td_rules.worlds.farm.level import FarmLevel
from td_rules.worlds.farm.state import FarmState, Piece
from td_rules.worlds.farm.systems.guns import middle


def with_benefit(level: FarmLevel, state: FarmState, piece: Piece, preview: Preview) -> Preview:
    """A level's numbers say what a piece could do, and this adds what it would do here."""
    farm, version, stats, warning = survey(level, state), level.version(piece), preview.deltas, ""
    if piece.kind == "apiary":
        fed = sum(isinstance(overlay, Link) for overlay in preview.overlays)
        stats = tuple(
            replace(stat, after=f"{fed} of {stat.after}") if stat.name == "Hives" else stat
            for stat in stats
        )
        warning = "" if fed else "No hive that needs it is in range, so it would feed none."
    elif piece.kind == "windmill":
        sprayers = (centre(sprayer.cell) for sprayer in farm.all_of("sprayer"))
        helped = sum(within(middle(piece), at, version.range) for at in sprayers)
        stats += (Delta("Helps", "", f"{helped} of {len(farm.all_of('sprayer'))} sprayers"),)
        warning = "" if helped else "No sprayer is in range, so it would help none."
    elif piece.kind == "greenhouse" and not farm.of_kind("carrot", "pumpkin"):
        warning = "No carrot or pumpkin is planted, so it would help none yet."
    return replace(preview, deltas=stats, warning=warning)

"""Makes a level that lacks one piece or one upgrade, to see whether the planner misses it."""

from td_rules.levels.level import read_level
from td_rules.worlds.farm.board.farm_map import PIECE_SIGNS
from tests.levels import tiers_of


def parts_of(level):
    """A part is a kind of piece and one of its tiers."""
    return [(kind, tier) for kind, tiers in tiers_of(level).items() for tier in range(tiers)]


def without(level, kind, tier):
    """Raises `BadInput` for a piece that the world cannot do without."""
    shop = next(key for key in ("towers", "castles", "pieces") if key in level.data)
    kinds = dict(level.data[shop])
    if tier == 0:
        del kinds[kind]
    elif "tiers" in kinds[kind]:
        kinds[kind] = kinds[kind] | {"tiers": kinds[kind]["tiers"][:tier]}
    else:
        kinds[kind] = {k: v for k, v in kinds[kind].items() if not k.startswith("upgrade")}
    data = {**level.data, shop: kinds}
    if tier == 0 and shop == "pieces" and "map" in data:  # A farm's map may hold it ready built.
        signs = [sign for sign, name in PIECE_SIGNS.items() if name == kind]
        data["map"] = data["map"].replace(signs[0], ".")
    return read_level(data, f"{level.name} without {kind}")

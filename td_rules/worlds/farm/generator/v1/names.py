"""A farm's name and its hint, which tell of its landscape."""

from td_rules.plugin import Rng

_ANY_SEASON = """
    Badger Bramble Burdock Cricket Crooked Drover's Foxglove Goose Hare Hazel Hedgehog Magpie
    Miller's Nettle Otter Rook Sorrel Sparrow Teasel Thistle Tinker's Turnip Weasel Willow Wren
"""
_BY_SEASON = {
    "spring": "Blossom Bluebell Cowslip Cuckoo Daisy Lambkin Primrose Skylark Tadpole Violet",
    "summer": "Barley Buttercup Cherry Dragonfly Hayrick Honey Poppy Sunflower Swallow Yarrow",
    "autumn": "Acorn Amber Chestnut Cider Damson Medlar Quince Rosehip Russet Toadstool",
    "winter": "Bleak Fieldfare Frosty Hoarfrost Holly Icicle Ivy Juniper Robin Snowdrop",
}
_PLACES = {
    "crags": "Crags Ridge Scar Edge Fell Gap",
    "lake": "Lake Mere Water Tarn Shore Bay",
    "brook": "Brook Beck Ford Burn Bend Creek",
    "marsh": "Marsh Fen Pools Mire Springs Ponds",
    "boulders": "Stones Rocks Tor Moor Cairns Heath",
    "ruins": "Abbey Ruins Priory Walls Manor Folly",
    "paddocks": "Paddock Pasture Croft Acre Meadow Fold",
}
HINTS = {
    "crags": "Nothing breaks a crag. Join the ridges with fence, and guard the last gap.",
    "lake": "Bugs must walk round the lake, and sprayers can shoot across it.",
    "brook": "The brook is half a maze already. Choose where the bugs may cross it.",
    "marsh": "Fence from pool to pool, until one long way is left.",
    "boulders": "Each boulder is a wall that costs nothing. Link them with fence.",
    "ruins": "The old walls are strong, where they still stand. Mind the gaps.",
    "paddocks": "The last farmer left some fences. Make a maze of them.",
}


def name(rng: Rng, landscape: str, season: str) -> str:
    first = rng.pick(rng.pick((_ANY_SEASON, _BY_SEASON[season])).split())
    return f"{first} {rng.pick(_PLACES[landscape].split())}"

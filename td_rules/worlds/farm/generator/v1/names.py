"""A farm's name, which tells of its landscape and its season."""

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


def name(rng: Rng, landscape: str, season: str) -> str:
    first = rng.pick(rng.pick((_ANY_SEASON, _BY_SEASON[season])).split())
    return f"{first} {rng.pick(_PLACES[landscape].split())}"

"""A beach's name, its hint and its weather, all of which suit its theme."""

from td_rules.plugin import Rng

_FIRST_WORDS = (
    *("Anchor", "Barnacle", "Bladderwrack", "Cockle", "Cormorant", "Cowrie", "Curlew"),
    *("Cuttlefish", "Driftwood", "Dunlin", "Ferryman's", "Flotsam", "Gannet", "Gull", "Hermit"),
    *("Herring", "Kelp", "Kittiwake", "Lantern", "Limpet", "Lobster", "Mackerel", "Marram"),
    *("Mermaid's", "Mussel", "Otter", "Oyster", "Parasol", "Periwinkle", "Plover", "Puffin"),
    *("Razorbill", "Samphire", "Sandpiper", "Scallop", "Seal", "Shrimper's", "Smuggler's"),
    *("Starfish", "Tern", "Thrift", "Turnstone", "Urchin", "Whelk", "Wrecker's"),
)
_LAST_WORDS = {
    "pools": ("Pools", "Puddles", "Hollows", "Shallows", "Wells"),
    "ledges": ("Ledges", "Reef", "Rocks", "Skerries", "Steps"),
    "shingle": ("Bank", "Bar", "Spit", "Ridge", "Stones"),
    "creek": ("Creek", "Brook", "Inlet", "Gully", "Ford"),
    "storms": ("Point", "Head", "Ness", "Reach", "Strand"),
    "lagoon": ("Lagoon", "Cove", "Haven", "Basin", "Mere"),
}
HINTS = {
    "pools": "A pool slows critters as a channel does, and it never draws the tide.",
    "ledges": "The tide runs high here, but it spares what stands on a ledge.",
    "shingle": "Nothing stands on shingle. Fight in front of the bank, or shoot over it.",
    "creek": "No castle can stand in the creek's lane, so save up for a trebuchet.",
    "storms": "Calms and storms move the tide. Read the red line before each dig.",
    "lagoon": "Critters wade through the lagoon, and a castle behind it is far from the tide.",
}
_SEASONS = ("summer", "summer", "spring", "autumn", "winter")
_LIGHTS = ("day", "day", "dawn", "sunset", "overcast", "night")
_STORM_LIGHTS = ("overcast", "overcast", "sunset", "night")


def name(rng: Rng, theme: str) -> str:
    return f"{rng.pick(_FIRST_WORDS)} {rng.pick(_LAST_WORDS[theme])}"


def ambience(rng: Rng, theme: str) -> dict[str, str]:
    lights = _STORM_LIGHTS if theme == "storms" else _LIGHTS
    return {"season": rng.pick(_SEASONS), "light": rng.pick(lights)}

"""Gives a world's table of looks a season and a light."""

from msgspec.structs import replace

from frontends.common.presenters.colour_grading import luma
from frontends.common.presenters.palette import NIGHT, Colour, is_light
from frontends.textual_ui.art.lighting import DAY, LIGHTINGS, Exposure
from frontends.textual_ui.art.looks import Art, PieceLook, TileLook
from frontends.textual_ui.art.seasons import SEASONS, SUMMER, Season
from frontends.textual_ui.colour_modes import ColourMode
from td_rules.levels.ambience import Ambience

_RANGE_ON_SNOW = 0xD96A00, 0xFFB02E


def in_ambience(art: Art, ambience: Ambience, colour_mode: ColourMode) -> Art:
    """Without tints, the ground takes only snow: a darker or browner green is another colour."""
    season, lighting = SEASONS[ambience.season], LIGHTINGS[ambience.light]
    tints, fine = colour_mode.tints, colour_mode.depth == "full"
    ground_season = season if tints or season.snowy else SUMMER
    ground_light = lighting if tints else DAY

    def ground_of(colour: Colour) -> Colour:
        cover = art.covers.get(colour)
        exposure: Exposure = "lamplit" if cover in ("path", "lawn", "soil") else art.exposure
        return ground_light.colour(ground_season.colour(cover, colour), exposure, fine=fine)

    def ink_of(ink: Colour, in_summer: Colour) -> Colour:
        """A pale mark keeps its colour in the dark, and turns dark on snow."""
        ground = ground_of(in_summer)
        if ink in art.covers or not is_light(ink):
            return ground_light.colour(season.colour(art.covers.get(ink), ink), art.exposure)
        return NIGHT if luma(ground) > max(150, luma(in_summer) + 25) else ink

    def tile(look: TileLook) -> TileLook:
        if look.clear:
            return replace(look, ground=lighting.sky[0] if lighting.sky else look.ground)
        if look.chip:
            return look
        return replace(look, ground=ground_of(look.ground), ink=ink_of(look.ink, look.ground))

    grounds = {look.ground for look in art.tiles.values() if not look.chip}
    return replace(
        art,
        ambience=ambience,
        tiles={name: tile(look) for name, look in art.tiles.items()},
        pieces={k: _snowed_on(p, season) if k in art.roofed else p for k, p in art.pieces.items()},
        legend=tuple(
            (sign, ink_of(ink, ground), ground_of(ground), meaning)
            if ground in grounds
            else (sign, ink, ground, meaning)
            for sign, ink, ground, meaning in art.legend
        ),
        range_colours=_RANGE_ON_SNOW if season.snowy else art.range_colours,
    )


def _snowed_on(look: PieceLook, season: Season) -> PieceLook:
    sprites = {size: tuple(map(season.snowed_on, tiers)) for size, tiers in look.sprites.items()}
    return replace(look, sprites=sprites)

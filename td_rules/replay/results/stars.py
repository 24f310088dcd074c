"""The stars that a run has earned, and what the next one takes."""

from functools import lru_cache

from msgspec import Struct

from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.levels.star_limits import StarLimits
from td_rules.replay.recording import RecordedGame

MOST_STARS = 3


class Rating(Struct, frozen=True):
    stars: int  # A run that is not won has none.
    lives_lost: int
    boss_through: bool
    limits: StarLimits

    @property
    def next_limit(self) -> int:
        """A win must lose no more lives than this for one more star."""
        return self.limits.two if self.stars < 2 else self.limits.three


@lru_cache(maxsize=8)
def star_limits(level: Level) -> StarLimits:
    return level.star_limits or StarLimits.usual(Game(level).view().lives)


def rate(game: RecordedGame) -> Rating:
    lost = sum(wave.lives_lost for wave in game.ledger.waves)
    bosses = {arrival.kind for wave in game.view().forecast for arrival in wave if arrival.boss}
    through = any(bosses & wave.leaked.keys() for wave in game.ledger.waves)
    limits = star_limits(game.level)
    if game.phase != "victory":
        return Rating(0, lost, through, limits)
    return Rating(1 if through else limits.stars_for(lost), lost, through, limits)


def stars_by_lives_left(level: Level, lives: int) -> int:
    """Rates a win of which nothing else is known. Where lives can be built, they tell nothing."""
    if level.world.lives_are_pieces:
        return 1
    return star_limits(level).stars_for(Game(level).view().lives - lives)

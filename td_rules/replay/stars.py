"""The stars that a run has earned, and what the next one takes."""

from msgspec import Struct

from td_rules.events import Leak, Loss
from td_rules.game import Game
from td_rules.levels.level import Level
from td_rules.levels.star_limits import StarLimits
from td_rules.replay.recording import RecordedGame

MOST_STARS = 3


class Rating(Struct, frozen=True):
    stars: int  # A run that is not won has none.
    lives_lost: int  # Lives that the player gave up by a command, such as a sale, do not count.
    boss_through: bool
    limits: StarLimits

    @property
    def next_limit(self) -> int:
        """A win must lose no more lives than this for one more star."""
        return self.limits.two if self.stars < 2 else self.limits.three


def star_limits(level: Level) -> StarLimits:
    return level.star_limits or StarLimits.usual(Game(level).view().lives)


def rate(game: RecordedGame) -> Rating:
    lost = sum(event.lives for event in game.events if isinstance(event, Leak | Loss))
    bosses = {arrival.kind for wave in game.view().forecast for arrival in wave if arrival.boss}
    through = any(bosses & wave.leaked.keys() for wave in game.ledger.waves)
    limits = star_limits(game.level)
    if game.phase != "victory":
        return Rating(0, lost, through, limits)
    return Rating(1 if through else limits.stars_for(lost), lost, through, limits)

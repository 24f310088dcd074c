"""What the banners, cards and alarms say."""

from msgspec import Struct

from frontends.common.modes.feedback.moment import ALARMS, BANNERS, CARDS, Moment
from frontends.common.modes.mode import Mode
from td_rules.replay.results.stars import MOST_STARS
from td_rules.text import counted, title_of
from td_rules.view import View
from td_rules.world import World


class Announcement(Struct, frozen=True):
    moment: Moment
    title: str
    detail: str = ""


class ShownMoments(Struct, frozen=True):
    banner: Announcement | None = None
    card: Announcement | None = None
    alarms: tuple[Announcement, ...] = ()  # The gravest is first.
    taken: tuple[Moment, ...] = ()  # A sweep has just taken the pieces that stood here.
    # Each of the end screen's stars has an age: below 0 it is yet to come, and at 1 it rests.
    stars: tuple[float, ...] = (1.0,) * MOST_STARS

    @property
    def begun(self) -> tuple[Moment, ...]:
        said = (self.banner, self.card, *self.alarms)
        return (*(each.moment for each in said if each), *self.taken)


NO_MOMENTS = ShownMoments()
STAR_LANDS = 0.3  # A star lands at this age.


def present_moments(mode: Mode) -> ShownMoments:
    if not (live := mode.effects.moments.live):
        return NO_MOMENTS
    view, world = mode.view, mode.game.level.world
    begun = [moment for moment in live if moment.seconds >= 0]
    stars = {moment.number: moment.age for moment in live if moment.kind == "star"}
    return ShownMoments(
        banner=next((_banner(m, view, world) for m in begun if m.kind in BANNERS), None),
        card=next((_card(moment, mode) for moment in begun if moment.kind in CARDS), None),
        alarms=tuple(_alarm(moment, view, world) for moment in begun if moment.kind in ALARMS),
        taken=tuple(moment for moment in begun if moment.kind == "taken"),
        stars=tuple(stars.get(n, 1.0) for n in range(MOST_STARS)),
    )


def _banner(moment: Moment, view: View, world: World) -> Announcement:
    wave, boss = moment.number, moment.enemy
    match moment.kind:
        case "boss" if boss:
            return Announcement(moment, boss.title, _as_sentence(boss.note) or "The boss is here")
        case "boss_down" if boss:
            return Announcement(moment, f"{boss.title} falls", "The boss is beaten")
        case "sweep":
            taken = counted(moment.count, world.piece)
            return Announcement(moment, f"The {moment.name}", f"It takes {taken}")
        case "cleared":
            return Announcement(moment, f"Wave {wave} cleared", f"No {world.life[1]} lost")
        case "survived" if moment.count:
            lost = f"{counted(moment.count, *world.life)} lost"
            return Announcement(moment, f"Wave {wave} survived", lost)
        case "survived":  # Only its end was seen, so its cost is not known.
            return Announcement(moment, f"Wave {wave} is over")
    crowd = counted(sum(arrival.count for arrival in view.forecast[wave - 1]), "enemy", "enemies")
    return Announcement(moment, f"Wave {wave}" if moment.kind == "wave" else "Last wave", crowd)


def _card(moment: Moment, mode: Mode) -> Announcement:
    if moment.enemy:
        return Announcement(moment, moment.enemy.title, _as_sentence(moment.enemy.note))
    if moment.number:
        piece = title_of(moment.name).lower()
        return Announcement(moment, moment.news, f"Each {piece} can now be upgraded")
    offer = mode.offers.build_offers().get(moment.name)
    return Announcement(moment, moment.news, _as_sentence(offer.note) if offer else "")


def _alarm(moment: Moment, view: View, world: World) -> Announcement:
    if moment.kind == "leak":
        who = view.enemy_title(moment.name) if moment.name else "Enemies"
        return Announcement(moment, f"{who} got in", f"-{counted(moment.count, *world.life)}")
    what = title_of(moment.name or f"{world.piece}s")
    verb = "breached" if moment.kind == "breach" else "lost"
    return Announcement(moment, f"{what} {verb}", f"x{moment.count}" if moment.count > 1 else "")


def _as_sentence(note: str) -> str:
    return note[:1].upper() + note[1:]

"""Words and a chart for what `level solve` found."""

from collections.abc import Sequence

from frontends.cli.formatting.tables import Column, say_tables, table
from frontends.cli.output import say
from td_rules.bots.attempt import Attempt
from td_rules.bots.margins import Margin
from td_rules.levels.level import Level
from td_rules.text import counted, title_of

_CAPTION = "A margin is the percent of its way that the farthest enemy had left."


def as_data(won: bool, stars: int, margins: Sequence[Margin]) -> dict[str, object]:
    waves = [margin._asdict() for margin in margins]
    return {"won": won, "stars": stars, "wave": margins[-1].wave if margins else 1, "waves": waves}


def so_far(level: Level, best: Attempt | None) -> str:
    if best is None:
        return "playing the first runs"
    if best.won:
        return f"a win that loses {counted(best.lives_lost, *level.world.life)}; trying for fewer"
    return f"the best run falls in wave {len(best.waves)} of {level.rules.wave_count}"


def verdict(level: Level, seed: int, stars: int, margins: Sequence[Margin], seconds: float) -> str:
    subject = f"{level.name} on {title_of(level.difficulty)}, seed {seed}"
    if stars:
        lost = counted(sum(margin.lives_lost for margin in margins), *level.world.life)
        return f"{subject}: won, with {lost} lost, for {counted(stars, 'star')} ({seconds:.1f} s)."
    farthest = "No run was finished in that time."
    if margins:
        farthest = f"The best run fell in wave {margins[-1].wave} of {level.rules.wave_count}."
    return f"{subject}: not proven in {seconds:.1f} s. {farthest}"


def say_chart(level: Level, margins: Sequence[Margin]) -> None:
    if not margins:
        return
    waves = Column("wave", [margin.wave for margin in margins])
    closeness = (
        Column(level.world.life[1], [margin.lives for margin in margins], always=True),
        Column("lost", [margin.lives_lost for margin in margins], always=True),
        Column("margin", [margin.margin for margin in margins], bars="green", always=True),
    )
    bought = Column("commands", [margin.bought or None for margin in margins], True, always=True)
    chart = table("How close each wave was", (waves, *closeness), _CAPTION)
    say_tables((table("What was bought", (waves, bought)), chart))
    say("")

"""The line with which a player shares a finished run of a generated level."""

from td_rules.replay.recording import RecordedGame
from td_rules.replay.results.stars import MOST_STARS, rate
from td_rules.text import counted


def share_line(game: RecordedGame) -> str:
    """It is plain ASCII, so that any chat keeps it. Other runs have none."""
    view, level = game.view(), game.level
    if not (level.generated and view.over):
        return ""
    marks = ["x" if wave.lives_lost else "o" for wave in game.ledger.fought]
    if view.phase == "defeat":
        marks[-1] = "X"
    stars = f"{rate(game).stars}/{MOST_STARS} stars"
    lives, assists = counted(view.lives, *level.world.life), "+".join(game.assists) or "no assists"
    return (
        f"Polyhold {level.code} {''.join(marks).ljust(view.waves, '.')} {stars}, {lives}, {assists}"
    )

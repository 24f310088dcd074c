"""A proof is a typed replay that wins one level at one difficulty. On Easy it earns three stars."""

import json
from pathlib import Path

from td_rules.levels.difficulty import EASY
from td_rules.replay.checking.accept import record_again
from td_rules.replay.file.reader import read_replay
from td_rules.replay.file.records import to_line
from td_rules.replay.results.stars import MOST_STARS, rate, star_limits
from tests.campaign.search import played, search

PROOFS = Path(__file__).with_name("proofs")


def path_of(level):
    return PROOFS / level.world.name / f"{level.slug}-{level.difficulty}.jsonl"


def stars_needed(level):
    return MOST_STARS if level.difficulty == EASY else 1


def proven_stars(level):
    """Returns the stars that the stored proof earns today, and 0 if there is none that works."""
    if not (path := path_of(level)).exists():
        return 0
    game, refused = record_again(read_replay(path.read_bytes(), path.name))
    return 0 if refused else rate(game).stars


def write_proof(game):
    level = game.level
    header = {"format": 2, "world": level.world.name, "level": level.slug}
    header |= {"difficulty": level.difficulty, "seed": game.seed}
    expected = {"expect": {"phase": "victory", "lives": game.view().lives}}
    orders = b"".join(map(to_line, game.orders)).decode()
    path_of(level).parent.mkdir(parents=True, exist_ok=True)
    path_of(level).write_text(f"{json.dumps(header)}\n{orders}{json.dumps(expected)}\n")


def prove(level, seed, seconds):
    """Searches only if the stored proof no longer serves. Returns whether there is one, and how."""
    if (path := path_of(level)).exists():
        game, _ = record_again(read_replay(path.read_bytes(), path.name))
        if (stars := rate(game).stars) >= stars_needed(level):
            write_proof(game)
            return True, f"kept, {stars} stars"
    most_lost = star_limits(level).three if level.difficulty == EASY else None
    game = played(level, seed, search(level, seed, seconds, most_lost))
    rating = rate(game)
    if rating.stars < stars_needed(level):
        end = f"{game.phase} in wave {game.view().wave}, {rating.lives_lost} lives lost"
        return False, f"NOT PROVEN: {end}"
    write_proof(game)
    return True, f"found, {rating.stars} stars"

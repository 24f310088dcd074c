"""`./run mutants`: docs/corpus.md gives the method."""

import sys
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module

from tests.corpus import CORPUS, FILES, ROOT
from tests.mutants.results import Results
from tests.mutants.scope import rules_of
from tests.mutants.sources import SHARED, modules_of
from tests.mutants.tally import Tally, listed_as_harmless, table
from tests.mutants.trials import witnesses

WORLDS = sorted(folder.name for folder in CORPUS.iterdir() if folder.is_dir())
CACHE = ROOT / ".mutants"


def mutants_in(part):
    # This runs in a process of its own, since mutmut's memory would slow every fork.
    from tests.mutants.operators import mutants_of

    scopes = [rules_of(world) for world in WORLDS if part in (world, SHARED)]
    kept = set().union(*(scope.kept for scope in scopes))
    wording = set().union(*(scope.wording for scope in scopes))
    modules = modules_of(part)
    functions = {f for scope in scopes for f in scope.functions if f.module in modules}
    ordered = sorted(functions, key=lambda function: (function.module, function.node.lineno))
    return [mutant for function in ordered for mutant in mutants_of(function, kept, wording)]


def measure(part, fresh):
    with ProcessPoolExecutor(1) as pool:
        mutants = pool.submit(mutants_in, part).result()
    for module in modules_of(part):
        import_module(module)
    replays = witnesses(path for path in FILES if part in (path.parent.name, SHARED))
    print(f"{part}: {len(mutants)} mutants, {len(replays)} replays", file=sys.stderr)
    results = Results(CACHE / f"{part}.json", fresh)
    try:
        fates = {mutant: results.how_caught(mutant, replays) for mutant in mutants}
    finally:
        results.save()
    return Tally(part, fates, listed_as_harmless(part))


def main():
    parser = ArgumentParser(
        "./run mutants",
        description="Plant bugs in the rules, and count those that replays/ catches.",
    )
    parser.add_argument("world", nargs="?", choices=(*WORLDS, SHARED), help="only these rules")
    parser.add_argument("--fresh", action="store_true", help="forget what earlier passes found")
    asked = parser.parse_args()
    CACHE.mkdir(exist_ok=True)
    (CACHE / ".gitignore").write_text("*\n")
    parts = [asked.world] if asked.world else [*WORLDS, SHARED]
    tallies = [measure(part, asked.fresh) for part in parts]
    for tally in tallies:
        for mutant in tally.survivors:
            print(mutant.diff)
        for name in tally.wrongly_listed:
            print(f"Listed as harmless, but caught or gone: {name}")
    print(f"\n{table(tallies)}")


if __name__ == "__main__":
    main()

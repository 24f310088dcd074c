"""`./run mutants` plants bugs in the rules, and counts those that the replays catch."""

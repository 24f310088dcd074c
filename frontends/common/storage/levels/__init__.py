"""The levels that a player has added or generated, and finding a level by its name."""

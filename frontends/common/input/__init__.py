"""Actions, the keys that start them, and what the player is pointing at."""

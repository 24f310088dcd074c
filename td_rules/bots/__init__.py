"""Playing without a player: running a bot, and the outlook."""

"""The seaside's bots."""

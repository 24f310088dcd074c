"""The farm's bots."""

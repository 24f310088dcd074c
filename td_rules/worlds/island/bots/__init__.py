"""The island's bots."""

"""The parts of a tick on the island."""

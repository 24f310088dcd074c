"""The parts of a tick at the seaside."""

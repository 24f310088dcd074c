"""The parts of the play mode: building, shortcuts, undo, hints and the ways on from the end."""

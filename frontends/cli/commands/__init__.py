"""One module for each command of `polyhold`."""

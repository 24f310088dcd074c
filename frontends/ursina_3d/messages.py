"""What the player is told when the window cannot open. This imports neither Ursina nor Panda3D."""

NO_DISPLAY = "there is no display to open the 3D window on, but `polyhold play` runs in a terminal."

"""The player is told these when the window cannot open. This imports no Ursina or Panda3D."""

NO_DISPLAY = "there is no display to open the 3D window on, but `polyhold play` runs in a terminal."
NO_PANDA3D = (
    "the 3D window needs Panda3D and Ursina, which are installed only with Python 3.12 to 3.14 "
    "and not on Windows on ARM, but `polyhold play` runs in a terminal."
)

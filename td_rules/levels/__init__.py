"""Reading a level's file, and saying which level it is."""

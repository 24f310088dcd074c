"""Which level the next run is on: the rows of the first screen, and the choice among them."""

"""What is pinned to a place on the board: panels, labels and the buttons that confirm."""

"""What the player can do at the seaside."""

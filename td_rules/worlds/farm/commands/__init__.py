"""What the player can do on the farm."""

"""Menu, play and replay. Each owns its state and handles its actions."""

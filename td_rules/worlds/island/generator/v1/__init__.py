"""Version 1 of the island's generator. Codes name it, so what it makes must never change."""

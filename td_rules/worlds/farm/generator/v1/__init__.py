"""Version 1 of the farm's generator. Players' codes name it, so what it makes must never change."""

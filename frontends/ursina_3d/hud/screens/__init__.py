"""What takes over the window: the first and end screens, Help, options and questions."""

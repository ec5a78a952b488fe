"""A site of several processes: which one owns a room, and how the others reach it."""

"""One browser's end of a room."""

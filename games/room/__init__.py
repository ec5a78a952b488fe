"""A room as a state machine. It knows seats, roles, chat, canvases and a clock, but no game."""

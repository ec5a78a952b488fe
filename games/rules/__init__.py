"""The rules of a room and its games: no I/O, no clock and no Django."""

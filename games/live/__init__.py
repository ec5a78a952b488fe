"""Rooms in play: the rules, joined to sockets, a clock and the database."""

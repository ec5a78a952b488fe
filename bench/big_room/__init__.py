"""What a big room costs its process: python -m bench.big_room

A real room, in this process and on a clock that skips the waits. Each command arrives in a turn of
the loop of its own, so none shares an update with another. The CPU time is the room's: decoding,
rules, views and encoding its saves. The web server's work on the sockets comes on top.
"""

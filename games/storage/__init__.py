"""Rooms at rest. Everything here blocks, so live rooms call it on threads of their own."""

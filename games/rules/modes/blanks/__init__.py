"""Blanks: the fill-in-the-blank card game."""

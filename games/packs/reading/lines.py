"""The lines of a typed list, and their bullets and numbers."""

import io
from collections.abc import Iterator

import regex

BULLET = regex.compile(r"(?:[-*+–—]\s++(?:\[[ xX]\]\s++)?|[•◦▪▫‣●○■·・\uf0b7]\s*+)")
NUMBER = regex.compile(r"\(?\d{1,6}(?:[.:](?!\d)|[)）、．]|\s[-–]\s)\s*+(?=\S)")


def lines_of(text: str) -> Iterator[tuple[int, str]]:
    """The lines that hold something, with their numbers."""
    for number, line in enumerate(io.StringIO(text), 1):
        if stripped := line.strip():
            yield number, stripped


def without_markers(lines: list[str]) -> list[str]:
    """Takes off bullets, and numbers if most lines have one: "1. FC Köln" is a name."""
    markers = [BULLET]
    if sum(1 for line in lines if NUMBER.match(line)) * 2 > len(lines):
        markers.append(NUMBER)
    for marker in markers:
        lines = [line[found.end() :] if (found := marker.match(line)) else line for line in lines]
    return lines

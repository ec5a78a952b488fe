"""Many authors at once. Every viewer, in Python and in JS, must end with the server's log."""

import json
import subprocess
from random import Random

import msgspec
import pytest

from tests.support.server import ROOT


def log_from(frames, page):
    """A client written from docs/protocol.md alone."""
    entries, wet = [], {}
    for frame in frames:
        match frame:
            case ["entries", canvas, more] if canvas == page:
                entries += more
            case ["entry", canvas, _, entry] if canvas == page:
                entries.append(entry)
            case ["down", _, pen, author, [*style, points]]:
                wet[pen] = author, [*style, list(points)]
            case ["move", pen, points]:
                wet[pen][1][3] += points
            case ["up", pen, started, ended, mark_id]:
                author, stroke = wet.pop(pen)
                entries.append([author, started, ended, stroke, mark_id])
    return entries


def logs_in_js(tabs):
    frames = json.dumps([tab.frames for tab in tabs])
    done = subprocess.run(
        ["node", ROOT / "tests/js/follow.js"], input=frames, text=True, capture_output=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("seed", range(6))
async def test_every_viewer_ends_with_the_servers_log(site, seed):
    rng = Random(seed)
    tabs = await site.start(*(f"P{n}" for n in range(6)), mode="together")
    page = tabs[0].view["page"]

    def points():
        return [rng.randrange(1200) for _ in range(2 * rng.randint(1, 4))]

    for _ in range(500):
        index = rng.randrange(len(tabs))
        frames = [
            ["down", page, "#000000", 6, points()],
            ["move", points()],
            ["move", points()],
            ["up"],
        ]
        marks = [["undo"], ["redo"], ["shape", "line", "#ff0000", 6, [1, 2, 3, 4]]]
        if rng.random() < 0.1:
            marks += [["clear"], ["remove", rng.randint(1, 6)]]
        if rng.random() < 0.03:
            await tabs[index].close()
            tabs[index] = await site.reopen(tabs[index])
        else:
            await tabs[index].send(rng.choice(frames * 2 + [["put", page, mark] for mark in marks]))
        await site.clock.wait(rng.random() * 0.3)
    for tab in tabs:
        await tab.send(["up"])

    drawing = site.hub.rooms.get(tabs[0].code).rules.canvases.drawings[page]
    entries = json.loads(msgspec.json.encode(drawing.entries))
    visible = json.loads(msgspec.json.encode([entry.mark for entry in drawing.snapshot().entries]))
    assert len(entries) > 100
    assert [log_from(tab.frames, page) for tab in tabs] == [entries] * len(tabs)
    assert logs_in_js(tabs) == [{"entries": entries, "visible": visible, "wet": 0}] * len(tabs)

from ...rules.base import SeatId
from ...rules.secrecy import Hidden
from .albums import Album, Job, canvases_of
from .game import Task, TelephoneGame, Working
from .settings import Variant
from .show import Page, Show


def disguise(game: TelephoneGame, viewer: SeatId) -> Hidden:
    """All of every album and everyone's work, but for the one entry that the viewer answers."""
    own, others = game.tasks.get(viewer), [t for s, t in game.tasks.items() if s != viewer]
    entries = [entry for album in game.albums for entry in album.entries]
    hidden = {*canvases_of(entries + [t.prompt for t in others if t.prompt])}
    hidden |= {task.canvas for task in others if task.canvas}
    from_memory = own and own.job is Job.COPY and isinstance(game.phase, Working)
    if own and own.prompt and not from_memory and game.settings.variant is not Variant.CORPSE:
        hidden -= set(canvases_of([own.prompt]))

    game.albums, game.circle = [Album() for _ in game.albums], sorted(game.circle)
    for seat in game.tasks.keys() - {viewer}:
        game.tasks[seat] = Task(0, Job.WRITE, None, None, "another")
    if own and own.prompt:
        own.album = own.prompt.author = 0
    return Hidden(hidden)


def disguise_finale(show: Show, viewer: SeatId) -> Hidden:
    """What has not been shown yet, and what the host has hidden, unless they are looking."""
    page, secret = show.phase, []
    for number, album in show.albums.items():
        if not isinstance(page, Page):
            secret += [entry for entry in album.entries if entry.hidden]
        elif number != page.album:
            secret += album.entries
        elif viewer != show.looking:
            secret += [e for e in album.entries if e.hidden or e.id not in page.shown]
    for entry in secret:
        entry.text = "another"
    return Hidden(canvases_of(secret))

"""Random people doing random things."""

import contextlib

from games.rules.easel import PenDown, PenMove, PenUp, Put
from games.rules.modes.guess.game import Choose
from hypothesis import given, settings
from hypothesis import strategies as st

from gallery.drawing.marks import Clear, Undo
from games import protocol, store
from games.rules.base import Refusal
from games.rules.chat import Said
from games.rules.commands import Leave, Rematch, Say, SetReady, SetRole, Start

from .table import GuessTable, easy

NAMES = ["ann", "bob", "cy", "dee", "eve"]
NEITHER_RIGHT_NOR_CLOSE = ["hello", "is it a house?", "zzzz zz"]


def scripts(*texts):
    step = st.one_of(
        st.sampled_from(["join", "join", "drop", "leave", "watch", "play", "ready", "start"]),
        st.sampled_from(["choose", "rematch", "down", "move", "up", "clear", "undo"]),
        st.sampled_from(texts).map(Say),
        st.sampled_from([0.5, 3, 10, 15, 21]),
    )
    return st.lists(st.tuples(st.sampled_from(NAMES), step), min_size=20, max_size=120)


def act(table, name, step):
    online = name in table.seats and (seat := table.seat(name)) and seat.online
    token = table.state.token
    canvas = getattr(table.state.game and table.state.game.turn, "canvas", 0)
    commands = {
        "leave": Leave(),
        "watch": SetRole(play=False),
        "play": SetRole(play=True),
        "ready": SetReady(True),
        "start": Start(token),
        "choose": Choose(token, 0),
        "rematch": Rematch(token),
    }
    ink = {
        "down": PenDown(canvas, "#000000", 6, [1, 2]),
        "move": PenMove([3, 4]),
        "up": PenUp(),
        "clear": Put(canvas, Clear()),
        "undo": Put(canvas, Undo()),
    }
    with contextlib.suppress(Refusal):
        if isinstance(step, int | float):
            table.wait(step)
        elif step == "join" or not online:
            table.join(name)
        elif isinstance(step, Say):
            table.do(name, step)
        elif step == "drop":
            table.drop(name)
        elif step in ink:
            table.draw(name, ink[step])
        else:
            table.do(name, commands[step])


@settings(max_examples=200)
@given(scripts("elephant", "elephnt", "hello"))
def test_a_game_always_reaches_the_lobby_or_the_podium(script):
    table = GuessTable(*NAMES[:4]).start(rounds=1, draw_seconds=30)
    for name, step in script:
        act(table, name, step)
        roster = table.state.roster
        assert roster.host in roster.seats or not any(s.online for s in roster.seats.values())
        assert store.decode(store.encode(table.state, table.room.easel)).room == table.state
    table.wait(15 + len(NAMES) * (10 + 30 + 3))
    assert table.phase in {"lobby", "podium"}
    assert table.room.deadline() is None


def sent_to(table, name):
    """All that a socket of theirs gets now, live or on reconnecting. Hints' letters are blotted."""
    seat, view = table.seats[name], table.view(name)
    if view.game and view.game.turn.tiles:
        view.game.turn.tiles = [
            tile and ("?" if tile.isalpha() else tile) for tile in view.game.turn.tiles
        ]
    live = [
        effect.line if isinstance(effect, Said) else protocol.ink(effect)
        for effect in (*table.room.effects, *table.room.easel.effects)
        if not isinstance(effect, Said) or effect.reaches(seat)
    ]
    ink = [table.room.easel.entries(canvas) for canvas in view.canvases]
    return protocol.encode([view, live, table.state.chat.read_by(seat), ink])


@settings(max_examples=200)
@given(scripts(*NEITHER_RIGHT_NOR_CLOSE), st.integers(0, 9))
def test_what_a_guesser_is_sent_does_not_depend_on_the_word(script, seed):
    worlds = [
        GuessTable(*NAMES[:4], words=easy(*words), seed=seed).start()
        for words in (("polar bear", "t-rex", "fox"), ("magic wand", "x-ray", "jam"))
    ]
    one, other = worlds
    have_drawn = set()
    for name, step in script:
        for table in worlds:
            act(table, name, step)
        if one.state.game is None or any(s.line.kind == "word_was" for s in one.state.chat.history):
            break  # The word has been revealed.
        have_drawn.add(one.drawer)
        for guesser in one.seats.keys() - have_drawn:
            assert sent_to(one, guesser) == sent_to(other, guesser)

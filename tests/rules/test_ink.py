import msgspec
import pytest

from gallery.drawing.marks import Clear, Entry, Redo, Stroke, Undo
from games.rules.canvases import PenDown, PenMove, PenUp, Put

from .table import GuessTable, refused

BLACK = "#000000"


@pytest.fixture
def table():
    return GuessTable("ann", "bob").start().choose()


@pytest.fixture
def canvas(table):
    return table.turn("ann").canvas


def entries(table, canvas):
    return msgspec.json.decode(
        msgspec.json.encode(table.room.canvases.entries(canvas)), type=list[Entry]
    )


def test_a_stroke_joins_the_log_at_pen_up_with_the_servers_times(table, canvas):
    table.wait(1)
    table.draw("ann", PenDown(canvas, BLACK, 6, [1, 2]))
    table.draw("ann", PenMove([3, 4, 5, 6]))
    assert entries(table, canvas) == []
    table.wait(2)
    table.draw("ann", PenUp())
    assert entries(table, canvas) == [Entry(1, 1000, 3000, Stroke(BLACK, 6, [1, 2, 3, 4, 5, 6]))]


def test_only_the_drawer_draws_and_only_on_this_turns_canvas(table, canvas):
    table.draw("ann", PenDown(canvas, BLACK, 6, [1, 2]))
    for name, command in [
        ("bob", PenDown(canvas, BLACK, 6, [1, 2])),
        ("bob", Put(canvas, Clear())),
        ("ann", Put(canvas + 1, Clear())),
    ]:
        with refused("not_your_turn"):
            table.draw(name, command)
    for command in (PenMove([1, 2]), PenUp()):
        with refused("no_stroke"):
            table.draw("bob", command)


def test_the_end_of_the_turn_keeps_a_stroke_as_far_as_it_got(table, canvas):
    table.draw("ann", PenDown(canvas, BLACK, 6, [1, 2]))
    table.wait(80)
    with refused("no_stroke"):
        table.draw("ann", PenMove([3, 4]))
    with refused("not_your_turn"):
        table.draw("ann", Put(canvas, Clear()))
    assert entries(table, canvas)[0].mark.points == [1, 2]


def test_two_tabs_do_not_mix_their_strokes(table, canvas):
    for command in (lambda n: PenDown(canvas, BLACK, 6, [n, n]), lambda n: PenMove([n, 0])):
        for pen in (7, 8):
            table.draw("ann", command(pen), pen)
    table.wait(80)
    assert [entry.mark.points for entry in entries(table, canvas)] == [[7, 7, 7, 0], [8, 8, 8, 0]]


def test_undo_and_redo_need_something_to_act_on(table, canvas):
    for mark in (Clear(), Undo(), Redo(), Undo(), Clear()):
        table.draw("ann", Put(canvas, mark))
    with refused("nothing_to_undo"):
        table.draw("ann", Put(canvas, Redo()))
    table.draw("ann", Put(canvas, Undo()))
    with refused("nothing_to_undo"):
        table.draw("ann", Put(canvas, Undo()))


def test_a_page_takes_500_000_points_and_not_one_more(table, canvas):
    for _ in range(99):
        table.draw("ann", Put(canvas, Stroke(BLACK, 6, [1, 2] * 5000)))
    table.draw("ann", Put(canvas, Stroke(BLACK, 6, [1, 2] * 4998)))
    table.draw("ann", PenDown(canvas, BLACK, 6, [1, 2]))
    table.draw("ann", PenMove([3, 4]))
    with refused("page_full"):
        table.draw("ann", PenMove([5, 6]))
    assert table.room.canvases.drawings[canvas].points == 500_000
    table.draw("ann", Put(canvas, Undo()))

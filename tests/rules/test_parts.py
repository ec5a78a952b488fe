"""What a game can be made of, shown by one that gives each player a single black line."""

import pytest
from msgspec import Struct

from gallery.drawing.marks import Clear, Fill, Stroke, Undo
from games.room.commands import Leave, Pause, Rematch, Skip
from games.rules.activity import Finale, Game
from games.rules.base import Reason, require
from games.rules.canvases import PenDown, PenMove, PenUp, Put
from games.rules.phases import Ballot, Turn
from games.rules.tools import Tools

from .table import Table, refused

BLACK, CANVAS = "#000000", 99


class Applause(Struct):
    winners: list[int]


class Bow(Finale, tag="lines", kw_only=True):
    winners: list[int]

    def public_view(self, ctx):
        return Applause(self.winners)


class Lines(Game, tag="lines", kw_only=True):
    def end_phase(self, ctx):
        players = ctx.roster.present_players()
        if isinstance(self.phase, Ballot):
            self.over = True
        elif waiting := [seat for seat in players if seat > self.phase.actor]:
            self.enter(Turn(actor=waiting[0], length=10_000), ctx)
        else:
            self.enter(Ballot(candidates={seat: seat for seat in players}, length=20_000), ctx)

    def public_canvases(self, ctx):
        return [CANVAS]

    def drawable(self, seat, ctx):
        one_pen = Tools(brushes=("pen",), colors=(BLACK,), undo=False, clear=False)
        return {CANVAS: one_pen} if getattr(self.phase, "actor", None) == seat.id else {}

    def check_mark(self, seat, canvas, mark, ctx):
        require(mark.points[0] < 800, Reason.NOT_NOW)

    def on_mark(self, author, canvas, mark, ctx):
        self.end_phase(ctx)
        return True

    def on_end(self, ctx):
        return Bow(winners=self.phase.winners())


@pytest.fixture
def table():
    table = Table("ann", "bob", "cy")
    table.state.game = Lines(phase=Turn(actor=1, length=10_000))
    table.join("ann")
    return table


@pytest.mark.parametrize(
    ("mark", "reason"),
    [
        (Stroke("#ff0000", 6, [1, 1]), "tool_not_allowed"),
        (Stroke("#ffffff", 6, [1, 1]), "tool_not_allowed"),
        (Fill(BLACK, [[1, 1, 2, 2, 3, 1]]), "tool_not_allowed"),
        (Undo(), "tool_not_allowed"),
        (Clear(), "tool_not_allowed"),
        (Stroke(BLACK, 6, [900, 1]), "not_now"),
    ],
)
def test_a_game_limits_the_tools_and_may_refuse_a_mark(table, mark, reason):
    with refused(reason):
        table.draw("ann", Put(CANVAS, mark))


def test_a_turn_can_end_with_its_one_stroke(table):
    for command in (PenDown(CANVAS, BLACK, 6, [1, 1]), PenMove([2, 2])):
        table.draw("ann", command)
    assert table.view(None).awaited == [1]
    table.draw("ann", PenUp())
    assert table.view(None).awaited == [2]


def test_a_second_stroke_from_the_same_pen_or_another_tab_is_too_late(table):
    table.draw("ann", PenDown(CANVAS, BLACK, 6, [1, 1]))
    with refused("not_your_turn"):
        table.draw("ann", PenDown(CANVAS, BLACK, 6, [2, 2]))
    table.draw("bob", PenDown(CANVAS, BLACK, 6, [3, 3]), pen=7)
    with refused("not_your_turn"):
        table.draw("bob", PenDown(CANVAS, BLACK, 6, [4, 4]), pen=8)
    assert (table.view(None).awaited, table.room.canvases.open_strokes) == ([3], {})
    assert len(table.room.canvases.entries(CANVAS)) == 2


def test_a_stroke_that_a_pause_ends_counts_and_one_that_outlasts_its_turn_ends_no_other(table):
    table.draw("ann", PenDown(CANVAS, BLACK, 6, [1, 1]))
    for paused in (True, False):
        table.do("ann", Pause(paused))
    table.draw("bob", PenDown(CANVAS, BLACK, 6, [2, 2]))
    table.wait(10)
    assert (table.view(None).awaited, len(table.room.canvases.entries(CANVAS))) == ([3], 2)


def test_nobody_stalls_it_and_it_ends_without_scores_in_a_finale_of_its_own(table):
    table.wait(10)
    table.order("ann", Skip)
    table.do("cy", Leave())
    table.state.game.phase.vote(1, 2)
    assert (table.view(None).awaited, table.seconds_left()) == ([2], 20)
    table.wait(20)
    view = table.view("bob")
    assert (view.stage, view.game, view.result) == ("podium", Applause([2]), None)
    table.order("ann", Rematch)
    assert table.state.stage == "lobby"

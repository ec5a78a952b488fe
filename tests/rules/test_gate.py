"""Mute, a taken pen, the word filter and bans hold for everything that a player can show."""

import pytest

from accounts.blocklist import Blocklist
from gallery.drawing.marks import Clear, Remove, Stroke, Undo
from games.modes.blanks.commands import Laid, PlayCards
from games.room.commands import EndGame, Leave, LiftBan, Pause, Rename, Report, SetOptions, SetTeam
from games.room.records import ScoreRecord, WallRemoval
from games.rules.canvases import Put
from games.rules.doodling import SaveCopy
from games.rules.options import Options
from games.rules.roster import Visitor

from .table import GuessTable, refused
from .test_blanks import CardTable
from .test_hosting import crowd

DOT = Stroke("#000000", 6, [1, 2])


def names(table):
    return [seat.name for seat in table.view(None).seats]


def rename(table, player, name):
    table.room.reintroduce(Visitor(player, name, 0))


@pytest.fixture
def drawing():
    return GuessTable("ann", "bob", "cy").start().choose()


class TestNames:
    def test_a_muted_players_new_name_waits_until_they_are_unmuted(self):
        table = GuessTable("ann", "bob")
        table.moderate("bob", "mute")
        rename(table, "bob", "rude")
        table.room.join(Visitor("bob", "rude", 0))
        assert names(table) == ["ann", "bob"]
        table.moderate("bob", "unmute")
        assert names(table) == ["ann", "rude"]

    def test_the_drawer_cannot_take_the_word_as_a_name(self, drawing):
        rename(drawing, "ann", "elephant")
        assert (drawing.heard("ann"), drawing.heard("bob")) == ([("name_waits", "")], [])
        drawing.do("ann", SetOptions(Options()))
        drawing.room.join(Visitor("ann", "elephant", 0))
        for seat in (1, 2):
            with refused("gives_away"):
                drawing.do("ann", Rename(seat, "An elephant"))
        assert names(drawing) == ["ann", "bob", "cy"]

    def test_nor_by_leaving_and_coming_back(self, drawing):
        drawing.say("bob", "elephant")
        drawing.do("bob", Leave())
        drawing.room.join(Visitor("bob", "elephant", 0))
        assert "elephant" not in names(drawing)

    @pytest.mark.parametrize("name", ["", " ", "\u200b", "\u3164\u2800", "\u202e\u2060"])
    def test_the_host_cannot_give_an_invisible_name(self, name):
        with refused("name_blank"):
            GuessTable("ann", "bob").do("ann", Rename(2, name))

    def test_the_filter_holds_for_names(self):
        table = GuessTable("ann", "bob")
        table.room.library.blocklist = Blocklist(["darn"])
        with refused("blocked_word"):
            table.do("ann", Rename(2, "Darn"))
        rename(table, "bob", "darn bob")
        assert names(table) == ["ann", "#2"]


class TestCardsAndTitles:
    @pytest.fixture
    def wild(self):
        """A table, and a wild card in Bob's hand."""
        tables = (CardTable("ann", "bob", "cy", wild_cards=True, seed=n) for n in range(99))
        return next((t, card) for t in tables for card in t.hand("bob") if not card.text)

    def test_a_muted_player_writes_no_wild_card_but_plays_printed_ones(self, wild):
        table, card = wild
        table.moderate("bob", "mute")
        with refused("muted"):
            table.order("bob", PlayCards, [Laid(card.id, "rude")])
        table.order("bob", PlayCards, [Laid(next(c.id for c in table.hand("bob") if c.text))])

    def test_the_filter_holds_for_wild_cards(self, wild):
        table, card = wild
        table.room.library.blocklist = Blocklist(["darn"])
        with refused("blocked_word"):
            table.order("bob", PlayCards, [Laid(card.id, "darn it")])

    @pytest.mark.parametrize(("text", "action"), [("rude", "mute"), ("", "take_pen")])
    def test_a_card_that_was_handed_in_just_before_goes_back(self, wild, text, action):
        table, card = wild
        table.draw("bob", Put(card.canvas, DOT))
        table.order("bob", PlayCards, [Laid(card.id, text)])
        table.moderate("bob", action)
        with refused("muted" if text else "no_pen"):
            table.order("bob", PlayCards, [Laid(card.id, text)])
        assert (table.own("bob").played, len(table.hand("bob"))) == ([], 7)

    @pytest.mark.parametrize("text", ["", "\u200b"])
    def test_a_cleared_wild_card_is_blank(self, wild, text):
        table, card = wild
        for mark in (DOT, Clear()):
            table.draw("bob", Put(card.canvas, mark))
        with refused("page_blank"):
            table.order("bob", PlayCards, [Laid(card.id, text)])

    def test_a_muted_players_copy_has_no_title_of_theirs(self):
        table = GuessTable("ann", "bob")
        table.draw("ann", Put(table.state.doodle.canvas, DOT))
        table.moderate("bob", "mute")
        table.do("bob", SaveCopy("rude"))
        assert [record.title for record in table.room.unsaved] == [""]


def test_somebody_without_a_pen_draws_in_no_game(drawing):
    drawing.moderate("bob", "take_pen")
    drawing.wait(83)
    assert drawing.drawer == "cy"
    canvas = drawing.choose().turn("cy").canvas
    drawing.moderate("cy", "take_pen")
    with refused("no_pen"):
        drawing.draw("cy", Put(canvas, DOT))
    assert drawing.phase == "reveal"


def test_unseen_lines_cost_nobody_anything():
    table = GuessTable("ann", "bob", "cy")
    table.do("ann", SetOptions(Options(listed=True)))
    table.say("bob", "something rude")
    before = table.sight("cy").history()
    table.moderate("bob", "mute")
    for n in range(300):
        table.say("bob", f"spam {n}")
    assert table.sight("cy").history() == before
    assert len(table.state.chat.history) == len(before) + 15
    table.do("cy", Report(2))
    assert table.room.unsaved[0].evidence == ["something rude"]


def test_neither_coming_and_going_nor_unseen_lines_push_out_evidence(drawing):
    drawing.do("ann", SetOptions(Options(listed=True)))
    for text in ("rude to all", "elephant", "rude to the drawer"):
        drawing.say("bob", text)
    drawing.moderate("bob", "mute")
    for _ in range(150):
        drawing.say("bob", "spam")
        drawing.do("bob", Leave())
        drawing.join("bob")
    drawing.do("bob", Leave())
    drawing.do("ann", Report(2))
    assert drawing.room.unsaved[-1].evidence == ["rude to all", "rude to the drawer"]


def test_the_history_of_a_chatty_class_does_not_grow_with_its_size():
    table = crowd(50).start().choose()
    for text in ("elephant", *["haha, that was easy"] * 10):
        for n in range(1, 49):
            table.say(f"p{n}", text)
    assert len(table.sight("p1").history()) == 120


def test_in_a_pause_every_guess_gets_the_same_reply(drawing):
    drawing.do("ann", Pause(True))
    for text in ("chair", "elephnt", "elephant"):
        drawing.say("bob", text)
        assert (drawing.heard("bob"), drawing.heard("cy")) == ([("in_pause", text)], [])


class TestBans:
    @pytest.fixture
    def match(self):
        """Bob and Dee are a team. It leads only if Dee's 0 does not count."""
        table = GuessTable("ann", "bob", "cy", "dee")
        table.do("ann", SetOptions(Options(teams=2)))
        for seat, team in {1: 1, 2: 2, 3: 1, 4: 2}.items():
            table.do("ann", SetTeam(seat, team))
        table.draw("dee", Put(table.state.doodle.canvas, DOT))
        table.start().choose()
        table.say("dee", "something rude")
        for name in ("bob", "cy"):
            table.say(name, "elephant")
        return table

    @pytest.mark.parametrize("when", ["in the game", "on the podium"])
    def test_a_banned_player_is_gone_from_everything(self, match, when):
        steps = [lambda: match.moderate("dee", "ban"), lambda: match.do("ann", EndGame())]
        for step in steps if when == "in the game" else reversed(steps):
            step()
        result = match.view("bob").result
        assert [(team.team, team.score) for team in result.teams] == [(2, 1000), (1, 600)]
        assert "dee" not in repr([match.view("bob"), match.sight("bob").history()])
        assert not match.room.canvases.shows_ink(match.state.doodle.canvas)
        unsaved = match.room.unsaved
        scores = [record for record in unsaved if isinstance(record, ScoreRecord)][-1]
        assert {each.name: each.won for each in scores.people} == {
            "ann": False,
            "bob": True,
            "cy": False,
        }
        assert [each.player for each in unsaved if isinstance(each, WallRemoval)] == ["dee"]

    def test_only_the_host_sees_who_is_banned_and_can_lift_it(self, match):
        match.moderate("dee", "ban")
        assert [person.name for person in match.view("ann").banned] == ["dee"]
        with refused("not_host"):
            match.do("bob", LiftBan(4))
        match.do("ann", LiftBan(4))
        match.join("dee")
        assert (match.view("ann").banned, match.seat("dee").name) == ([], "dee")

    def test_a_banned_players_card_leaves_the_table(self):
        table = CardTable("ann", "bob", "cy", "dee")
        table.play("bob", "cy", "dee")
        table.turn_all_up()
        theirs = table.play_id("dee")
        table.moderate("dee", "ban")
        assert theirs not in [play.id for play in table.laid_out]

    def test_the_host_removes_the_marks_of_somebody_who_has_left(self):
        table = GuessTable("ann", "bob", "cy")
        page = table.state.doodle.canvas
        table.draw("bob", Put(page, DOT))
        table.do("bob", Leave())
        assert table.view("cy").departed == []
        (bob,) = table.view("ann").departed
        table.draw("ann", Put(page, Remove(bob.seat)))
        assert (table.room.canvases.shows_ink(page), table.view("ann").departed) == (False, [])

    def test_leaving_escapes_no_ban(self):
        table = GuessTable("ann", "bob")
        table.say("bob", "something rude")
        table.do("bob", Leave())
        (bob,) = table.view("ann").departed
        table.moderate(bob.name, "ban", "ban")
        assert [line.kind for line in table.sight("ann").history()] == ["joined", "someone_banned"]
        with refused("banned"):
            table.join("bob")

    def test_undoing_a_clear_brings_back_no_banned_marks(self):
        table = GuessTable("ann", "bob", "cy")
        for name, mark in (("cy", DOT), ("bob", DOT), ("ann", Clear())):
            table.draw(name, Put(0, mark))
        table.moderate("bob", "ban")
        table.draw("ann", Put(0, Undo()))
        assert table.room.canvases.drawings[0].snapshot().authors == {3}

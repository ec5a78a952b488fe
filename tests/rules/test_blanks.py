import contextlib
import re
from collections import Counter

import pytest
from games.rules.easel import Put
from games.rules.modes.blanks.barrier import Motion
from games.rules.modes.blanks.commands import (
    Flip,
    Laid,
    MoveOn,
    Pick,
    PlayCards,
    Seen,
    SwapHand,
    TakeBack,
)
from games.rules.modes.blanks.game import BlanksSettings
from games.rules.view import SCREEN
from hypothesis import given, settings
from hypothesis import strategies as st

from gallery.drawing.marks import Stroke
from games import protocol, store
from games.packs import builtin
from games.rules.base import Refusal
from games.rules.cards import Pack, Prompt
from games.rules.commands import EndGame, Leave, Moderate, Rematch, SetRole, Skip

from .table import Table, refused


class CardTable(Table):
    def __init__(self, *names, picks=(1, 1, 1), answers=60, seed=0, **rules):
        prompts = [Prompt(f"prompt {n}" + " _" * pick, pick) for n, pick in enumerate(picks)]
        pack = Pack("test", prompts, [f"<{n}>" for n in range(answers)])
        super().__init__(*names, packs={"test": pack}, seed=seed)
        self.start(BlanksSettings(packs=("test",), **rules))
        self.watch()

    @property
    def game(self):
        return self.state.game

    @property
    def judge(self):
        return self.name_of(self.game.judge)

    def cards(self, name):
        return self.view(name).game

    def order(self, name, command, *fields):
        self.do(name, command(self.state.token, *fields))

    def watch(self):
        """Every screen plays whatever animation is due."""
        while self.game and self.game.barrier:
            self.order(self.name_of(min(self.game.barrier.awaited)), Seen)

    def play(self, *names):
        for name in names:
            hand = self.cards(name).hand[: self.game.prompt.pick]
            self.order(
                name, PlayCards, [Laid(card.id, "" if card.text else "wild") for card in hand]
            )
        self.watch()

    def play_id(self, name):
        return self.cards(name).your_play

    def turn_all_up(self):
        while self.game.phase == "revealing":
            if self.judge:
                self.order(
                    self.judge, Flip, next(p.id for p in self.game.table.plays if not p.face_up)
                )
            else:
                self.wait(2.5)
            self.watch()

    def scores(self):
        return {self.name_of(seat): score for seat, score in self.game.scores.items()}


@pytest.fixture
def table():
    return CardTable("ann", "bob", "cy")


def test_the_built_in_packs_are_big_enough_and_well_formed():
    packs = builtin.packs().values()
    prompts = [prompt for pack in packs for prompt in pack.prompts]
    assert set(BlanksSettings().packs) == builtin.packs().keys()
    assert len(set(prompts)) >= 150
    assert len({answer for pack in packs for answer in pack.answers}) >= 600
    assert all(prompt.pick == max(1, prompt.text.count("_")) <= 3 for prompt in prompts)


def test_the_judge_rotates_hands_refill_and_the_first_to_the_goal_wins():
    table, judges = CardTable("ann", "bob", "cy", goal=2), []
    while table.game:
        judges.append(table.judge)
        assert [len(table.cards(name).hand) for name in table.seats] == [7, 7, 7]
        others = [name for name in table.seats if name != table.judge]
        table.play(*others)
        table.turn_all_up()
        table.order(table.judge, Pick, table.play_id(others[0]))
        table.watch()
        table.wait(4)
        table.watch()
    result = table.view("ann").result
    assert judges == ["ann", "bob", "cy"]
    assert (table.state.stage, result.standings[0].name, len(result.highlights)) == (
        "podium",
        "ann",
        3,
    )


def test_cards_are_played_in_order_and_can_be_taken_back_until_all_are_in():
    table = CardTable("ann", "bob", "cy", picks=(2, 2, 2))
    first, second, *_ = table.cards("bob").hand
    for wrong in ([first], [first, first], [first, table.cards("cy").hand[0]]):
        with refused("no_such_choice"):
            table.order("bob", PlayCards, [Laid(card.id) for card in wrong])
    table.order("bob", PlayCards, [Laid(second.id), Laid(first.id)])
    assert table.cards("bob").your_cards == [second, first]
    table.order("bob", TakeBack)
    assert len(table.cards("bob").hand) == 7
    table.play("bob", "cy")
    with refused("not_now"):
        table.order("bob", TakeBack)


def test_only_the_judge_turns_up_and_picks_and_not_before_all_are_up(table):
    with refused("not_now"):
        table.play("ann")
    table.play("bob", "cy")
    play = table.play_id("bob")
    for name, command in [("bob", Flip), ("bob", Pick), ("ann", Pick)]:
        with refused("not_now"):
            table.order(name, command, play)


@pytest.mark.parametrize(
    ("names", "rules", "plays"), [("ab", {}, 2), ("abc", {}, 2), ("abc", {"house_plays": True}, 3)]
)
def test_the_house_plays_with_two_players_or_when_asked(names, rules, plays):
    table = CardTable(*names, **rules)
    table.play(*names[1:])
    assert len(table.cards("a").table) == plays


def test_too_small_a_deck_is_refused_with_the_numbers():
    with refused("deck_too_small") as caught:
        CardTable("ann", "bob", "cy", answers=23)
    assert caught.value.details == {
        "prompts": 3,
        "prompts_needed": 3,
        "answers": 23,
        "answers_needed": 24,
    }


class TestNothingStalls:
    def test_an_idle_player_is_passed_over(self, table):
        table.play("bob")
        table.wait(120)
        assert (table.game.phase, len(table.game.table.plays)) == ("revealing", 1)

    def test_in_an_untimed_game_the_judge_moves_on(self):
        table = CardTable("ann", "bob", "cy", play_seconds=0)
        table.play("bob")
        table.wait(3600)
        table.order("ann", MoveOn)
        assert table.game.phase == "revealing"

    def test_with_no_judge_whoever_has_played_moves_on_once_half_are_in(self):
        table = CardTable("ann", "bob", "cy", play_seconds=0, voting=True)
        table.play("bob")
        with refused("not_now"):
            table.order("bob", MoveOn)
        table.play("cy")
        table.order("bob", MoveOn)
        assert table.game.phase == "revealing"

    def test_judging_starts_when_the_last_awaited_player_leaves(self, table):
        table.play("bob")
        table.do("cy", Leave())
        assert table.game.phase == "revealing"

    def test_with_no_plays_the_next_round_starts(self, table):
        table.wait(120)
        assert (table.game.round, table.judge) == (2, "bob")

    def test_an_idle_judges_round_is_put_to_a_vote(self, table):
        table.play("bob", "cy")
        table.wait(60)
        assert (table.game.phase, {card.face for card in table.cards("bob").table}) == (
            "voting",
            {"up"},
        )

    def test_if_the_judge_leaves_the_cards_go_back(self, table):
        before = set(map(repr, table.cards("cy").hand))
        table.play("bob", "cy")
        table.do("ann", Leave())
        assert (table.judge, set(map(repr, table.cards("cy").hand))) == ("bob", before)


class TestHouseRules:
    def test_nobody_votes_for_their_own_and_a_tie_shares_the_point(self):
        table = CardTable("ann", "bob", "cy", "dee", voting=True)
        table.play(*table.seats)
        table.turn_all_up()
        with refused("own_play"):
            table.order("ann", Pick, table.play_id("ann"))
        for voter, choice in {"ann": "bob", "bob": "ann", "cy": "ann", "dee": "bob"}.items():
            table.order(voter, Pick, table.play_id(choice))
        assert table.scores() == {"ann": 1, "bob": 1, "cy": 0, "dee": 0}

    def test_a_hand_is_swapped_once_a_game(self, table):
        with refused("not_now"):
            table.order("bob", SwapHand)
        table = CardTable("ann", "bob", swapping=True)
        before = {card.id for card in table.cards("bob").hand}
        table.order("bob", SwapHand)
        assert len({card.id for card in table.cards("bob").hand} - before) == 7
        with refused("not_now"):
            table.order("bob", SwapHand)

    def test_a_drawn_wild_card_is_private_and_then_anonymous(self):
        tables = (CardTable("ann", "bob", wild_cards=True, seed=seed) for seed in range(99))
        table, wild = next(
            (t, card) for t in tables for card in t.cards("bob").hand if not card.text
        )
        with refused("page_blank"):
            table.order("bob", PlayCards, [Laid(wild.id)])
        dot = Put(wild.canvas, Stroke("#000000", 6, [1, 2]))
        with refused("not_your_turn"):
            table.draw("ann", dot)
        table.wait(5)
        table.draw("bob", dot)
        table.order("bob", PlayCards, [Laid(wild.id)])
        table.watch()
        before = set(table.view("ann").canvases)
        table.turn_all_up()
        (shown,) = set(table.view("ann").canvases) - before
        assert wild.canvas not in {shown, *before}
        assert (
            protocol.encode(table.room.easel.entries(shown))
            == '[[0,0,0,["stroke","#000000",6,[1,2]],0]]'
        )
        assert {card.finish for card in table.cards("ann").table} == {"plain", "foil"}

        table.order("ann", Pick, table.play_id("bob"))
        table.do("ann", EndGame())
        table.join("latecomer")
        assert (
            table.view("ann").result.highlights[0].drawings == table.view("ann").canvases == [shown]
        )
        assert table.view("latecomer").canvases == []
        table.do("ann", Rematch(table.state.token))
        assert not table.room.easel.entries(shown)


class TestAnimations:
    @pytest.fixture
    def gathering(self, table):
        table.join("spectator")
        table.play("bob")
        table.order("cy", PlayCards, [Laid(table.cards("cy").hand[0].id)])
        assert table.cards("ann").motion == Motion.GATHER
        return table

    def test_input_is_held_until_all_connected_players_have_seen_it(self, gathering):
        with refused("not_now"):
            gathering.order("ann", Flip, gathering.play_id("bob"))
        gathering.order("ann", Seen)
        gathering.drop("bob")
        assert gathering.cards("ann").motion
        gathering.order("cy", Seen)
        assert not gathering.cards("ann").motion

    def test_a_deadline_releases_it_regardless(self, gathering):
        gathering.wait(3)
        assert (gathering.cards("ann").motion, gathering.seconds_left()) == (0, 60)


NAMES = ["ann", "bob", "cy", "dee"]
STEPS = (
    ["play"] * 4
    + ["flip", "pick"] * 3
    + ["watch"] * 3
    + ["back", "swap", "drop", "leave", "spectate", "seat", "skip", 3, 16, 61]
)


def act(table, name, step, number):
    seat, game = table.seat(name), table.game
    plays = [play.id for play in game.table.plays] or [0]
    if isinstance(step, int):
        table.wait(step)
    elif not (seat and seat.online):
        table.join(name)
    elif step == "play":
        table.play(name)
    elif step in {"flip", "pick"}:
        table.order(
            table.judge or name, Flip if step == "flip" else Pick, plays[number % len(plays)]
        )
    elif step == "watch":
        table.watch()
    elif step == "drop":
        table.drop(name)
    elif step in {"back", "swap"}:
        table.order(name, TakeBack if step == "back" else SwapHand)
    elif step in {"leave", "spectate"}:
        table.do(name, Leave() if step == "leave" else SetRole(play=False))
    else:
        table.do(
            table.host, Moderate(seat.id, "seat") if step == "seat" else Skip(table.state.token)
        )


def check_secrets(table):
    game = table.game
    for viewer in [SCREEN, *table.state.roster.seats]:
        view = table.room.views().of(viewer)
        own = [
            *game.table.hands.get(viewer, []),
            *(c for p in game.table.plays if p.seat == viewer or p.face_up for c in p.cards),
        ]
        assert set(re.findall(r"<\d+>", protocol.encode(view))) <= {c.text for c in own} | {
            a for h in game.highlights for a in h.answers
        }
        assert not view.game.winners or game.phase == "crowned"
        assert all(
            (c.finish, c.text, c.canvas) == (None, "", None)
            for c in view.game.table
            if c.face == "down"
        )

        # Whoever else played what, the view is the same.
        others = [play for play in game.table.plays if play.seat != viewer and play.seat > 0]
        if game.phase not in {"playing", "crowned"} and len(others) > 1:
            others[0].seat, others[1].seat = others[1].seat, others[0].seat
            swapped = table.room.views().of(viewer)
            others[0].seat, others[1].seat = others[1].seat, others[0].seat
            assert swapped == view


@settings(max_examples=150)
@given(
    st.lists(
        st.tuples(st.sampled_from(NAMES), st.sampled_from(STEPS), st.integers(0, 5)),
        min_size=40,
        max_size=150,
    ),
    st.fixed_dictionaries(
        dict.fromkeys(["voting", "wild_cards", "house_plays", "swapping"], st.booleans())
    ),
)
def test_every_card_is_in_one_place_nothing_stalls_and_no_secret_travels(script, rules):
    table = CardTable(*NAMES, picks=(1, 2, 3), answers=31, goal=3, **rules)

    def everywhere():
        cards = table.game.table
        places = [
            cards.pile,
            cards.discards,
            *cards.hands.values(),
            *(play.cards for play in cards.plays),
        ]
        return Counter(card.id for place in places for card in place)

    deck = everywhere()
    assert set(deck.values()) == {1}
    for name, step, number in script:
        with contextlib.suppress(Refusal):
            act(table, name, step, number) if step != "play" or len(
                table.cards(name).hand
            ) > 2 else None
        if not table.game:
            return
        assert everywhere() == deck
        assert table.room.deadline() is not None
        assert store.decode(store.encode(table.state, table.room.easel)).room == table.state
        check_secrets(table)
    round_ = table.game.round
    table.wait(600)
    assert not table.game or table.game.round > round_

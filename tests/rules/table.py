"""A room's rules, with named people around them and a clock that the test winds."""

from collections import defaultdict
from random import Random

import pytest

from games.rules.base import Refusal
from games.rules.chat import Said
from games.rules.commands import Configure, Say, SetReady, Start
from games.rules.easel import Easel
from games.rules.library import Library
from games.rules.modes.guess.game import Choose, GuessSettings
from games.rules.room import Room
from games.rules.roster import Roster, Visitor
from games.rules.state import RoomState
from games.rules.words import Word


def easy(*texts):
    return [Word(text, "easy", "things") for text in texts]


class Table:
    def __init__(self, *names, words=None, packs=None, seed=0):
        words = words or easy("elephant")
        self.room = Room(
            RoomState(Roster(names[0])), Easel(), Library({"en": words}, packs or {}), Random(seed)
        )
        self.seats = {}
        self._heard = defaultdict(list)
        for name in names:
            self.join(name)

    @property
    def state(self):
        return self.room.state

    @property
    def host(self):
        return self.name_of(self.state.roster.host)

    def name_of(self, seat):
        return next((name for name, each in self.seats.items() if each == seat), None)

    def seat(self, name):
        return self.state.roster.seats.get(self.seats[name])

    def join(self, name):
        self.seats[name] = self.room.join(Visitor(name, name, 0))

    def drop(self, *names):
        for name in names:
            self.room.drop(self.seats[name])

    def wait(self, seconds):
        self.room.advance(self.state.now + round(seconds * 1000))

    def do(self, name, command):
        self.room.handle(self.seats[name], command)

    def draw(self, name, command, pen=None):
        self.room.draw(self.seats[name], pen or self.seats[name], command)

    def say(self, name, text):
        self.do(name, Say(text))

    def view(self, name):
        return self.room.views().of(self.seats[name])

    def heard(self, name):
        """The (kind, text) of each line that has reached `name` since this was last asked."""
        for effect in self.room.effects:
            for listener, seat in self.seats.items():
                if isinstance(effect, Said) and effect.reaches(seat):
                    self._heard[listener].append((effect.line.kind, effect.line.text))
        self.room.effects.clear()
        return self._heard.pop(name, [])

    def hush(self):
        self.room.effects.clear()
        self._heard.clear()

    def start(self, settings=None):
        if settings:
            self.do(self.host, Configure(settings))
        for seat in self.state.awaited():
            self.room.handle(seat.id, SetReady(True))
        self.do(self.host, Start(self.state.token))
        return self

    def seconds_left(self):
        timer = self.view(self.host).timer
        return (timer.ends - (timer.held_since or self.state.now)) / 1000


class GuessTable(Table):
    def start(self, **settings):
        return super().start(GuessSettings(**settings))

    @property
    def drawer(self):
        return self.name_of(self.state.game.turn.drawer)

    @property
    def phase(self):
        game = self.state.game
        return game.turn.view(0).phase if game else self.state.stage

    def turn(self, name):
        return self.view(name).game.turn

    def choose(self, choice=0):
        self.do(self.drawer, Choose(self.state.token, choice))
        self.hush()
        return self

    def scores(self):
        return {self.name_of(seat): score for seat, score in self.state.game.scores.items()}


def refused(reason):
    return pytest.raises(Refusal, check=lambda refusal: refusal.reason == reason)

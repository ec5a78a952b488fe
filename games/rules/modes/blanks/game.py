"""A game of Blanks: play, turn up, judge or vote, crown, and deal again."""

from collections import Counter
from enum import StrEnum, auto

from ... import chat
from ...base import CanvasId, Millis, Reason, Refusal, SeatId, require
from ...cards import Prompt
from ...chat import Line, Said
from ...mode import Anonymize, Context, Countdown, Highlight, Keepsake, Mode, Outcome
from ...roster import Seat
from .barrier import LONGEST_WAIT, Barrier, Motion
from .codes import Notice, Objection
from .commands import Flip, Laid, MoveOn, Pick, PlayCards, Seen, SwapHand, TakeBack
from .settings import HouseRules
from .table import HOUSE, Answer, Card, Play, Table
from .view import BlanksView, HandCard, lay_out

JUDGING_TIME: Millis = 60_000
VOTING_TIME: Millis = 45_000
READING_TIME: Millis = 2_500
CROWNED_TIME: Millis = 4_000
_HIGHLIGHTS_KEPT = 40


class Phase(StrEnum):
    PLAYING = auto()
    REVEALING = auto()
    JUDGING = auto()
    VOTING = auto()
    CROWNED = auto()


class BlanksSettings(HouseRules, tag="blanks", frozen=True):
    def new_game(self, ctx: Context) -> "BlanksGame":
        prompts, table = self.deck(ctx)
        game = BlanksGame(self, prompts, table)
        game.deal(Motion.DEAL, ctx)
        return game


class BlanksGame(Mode, tag="blanks"):
    settings: BlanksSettings
    prompts: list[Prompt]
    table: Table
    round: int = 0
    phase: Phase = Phase.PLAYING
    since: Millis = 0
    barrier: Barrier | None = None
    judge: SeatId | None = None
    last_judge: SeatId = 0
    votes: dict[SeatId, int] = {}
    winners: dict[int, SeatId] = {}
    have_swapped: set[SeatId] = set()

    @property
    def prompt(self) -> Prompt:
        return self.prompts[(self.round - 1) % len(self.prompts)]

    # What players do

    def handle(self, seat: Seat, command: object, ctx: Context) -> Outcome:
        if isinstance(command, Seen):
            if not (self.barrier and seat.id in self.barrier.awaited):
                raise Refusal(Reason.STALE)
            self.barrier.awaited.remove(seat.id)
            return []
        require(seat.id in self.table.hands, Reason.NOT_A_PLAYER)
        require(self.barrier is None, Reason.NOT_NOW)
        judging, play = seat.id == self.judge, self.table.play_of(seat.id)
        match self.phase, command:
            case Phase.PLAYING, PlayCards(cards=cards) if not judging and not play:
                self._play(seat.id, cards, ctx)
            case Phase.PLAYING, TakeBack() if play:
                self.table.take_back(play)
            case Phase.PLAYING, SwapHand() if self._may_swap(seat.id):
                self.table.swap_hand(seat.id, ctx)
                self.have_swapped.add(seat.id)
            case Phase.PLAYING, MoveOn() if self._may_move_on(seat.id):
                return self._gather(ctx)
            case Phase.REVEALING, Flip(play=chosen) if judging:
                require(not self._on_table(chosen).face_up, Reason.STALE)
                self._flip(self._on_table(chosen), ctx)
            case Phase.JUDGING, Pick(play=chosen) if judging:
                return self._crown([self._on_table(chosen)], ctx)
            case Phase.VOTING, Pick(play=chosen):
                require(self._on_table(chosen) is not play, Objection.OWN_PLAY)
                self.votes[seat.id] = chosen
            case _:
                raise Refusal(Reason.NOT_NOW)
        return []

    def _play(self, seat: SeatId, laid: list[Laid], ctx: Context) -> None:
        hand = {card.id: card for card in self.table.hands[seat]}
        ids = {each.card for each in laid}
        require(
            len(ids) == len(laid) == self.prompt.pick and ids <= hand.keys(), Reason.NO_SUCH_CHOICE
        )
        answers = [_answer(hand[each.card], each.text, ctx) for each in laid]
        self.table.plays.append(Play(seat, [hand.pop(each.card) for each in laid], answers))
        self.table.hands[seat] = list(hand.values())

    def _on_table(self, play_id: int) -> Play:
        for play in self.table.plays:
            if play.id == play_id:
                return play
        raise Refusal(Reason.NO_SUCH_CHOICE)

    def _may_move_on(self, seat: SeatId) -> bool:
        """The judge may be the idle one, or there may be none. So half the table will do."""
        table = self.table
        if self.phase is not Phase.PLAYING or self._time() or not table.plays:
            return False
        half_are_in = 2 * len(table.plays) >= len(table.hands) - (self.judge is not None)
        return seat == self.judge or (half_are_in and table.play_of(seat) is not None)

    def _may_swap(self, seat: SeatId) -> bool:
        return (
            self.settings.swapping
            and self.phase is Phase.PLAYING
            and seat in self.table.hands.keys() - self.have_swapped
            and not self.table.play_of(seat)
        )

    # What happens by itself

    def follow_roster(self, ctx: Context) -> Outcome:
        table, present = self.table, set(ctx.roster.present_players())
        self._follow_seats(ctx)
        if self.judge is not None and self.judge not in present and self.phase is not Phase.CROWNED:
            for play in list(table.plays):
                table.take_back(play)
            self.deal(Motion.SWEEP | Motion.DEAL, ctx)
            return [Said(Line(Notice.JUDGE_GONE))]
        if self.barrier:
            self.barrier.awaited &= {seat.id for seat in ctx.roster.online_players()}
            if self.barrier.awaited:
                return []
            self.barrier, self.since = None, ctx.now
        if self.phase is Phase.PLAYING and all(map(table.play_of, present - {self.judge})):
            return self._gather(ctx)
        if self.phase is Phase.VOTING:
            voters = {seat for seat in present if any(play.seat != seat for play in table.plays)}
            if voters <= self.votes.keys():
                return self._count_votes(ctx)
        return []

    def _follow_seats(self, ctx: Context) -> None:
        table, seated = self.table, {seat.id for seat in ctx.roster.players()}
        for seat in table.hands.keys() - seated:
            if self.phase is Phase.PLAYING and (play := table.play_of(seat)):
                table.take_back(play)
            table.discards += table.hands.pop(seat)
        for seat in sorted(seated - table.hands.keys()):
            table.fill_hand(seat, ctx)
            self.scores.setdefault(seat, 0)

    def _time(self) -> Millis:
        """How long this phase lasts, or 0 for as long as it takes."""
        match self.phase:
            case Phase.PLAYING:
                return self.settings.play_seconds * 1000
            case Phase.REVEALING if self.judge is None:
                return READING_TIME
            case Phase.REVEALING | Phase.JUDGING:
                return JUDGING_TIME
            case Phase.VOTING:
                return VOTING_TIME
            case Phase.CROWNED:
                return CROWNED_TIME

    def deadline(self) -> Millis | None:
        if self.barrier:
            return self.barrier.deadline
        return self.since + self._time() if self._time() else None

    def countdown(self) -> Countdown | None:
        if self.barrier or not self._time():
            return None
        return Countdown(self.since + self._time(), self._time())

    def expire(self, ctx: Context) -> Outcome:
        if self.barrier:
            self.barrier.awaited.clear()
            return []
        match self.phase:
            case Phase.PLAYING:
                return self._gather(ctx)
            case Phase.REVEALING if self.judge is None:
                self._flip(next(play for play in self.table.plays if not play.face_up), ctx)
            case Phase.REVEALING | Phase.JUDGING:
                for play in self.table.plays:
                    play.face_up = True
                self.judge = None
                self._enter(Phase.VOTING, Motion.FLIP, ctx)
                return [Said(Line(Notice.JUDGE_IDLE))]
            case Phase.VOTING:
                return self._count_votes(ctx)
            case Phase.CROWNED if self.is_decided():
                self.over = True
            case Phase.CROWNED:
                self.deal(Motion.SWEEP | Motion.DEAL, ctx)
        return []

    def is_decided(self) -> bool:
        return 0 < self.settings.goal <= max(self.scores.values())

    def skip(self, ctx: Context) -> Outcome:
        self.barrier = None
        return self.expire(ctx)

    # From phase to phase

    def _enter(self, phase: Phase, motion: Motion, ctx: Context) -> None:
        watching = {seat.id for seat in ctx.roster.online_players()}
        self.barrier = Barrier(int(motion), watching, ctx.now + LONGEST_WAIT)
        self.phase, self.token = phase, ctx.new_id()

    def deal(self, motion: Motion, ctx: Context) -> None:
        self.table.sweep()
        self._follow_seats(ctx)
        for seat in self.table.hands:
            self.table.fill_hand(seat, ctx)
        if self.round % len(self.prompts) == 0:
            ctx.rng.shuffle(self.prompts)
        self.round, self.votes, self.winners, self.judge = self.round + 1, {}, {}, None
        if not self.settings.voting:
            present = sorted(ctx.roster.present_players())
            following = [seat for seat in present if seat > self.last_judge]
            self.judge = self.last_judge = (following or present)[0]
        self._enter(Phase.PLAYING, motion, ctx)

    def _gather(self, ctx: Context) -> Outcome:
        table = self.table
        if not table.plays:
            self.deal(Motion.SWEEP | Motion.DEAL, ctx)
            return [Said(Line(Notice.NO_PLAYS))]
        if self.settings.house_plays or len(ctx.roster.present_players()) == 2:
            table.play_for_house(self.prompt.pick, ctx)
        # Sorted first, so that not even the order of playing goes into the shuffle.
        table.plays.sort(key=lambda play: play.cards[0].id)
        ctx.rng.shuffle(table.plays)
        copies: Outcome = []
        for play in table.plays:
            play.id = ctx.new_id()
        for answer in (answer for play in table.plays for answer in play.answers):
            if answer.canvas is not None:
                copies.append(Anonymize(answer.canvas, copy := ctx.new_id()))
                answer.canvas = copy
        self._enter(Phase.REVEALING, Motion.GATHER, ctx)
        return copies

    def _flip(self, play: Play, ctx: Context) -> None:
        play.face_up = True
        last = Phase.VOTING if self.judge is None else Phase.JUDGING
        all_up = all(each.face_up for each in self.table.plays)
        self._enter(last if all_up else Phase.REVEALING, Motion.FLIP, ctx)

    def _count_votes(self, ctx: Context) -> Outcome:
        tally = Counter(self.votes.values())
        most = max(tally.values(), default=None)
        return self._crown([play for play in self.table.plays if tally[play.id] == most], ctx)

    def _crown(self, plays: list[Play], ctx: Context) -> Outcome:
        self.winners = {play.id: play.seat for play in plays}
        outcome: Outcome = []
        for play in plays:
            winner = ctx.roster.known().get(play.seat)
            texts, drawings = [a.text for a in play.answers], [a.canvas for a in play.answers]
            name = winner.name if winner else ""
            self.highlights.append(Highlight(self.prompt.text, texts, name, drawings))
            if play.seat != HOUSE:
                self.scores[play.seat] += 1
                title = self.prompt.text.replace("_", "…")
                drawn = (
                    c.canvas for c, a in zip(play.cards, play.answers, strict=True) if a.canvas
                )
                outcome += [Keepsake(canvas, play.seat, title) for canvas in drawn if canvas]
        del self.highlights[:-_HIGHLIGHTS_KEPT]
        self._enter(Phase.CROWNED, Motion.CROWN, ctx)
        return outcome

    # Who sees what

    def may_draw(self, seat: SeatId, canvas: CanvasId) -> bool:
        hand = self.table.hands.get(seat, [])
        return self.phase is Phase.PLAYING and any(card.canvas == canvas for card in hand)

    def canvases(self, viewer: SeatId | None) -> list[CanvasId]:
        table = self.table
        held = [*table.hands.items(), *((play.seat, play.cards) for play in table.plays)]
        own = (card.canvas for seat, cards in held if viewer in {seat, None} for card in cards)
        shown = (a.canvas for p in table.plays if p.face_up or viewer is None for a in p.answers)
        return [canvas for canvas in (*own, *shown) if canvas is not None]

    def view(self, viewer: SeatId) -> BlanksView:
        table, own = self.table, self.table.play_of(viewer)
        playing = self.phase is Phase.PLAYING
        return BlanksView(
            round=self.round,
            phase=self.phase,
            motion=self.barrier.motion if self.barrier else 0,
            judge=self.judge,
            prompt=self.prompt,
            hand=[HandCard.of(card) for card in table.hands.get(viewer, [])],
            may_move_on=self._may_move_on(viewer),
            may_swap=self._may_swap(viewer),
            done=sorted([play.seat for play in table.plays] if playing else self.votes),
            table=[] if playing else lay_out(table.plays),
            your_cards=[
                HandCard(card.id, answer.text, card.canvas)
                for card, answer in (zip(own.cards, own.answers, strict=True) if own else ())
            ],
            your_play=own.id if own and not playing else None,
            your_vote=self.votes.get(viewer),
            winners=self.winners,
        )


def _answer(card: Card, typed: str, ctx: Context) -> Answer:
    if card.text:
        return Answer(card.text)
    if text := chat.clean(typed):
        require(not ctx.library.blocklist.blocks(text), Reason.BLOCKED_WORD)
        return Answer(text)
    require(card.canvas is not None and ctx.has_ink(card.canvas), Reason.PAGE_BLANK)
    return Answer(canvas=card.canvas)

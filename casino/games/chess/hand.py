"""One hand: three cards with a round of betting each, then the board."""

import math

from attrs import frozen

from casino.games.chess import events
from casino.games.chess.advice import ask_for_move, ask_for_placing
from casino.games.chess.board import Board, Piece
from casino.games.chess.commands import DealersChoice, Jump, MovePiece, Pass, Place, offer_move
from casino.games.chess.drawing import Diagram
from casino.games.chess.options import ChessOptions
from casino.games.chess.pieces import KINDS, WILD, a_piece, at_its_best, how_it_moves
from casino.games.chess.referee import find_move
from casino.games.chess.squares import CENTRE, FALLING
from casino.kit.betting.commands import BettingCommand
from casino.kit.betting.hand import BettingHand
from casino.kit.betting.round import Limits
from casino.kit.cards import DECK, card_names, card_pictures
from casino.kit.events import Voice
from casino.kit.hand import Deal, View
from casino.kit.offers import Offer
from casino.text.blocks import preface
from casino.text.refusal import Refusal
from casino.text.styled import Part, Text, joined, lines
from casino.text.syntax import Command
from casino.text.words import series

CHOICE, PLACING, MOVING = "dealer's choice", "placing", "moving"
CARD_STAGES = ("first card", "second card", "third card")
_NOTICE_BEATS = 2


@frozen
class ChessCarry:
    dealer: int = -1  # the seat that dealt last


class ChessHand(BettingHand[ChessOptions, ChessCarry]):
    def __init__(self, deal: Deal[ChessOptions, ChessCarry]) -> None:
        super().__init__(deal)
        self.dealer = deal.left_of(deal.carry.dealer)[0]
        self.carry = ChessCarry(self.dealer.seat)
        self.live = [player.name for player in deal.left_of(self.dealer.seat)]
        self.variant = self.options.variant()
        self.stock = deal.chance.shuffle(DECK)
        self.cards: dict[str, tuple[str, ...]] = dict.fromkeys(self.live, ())
        self.community: tuple[str, ...] = ()
        self.board = Board()
        self.players: tuple[str, ...] = ()  # who came to the board, in playing order
        self.unplaced: dict[str, list[str]] = {}
        self.queue: list[str] = []  # the turns still to come in the placing, or in this round
        self.out: dict[str, int] = {}  # higher for those who lasted longer; equal for those who fell together
        self.last_move: tuple[str, ...] = ()

    @property
    def at_the_board(self) -> bool:
        return bool(self.players)

    def standing(self) -> list[str]:
        """Those who have pieces, on the board or yet to place."""
        return [name for name in self.live if name not in self.out]

    def pieces_for(self, cards: tuple[str, ...]) -> list[str]:
        return [self.variant.piece_for(card) for card in cards]

    # Dealing and betting.

    def begin(self) -> None:
        usual = self.variant
        for choice in self.dealer.choices if self.options.dealers_choice else ():
            assert isinstance(choice, DealersChoice)
            self.variant = choice.apply(self.variant)
        chosen = (self.variant.deal, self.variant.pieces()) != (usual.deal, usual.pieces())
        self.tell(events.Announced(self.dealer.name, self.variant, chosen))
        if chosen:
            self.stage = CHOICE
            self.pause_for(_NOTICE_BEATS, self._ante)
        else:
            self._ante()

    def _ante(self) -> None:
        self.take_antes(self.deal.min_bet)
        self._deal_card(0)

    def _deal_card(self, number: int) -> None:
        self.stage = CARD_STAGES[number]
        last = self.stage == CARD_STAGES[-1]
        self.tell(events.CardsGoRound(self.stage))
        if last and self.variant.deal == "community":
            self.community = self.stock.draw(1)
            self.tell(events.Shared(self.community, *self.pieces_for(self.community)))
        else:
            for name in self.live:
                card = self.stock.draw(1)
                self.cards[name] += card
                if number and self.variant.deal == "stud":
                    self.tell(events.DealtFaceUp(name, card, *self.pieces_for(card)))
                else:
                    self.tell(events.Dealt(card, *self.pieces_for(card)), to=name)
        then = self._set_out_the_board if last else lambda: self._deal_card(number + 1)
        self.start_betting(self.live, Limits(self.deal.min_bet), then)

    def act(self, name: str, command: Command) -> None:
        if name in self.out and not self.over:
            raise Refusal("You have no pieces left in this hand.")
        self.require_live(name)
        if isinstance(command, BettingCommand):
            self.bet(name, command)
            return
        self.require_turn(name)
        match command:
            case Place() if self.stage == PLACING:
                self._place(name, command.piece, command.square)
            case MovePiece() if self.stage == MOVING:
                self._move(name, command)
            case Pass() if self.stage == MOVING:
                self.tell(events.Passed(name))
            case _:
                reasons = {
                    PLACING: "Nothing moves until every piece is down.",
                    MOVING: "Every piece is down.",
                }
                raise self.refuse(name, reasons.get(self.stage, "The board comes out after the betting."))
        del self.queue[0]
        self._carry_on()

    def time_out(self, name: str) -> None:
        if self.stage == PLACING:
            self.act(name, Place(at_its_best(self.unplaced[name][0]), self.board.nearest_the_centre()))
        elif self.stage == MOVING:
            self.act(name, Pass())
        else:
            self.time_out_of_betting(name)

    def withdraw(self, name: str) -> None:
        if self.over or name not in self.live:
            return
        was_playing = self.at_the_board and name not in self.out
        if was_playing:
            self.unplaced[name] = []
            if self.board.squares_of(name):
                self.board = self.board.without(name)
                self.tell(events.PiecesRemoved(name))
        self.drop_out(name)
        if was_playing and not self.over:
            self._carry_on()  # even if another player is due, what they may do has changed

    # The board.

    def _set_out_the_board(self) -> None:
        self.stage, self.players = PLACING, tuple(self.live)
        self.tell(events.BoardSetOut())
        for name in self.players:
            self.unplaced[name] = self.pieces_for(self.cards[name] + self.community)
            self.tell(events.TurnedUp(name, self.cards[name], tuple(self.unplaced[name])))
        self.queue = self.live * len(CARD_STAGES)
        self._carry_on()

    def _place(self, name: str, kind: str, square: str) -> None:
        held = self.unplaced[name]
        if kind not in held and WILD not in held:
            raise Refusal(f"You have no {kind} to place, only {series(map(a_piece, held))}.")
        if there := self.board.pieces.get(square):
            raise Refusal(
                f"{a_piece(there.kind).capitalize()} already stands on {square}. "
                f"The empty square nearest the centre is {self.board.nearest_the_centre()}."
            )
        self.tell(events.Placed(name, kind, square, wild=kind not in held))
        held.remove(kind if kind in held else WILD)
        self.board, self.last_move = self.board.with_piece(square, Piece(kind, name)), (square,)

    def _move(self, name: str, command: MovePiece) -> None:
        move = find_move(self.board, name, command.squares, jump=isinstance(command, Jump))
        pieces = self.board.pieces
        taken = tuple(pieces[square] for square in move.taken)
        self.tell(events.Moved(name, pieces[move.route[0]].kind, move.route, taken, move.jump))
        self.board, self.last_move = self.board.after(move), move.route
        self._count_the_fallen()

    def _count_the_fallen(self) -> None:
        owners = self.board.owners()
        if fallen := tuple(name for name in self.standing() if name not in owners):
            self.out |= dict.fromkeys(fallen, len(self.out))
            self.tell(events.PutOut(fallen))

    def _carry_on(self) -> None:
        standing = self.standing()
        self.queue = [name for name in self.queue if name in standing]
        if len(standing) < 2 or (not self.queue and self.board.ring == CENTRE):
            self.award({name: self.out.get(name, math.inf) for name in self.live}, self._claim)
            return
        self._drop_the_outlasted()
        if not self.queue:
            if self.stage == MOVING:
                self._drop_the_ring()
            self.stage, self.queue = MOVING, self.standing()
            if len(self.queue) > 1:
                self.tell(events.RoundBegan(self.board, self.players, self.queue[0]))
            self._carry_on()
        else:
            self.wait_for(self.queue[0])

    def _drop_the_ring(self) -> None:
        falling = FALLING[self.board.ring]
        self.tell(events.RingFell({at: piece for at, piece in self.board.pieces.items() if at in falling}))
        self.board = self.board.shrunk()
        self._count_the_fallen()

    def _drop_the_outlasted(self) -> None:
        """Those who are out stay in the reckoning only for a side pot that nobody on the board can win."""
        paid = self.stakes.paid
        for name in self.out:
            if name in self.live and paid[name] <= max(paid[other] for other in self.standing()):
                self.drop_out(name)

    def _claim(self, name: str) -> str:
        if name in self.out:
            return " for lasting longest"
        return " for lasting all four rounds" if len(self.standing()) > 1 else " as the last on the board"

    def offers(self, name: str) -> list[Offer]:
        if self.stage == PLACING:
            squares = self.board.empty_squares()
            kinds = KINDS if WILD in self.unplaced[name] else dict.fromkeys(self.unplaced[name])
            return [Offer(Place, f"{kind} {square}") for kind in kinds for square in squares]
        if self.stage == MOVING:
            return [*map(offer_move, self.board.moves_of(name)), Offer(Pass)]
        return self.betting_offers(name)

    def at_stake(self, name: str) -> bool:
        return self.stage != CHOICE and super().at_stake(name)

    def is_out(self, name: str) -> bool:
        # Who is put out may still win a side pot that none of those standing has paid into.
        paid, standing = self.stakes.paid, self.standing()
        is_outlasted = name not in standing and any(paid[other] >= paid[name] for other in standing)
        return super().is_out(name) or is_outlasted

    def has_choices(self, name: str) -> bool:
        is_last_round = self.stage == MOVING and self.board.ring == CENTRE
        return name in (self.queue if is_last_round else self.standing())

    # Showing it.

    def face_up(self, name: str) -> tuple[str, ...]:
        if name in self.players:
            return self.cards[name]
        return self.cards[name][1:] if self.variant.deal == "stud" else ()

    def public_view(self) -> View:
        return (
            super().public_view()
            | self.board.view()
            | {
                "dealer": self.dealer.name,
                "order": self.standing(),
                "deal": self.variant.deal,
                "ranks": self.variant.pieces(),
                "community": list(self.community),
                "community_pieces": self.pieces_for(self.community),
                "falling": list(FALLING[self.board.ring]) if self.at_the_board and not self.over else [],
                "last_move": list(self.last_move),
                "guide": {kind: how_it_moves(kind) for kind in self._kinds_in_play()},
            }
        )

    def _kinds_in_play(self) -> list[str]:
        kinds = {piece.kind for piece in self.board.pieces.values()}.union(*self.unplaced.values())
        return [*KINDS, WILD] if WILD in kinds else sorted(kinds)

    def _cards_view(self, name: str, cards: tuple[str, ...]) -> View:
        shown = {"cards": list(cards), "pieces": self.pieces_for(cards)} if cards else {}
        return {"hidden": len(self.cards[name]) - len(cards), **shown}

    def seat_view(self, name: str) -> View:
        view = super().seat_view(name) | self._cards_view(name, self.face_up(name))
        if name in self.players:
            view |= {"folded": False, "out": name in self.out, "unplaced": list(self.unplaced[name])}
        return view

    def private_view(self, name: str) -> View:
        return self._cards_view(name, self.cards[name])

    def describe_hand(self, name: str) -> Text:
        cards = self.cards[name] + self.community
        if not cards:
            return Text("You have no cards yet.")
        pieces = dict.fromkeys(self.pieces_for(cards))
        return lines(
            Text(self._naming("You hold", cards), card_pictures(cards)),
            *(f"  {how_it_moves(kind)}" for kind in pieces),
        )

    def _naming(self, opening: str, cards: tuple[str, ...]) -> Text:
        return Text(f"{opening} ", card_names(cards), f": {series(map(a_piece, self.pieces_for(cards)))}.")

    def describe_seat(self, name: str) -> Part:
        if name in self.out:
            return "out"
        if name in self.players:
            return f"to place {', '.join(self.unplaced[name])}" if self.unplaced[name] else ""
        role = "dealer" if name == self.dealer.name else ""
        notes = (role, *self.pieces_for(self.face_up(name)), super().describe_seat(name))
        return joined(", ", filter(None, notes)) if any(notes) else ""

    def describe_table(self, voice: Voice) -> Part:
        if self.at_the_board:
            return Diagram(self.board, self.players, voice.listener).shown()
        shared = [self._naming("Everyone shares", self.community)] if self.community else []
        return lines(self.variant.describe(), *shared)

    def describe_turn(self, name: str) -> Text:
        if not self.at_the_board:
            held = self._naming("You hold", self.cards[name] + self.community)
            return Text(preface(held), super().describe_turn(name))
        task = (
            ask_for_placing(self.board, self.unplaced[name])
            if self.stage == PLACING
            else ask_for_move(self.board, name)
        )
        return lines(Diagram(self.board, self.players, name).shown(), task)

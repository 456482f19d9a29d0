title: Offers

requests:
  offer:
    doc: >-
      Makes an offer to the opponent. The computer agrees at once to a takeback or a rematch, and
      answers the offer of a draw with `no_offer` unless it cannot win.
    reply: ok
    fields:
      game: GameId
      what: Proposal

  accept:
    doc: Agrees to the opponent's offer.
    reply: ok
    fields:
      game: GameId
      what: Proposal

  decline:
    doc: Turns down an offer or a challenge.
    reply: ok
    fields:
      game: GameId
      what: Proposal

  withdraw:
    doc: Takes back your own offer or challenge. An offer still counts among those that you may make.
    reply: ok
    fields:
      game: GameId
      what: Proposal

types:
  Proposal:
    doc: What is offered.
    values:
      draw: To end the game with no winner.
      takeback: To undo a move.
      rematch: To play again.
      challenge: Only for `decline` and `withdraw`. Joining the game accepts it.

  Series:
    doc: A run of rematches.
    fields:
      number: { type: Count, doc: "This game's place in it, from 1" }
      score:
        type: BySide<number>
        doc: The points of whoever has that side now, with this game's result once it has one

errors:
  no_offer: There is nothing of that kind to accept, decline, withdraw or claim.

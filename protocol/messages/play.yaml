title: Play

requests:
  create:
    doc: Makes a game and seats you in it.
    reply: joined
    fields:
      variant: VariantOrRules
      side?: { type: string, doc: "The side to take, or `random`, which is the default" }
      private?:
        type: bool
        doc: >-
          A private game is listed only to its players. Whoever has its id may join or watch.
      setup?: { type: Setup, doc: In place of the variant's start }
      key?:
        type: string
        doc: >-
          The same key from the same player gives the same game, so a `create` with a key is safe
          to repeat.
      clock?: { type: TimeControl, doc: Without it the game is untimed. }
      rated?:
        type: bool
        doc: A rated game needs two accounts, one of the listed variants and no `setup`.
      opponent?:
        type: PlayerOrName
        doc: >-
          Makes the game a challenge: it is private, and only they may join. Their connections get
          a `challenge` event.
      computer?:
        type: Level
        doc: >-
          Seats the server's own opponent, and the game starts at once. It cannot be `rated` or
          have an `opponent`.
      listed?: { type: bool, doc: "With an `opponent`: true makes the game public once it starts" }
      local?:
        type: bool
        doc: >-
          True seats you on both sides of a private, unrated game that starts at once. You are
          always the side to move. Offers are agreed at once, and `abort` is never too late. Any
          clock must be a live one.

  join:
    doc: Takes the empty seat. Someone already seated gets that seat back.
    reply: joined
    fields:
      game: GameId

  watch:
    doc: Follows a game, without a seat.
    reply: joined
    fields:
      game: GameId

  leave:
    doc: Stops the game's events, and forfeits nothing.
    reply: ok
    fields:
      game: GameId

  move:
    doc: The reply comes once the move is on disk. It is [safe to repeat](protocol.md#moving).
    reply: ok
    fields:
      game: GameId
      ply: { type: Count, doc: The `ply` of the state that it answers }
      move: { type: string, doc: One of that state's `legal` moves }
      epoch?:
        type: Count
        doc: That state's `epoch`. Send it, since a takeback makes plies recur.

  resign:
    doc: Gives up the game. One still waiting for an opponent ends `aborted`.
    reply: ok
    fields:
      game: GameId

  abort:
    doc: >-
      Calls the game off, until each side has moved and unless it is a tournament's. It ends `aborted`, and no rating changes. This
      is how to cancel a seek, an invitation or a challenge, since an opponent may just have joined.
    reply: ok
    fields:
      game: GameId

  claim:
    doc: Ends the game, when `presence` has named the opponent as `gone`.
    reply: ok
    fields:
      game: GameId
      what: Claimed

events:
  joined:
    doc: >-
      You follow the game, and its `state` comes next. When a rematch is agreed, everyone following
      the game gets a `joined` for the new one, with no `re`.
    fields:
      game: GameId
      side: { type: Nullable<Side>, doc: Your seat. It is null after `watch`. }

  state:
    doc: >-
      It follows `joined`, and every later change to the game. A *full* state is the first after
      `joined` or after a takeback.
    fields:
      game: GameId
      seq: { type: Count, doc: "Rises with every change, not always by one" }
      variant: VariantId
      status: Status
      ply: { type: Count, doc: The number of moves played }
      epoch: { type: Count, doc: The number of takebacks }
      turn:
        {
          type: Side,
          doc: "Whose move it is. It stays the same within a berserk turn, and in Fidchell silver acts twice running.",
        }
      position: Position
      hand?:
        type: BySide<SmallCount>
        doc: "Fidchell only: the pieces that each side has still to place"
      last: { type: Nullable<PlayedMove>, doc: The latest move }
      players: Seats
      clock: { type: Nullable<Clock>, doc: Null in an untimed game }
      result: { type: Nullable<Result>, doc: Null until the game is over }
      verdict?: { type: string, doc: "With a result: the same in a sentence" }
      rated?: { type: bool, doc: True for a rated game }
      rating_change?:
        type: BySide<int64>
        doc: Once a rated game is over, each side's gain or loss
      invited?: { type: Player, doc: The player whom a waiting challenge is for }
      offers?:
        type: Map<Side>
        doc: 'While any stand: the side that made each, as in {"draw": "attackers"}'
      series?: { type: Series, doc: From the second game of a run of rematches on }
      rematch?: { type: GameId, doc: An agreed rematch }
      private?: { type: bool, doc: "In a full state: whether the game is private" }
      imported?: { type: bool, doc: "In a full state: true for a game read from a record" }
      custom?:
        type: Variant
        doc: >-
          In a full state: the description of a game made from a rules string, or whose variant has
          changed since it was played
      start?: { type: Setup, doc: "In a full state: the set-up" }
      history?: { type: List<PlayedMove>, doc: "In a full state: every move" }
      legal?: { type: List<MoveText>, doc: "Only for the player to move: every legal move" }
      fatal?:
        type: List<MoveText>
        doc: With `legal`, in Fidchell, those that lose the moved piece
      verdict_key?: { type: Key, doc: The key of `verdict` }
      verdict_args?: { type: Args, doc: What fills its placeholders }
      withdrawn?: { type: string, doc: "If the latest change withdrew an offer: what was offered" }
      expires_ms?:
        {
          type: Timestamp,
          doc: "While a correspondence game waits for an opponent: when it will be called off",
        }
      tournament?: { type: Fixture, doc: "In a full state: the tournament that it belongs to" }
      ruling?: { type: Ruling, doc: "The reason of the organiser or the staff, if they ended it" }
      local?: { type: bool, doc: True if one player has both sides }
      runner?:
        type: Square
        doc: "Between the [steps of a turn](protocol.md#turns-of-several-steps): the piece that must go on"

  presence:
    doc: Who is at a game. It is sent on joining and on a change, at most once a second for a game.
    fields:
      game: GameId
      online: { type: BySide<bool>, doc: Whether that player is following the game }
      spectators: { type: Count, doc: The other connections that are }
      gone?: { type: Side, doc: A side that has been away long enough for the other to `claim` }

types:
  GameId:
    doc: A game's id, which is 60 random bits.
    type: string

  Status:
    doc: How far a game has come.
    values:
      waiting: A seat is empty.
      playing: It has started.
      over: It has a result.

  Seats:
    doc: The player of each side, or null for an empty seat.
    type: BySide<Nullable<Player>>

  Level:
    doc: A level of the [server's own opponent](computer.md).
    type: int
    minimum: 1
    maximum: 8

  Claimed:
    doc: The result that is claimed.
    values:
      win: The side that has gone loses.
      draw: Nobody wins.

errors:
  no_such_game: The game's id is unknown.
  game_full: There is no seat to take.
  not_a_player: You have no seat in the game.
  not_playing: The game has not started, or is over.
  too_late: The game can no longer be called off, or the tournament has gone past that point.
  stale_ply: The move is for another ply, or from another epoch.
  not_your_turn: The other side is to move.
  illegal_move: The rules forbid the move, in a game or in `analyse`.

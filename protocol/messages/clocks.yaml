title: Clocks

types:
  TimeControl:
    doc: A game's kind of [clock](club.md#clocks), which its fields tell.
    kinds: [IncrementClock, PerMoveClock]
    refusal: "request.bad_clock"

  IncrementClock:
    doc: One store of time for the whole game, which each move adds to.
    fields:
      initial_ms: { type: Milliseconds, doc: "Each side's time at the start: 1,000 to three hours" }
      increment_ms: { type: Milliseconds, default: 0, doc: "What a move adds: up to three minutes" }

  PerMoveClock:
    doc: For correspondence, the same time for every move.
    fields:
      per_move_ms: { type: Milliseconds, doc: "From 1,000 to 30 days" }

  Clock:
    doc: A game's clock as it stands.
    fields:
      control: { type: TimeControl, flatten: true, doc: The clock that the game was created with }
      remaining_ms: { type: BySide<Milliseconds>, doc: "Each side's time, as of sending" }
      running: { type: Nullable<Side>, doc: Whose time is running }
      abort_ms?:
        type: Milliseconds
        doc: While a first move is awaited, the time until the game is called off
      held_ms?:
        type: Milliseconds
        doc: After a restart, how much longer the running time or `abort_ms` stands still. If the player to move is back sooner, a new state says so.

  Milliseconds:
    doc: A length of time.
    type: int64
    minimum: 0

  Timestamp:
    doc: A moment, in milliseconds since 1970 began in UTC.
    type: int64
    minimum: 0

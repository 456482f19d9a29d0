title: Clocks

types:
  TimeControl:
    doc: A game's kind of [clock](club.md#clocks), which its fields tell.
    kinds: [IncrementClock, PerMoveClock]
    refusal: "request.bad_clock"

  IncrementClock:
    doc: One store of time for the whole game, which each move adds to.
    fields:
      initial_ms:
        type: Milliseconds
        doc: "Each side's time at the start: 1,000 (or with byo-yomi 0) to 30 days. If this or the increment is past three hours, it is a correspondence game."
      increment_ms: { type: Milliseconds, default: 0, doc: "What a move adds: up to three days" }
      max_move_ms?:
        { type: Milliseconds, doc: "In correspondence, the most that one move may take" }
      byoyomi_ms?:
        {
          type: Milliseconds,
          doc: "In a live game, the length of each period that follows the main time: 1,000 to ten minutes",
        }
      periods?:
        {
          type: int,
          minimum: 1,
          doc: "With `byoyomi_ms`, how many there are: up to 30, and one if left out",
        }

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
        doc: While a first move is awaited, the time until the game is called off or, in a tournament, forfeited
      held_ms?:
        type: Milliseconds
        doc: After a restart, how much longer the running time or `abort_ms` stands still. If the player to move is back sooner, a new state says so.
      periods_left?:
        {
          type: BySide<SmallCount>,
          doc: "In byo-yomi, each side's periods, counting one that has begun",
        }
      in_byoyomi?: { type: BySide<bool>, doc: Whether that side's `remaining_ms` is of a period }
      move_ms?:
        { type: Milliseconds, doc: "With `max_move_ms`, what is left of it for the running side" }
      vacation_ms?:
        {
          type: BySide<Milliseconds>,
          doc: "For a side that is on vacation, how much longer its time stands still",
        }

  Milliseconds:
    doc: A length of time.
    type: int64
    minimum: 0

  Timestamp:
    doc: A moment, in milliseconds since 1970 began in UTC.
    type: int64
    minimum: 0

title: Boards and moves

types:
  Side:
    doc: One of a variant's two sides.
    type: string
    enum: [attackers, defenders, gold, silver]

  Square:
    doc: A square, such as `d4`.
    type: string
    pattern: ^[a-s]1?[0-9]$

  MoveText:
    doc: A move such as `d1-d3`, or a placing such as `d4`.
    type: string
    pattern: ^([a-s]1?[0-9]-)?[a-s]1?[0-9]$

  Position:
    doc: The board, in the [notation](rules.md#notation) of the rules.
    type: string
    pattern: ^/([0-9tcnTCNKGS]+/)+$

  Count:
    doc: A number of things.
    type: int64
    minimum: 0

  SmallCount:
    doc: A number of things that fits 32 bits.
    type: int
    minimum: 0

  Setup:
    doc: A position to start from. It need not be reachable in play.
    fields:
      position: Position
      turn: { type: Side, doc: Whose move it is }
      hand?:
        type: BySide<SmallCount>
        doc: "For Fidchell: the pieces that each side has still to place. The default is none."

  PlayedMove:
    doc: A move, and what it did.
    fields:
      side: { type: Side, doc: Who made it }
      move: MoveText
      captures: { type: List<Square>, doc: The squares of the pieces that it removed }
      continues?:
        {
          type: bool,
          doc: "True for each [step](protocol.md#turns-of-several-steps) of a turn after its first",
        }

  Result:
    doc: How a game ended.
    fields:
      winner: { type: Nullable<Side>, doc: Null if nobody won }
      reason:
        type: string
        doc: One of the [endings](rules.md#endings)
        enum:
          [
            king_captured,
            king_escaped,
            eliminated,
            no_moves,
            lone_pieces,
            repetition,
            no_progress,
            move_limit,
            resignation,
            aborted,
            exit_fort,
            encircled,
            timeout,
            agreement,
            unfinished,
            abandoned,
            forfeit,
            adjudication,
          ]

errors:
  bad_position: >-
    The `setup` has the wrong size or pieces, not exactly one king, a soldier where it may not stop,
    a flanked Fidchell piece, hands that do not fit the turn, or a game already over.

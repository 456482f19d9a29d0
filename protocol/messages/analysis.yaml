title: Analysis

requests:
  analyse:
    doc: >-
      Plays moves on a board of its own, so that a client with no rules can try variations.
      [`evaluation` events](protocol.md#analysis) may follow the reply.
    reply: analysis
    fields:
      variant: VariantOrRules
      setup?: { type: Setup, doc: In place of the variant's start }
      moves?: { type: List<string>, doc: "Up to 2,000 moves to play from there" }
      evaluate?: { type: bool, doc: False asks for no evaluation. }

  preview:
    doc: >-
      Tells what each of some moves would do in one position. It searches nothing, so it is answered
      during your own games and leaves an evaluation running. If a move is illegal the reply is
      `illegal_move`, with the reason that `move` would give.
    reply: prospects
    fields:
      variant: VariantOrRules
      setup?: { type: Setup, doc: In place of the variant's start }
      moves: { type: List<string>, doc: "Up to 128 moves, each tried by itself" }

  review:
    name: GetReview
    doc: >-
      Assesses every position of a finished game. `review` events follow the reply. The connection's
      next `review` ends this one.
    reply: ok
    fields:
      game: GameId

  hint:
    name: GetHint
    doc: >-
      Asks what the computer would play in your place, on your turn in a game against it. A `hint`
      event follows the reply in about a second, unless the connection asks for another first. In
      any other game the reply is `bad_request`.
    reply: ok
    fields:
      game: GameId
      ply: { type: Count, doc: The `ply` of the state that it is for }
      epoch?: { type: Count, doc: That state's `epoch` }

events:
  analysis:
    doc: The position that the moves lead to.
    fields:
      start: { type: Setup, doc: As in `state` }
      history: { type: List<PlayedMove>, doc: As in `state` }
      position: Position
      turn: { type: Side, doc: As in `state` }
      hand?: { type: BySide<SmallCount>, doc: As in `state` }
      legal: { type: List<MoveText>, doc: Every legal move }
      fatal?: { type: List<MoveText>, doc: As in `state` }
      result: { type: Nullable<Result>, doc: As in `state` }
      verdict?: { type: string, doc: As in `state` }
      search?:
        type: Count
        doc: >-
          The number that this position's evaluations will carry. It is absent if `evaluate` was
          false or the game is over.
      verdict_key?: { type: Key, doc: As in `state` }
      verdict_args?: { type: Args, doc: As in `state` }
      runner?: { type: Square, doc: As in `state` }

  prospects:
    doc: What some moves would do.
    fields:
      moves: { type: List<Prospect>, doc: In the order asked }

  evaluation:
    doc: What a search has found so far.
    fields:
      search: { type: Count, doc: The `search` of the `analysis` that it is for }
      assessment: Assessment
      depth: { type: SmallCount, doc: "How far it has looked, in plies" }
      line: { type: List<PlayedMove>, doc: The best line }
      done: { type: bool, doc: True on the last }
      alternatives?:
        type: List<Alternative>
        doc: "The second and third best lines, as far as there are other moves"

  review:
    doc: What a review has found so far.
    fields:
      game: GameId
      positions: { type: Count, doc: "How many there are: one more than the moves" }
      assessments: { type: List<Assessment>, doc: "Those so far, from the start" }
      turning_points: { type: List<TurningPoint>, doc: Those so far }
      done: { type: bool, doc: True on the last }
      accuracy?:
        type: BySide<number>
        doc: >-
          On the last, the [accuracy](computer.md#analysis) of each side that has a move to
          count, from 0 to 1

  hint:
    doc: What the computer would play. Ignore it if the game has moved on.
    fields:
      game: GameId
      ply: { type: Count, doc: Of the state that it is for }
      epoch: { type: Count, doc: Of that state }
      move: PlayedMove

types:
  Prospect:
    doc: What a move would do.
    fields:
      move: MoveText
      captures: { type: List<Square>, doc: The squares of the pieces that it would remove }
      result?: { type: Result, doc: "If it would end the game, leaving repetition aside" }

  Assessment:
    doc: How a position stands, from the view of the first of the variant's `sides`.
    fields:
      score: { type: int, doc: 100 is about a soldier on a large board. }
      chances: { type: number, minimum: 0, maximum: 1, doc: From lost to won }
      win_in?:
        type: SmallCount
        doc: >-
          If the side that the score favours can force a win, the plies that it takes. It is 0 in a
          position that is already won.
      win_in_moves?:
        type: SmallCount
        doc: >-
          With `win_in`, how many moves the winner makes in the best line. All the steps of a berserk
          turn are one.

  Alternative:
    doc: A line that begins with another move than the best.
    fields:
      assessment: Assessment
      line: { type: List<PlayedMove>, doc: That move and the best play after it }

  TurningPoint:
    doc: A move that cost its side much.
    fields:
      ply: { type: Count, doc: The number of moves before it }
      side: { type: Side, doc: Who made it }
      move: { type: MoveText, doc: What was played }
      better: { type: MoveText, doc: What the computer would have played }
      kind: Lapse

  Lapse:
    doc: How [bad](computer.md#analysis) a move was.
    values:
      mistake: The lesser kind.
      blunder: The greater kind.

errors:
  in_progress: >-
    A review is of an unfinished game. Or an evaluation is of a position that is at, or just
    follows, the present one in a game that you are playing. Or a hint is, and that game is
    against a person.

title: Puzzles

requests:
  puzzles:
    name: GetPuzzles
    doc: Tells what puzzles there are, and how you stand.
    reply: puzzles

  puzzle:
    name: GetPuzzle
    doc: Gives a puzzle by its id, at its start.
    reply: puzzle
    fields:
      puzzle: PuzzleId

  next_puzzle:
    doc: >-
      Gives a puzzle near your rating that you have not tried. If you have tried them all it gives
      one again, with `first_try`.
    reply: puzzle
    fields:
      variant?: { type: string, doc: A variant's id. The default is `hnefatafl`. }
      theme?: PuzzleTheme
      after?: { type: PuzzleId, doc: "One to pass over, such as the one on your board" }

  daily_puzzle:
    doc: Gives the puzzle of the day, which is the same for everyone until midnight in UTC.
    reply: puzzle
    fields:
      variant?: { type: string, doc: A variant's id. The default is `hnefatafl`. }

  puzzle_move:
    doc: >-
      Tries a move. The server keeps no board, so the request has the whole line. An illegal move
      gets `illegal_move` and costs nothing. Your first wrong move, or your first solution, is
      [rated](learning.md#puzzles).
    reply: puzzle
    fields:
      puzzle: PuzzleId
      moves: { type: List<string>, doc: "The moves of the last reply's `history`, and then yours" }

  give_up_puzzle:
    doc: Shows the solution. On a first try it is rated as a wrong move is.
    reply: puzzle
    fields:
      puzzle: PuzzleId

events:
  puzzles:
    name: PuzzleSets
    doc: The puzzles that there are.
    fields:
      sets:
        { type: List<PuzzleSet>, doc: "One for each variant that has any, in the variants' order" }

  puzzle:
    name: PuzzleState
    doc: A puzzle, and how far you have come.
    fields:
      puzzle: PuzzleId
      description: Variant
      side: { type: Side, doc: The solver's }
      goal: PuzzleGoal
      length: { type: SmallCount, doc: How many moves the solver makes }
      themes: { type: List<PuzzleTheme>, doc: They may give the solution away. }
      rating: { type: PuzzleRating, doc: The puzzle's }
      solver: { type: PuzzleRating, doc: "Yours, in this variant" }
      progress: PuzzleProgress
      start: { type: Setup, doc: Where the puzzle begins }
      history:
        type: List<PlayedMove>
        doc: >-
          The right moves so far, each with the opponent's answer. After `give_up_puzzle` it is the
          whole solution.
      position: { type: Position, doc: The board after `history` }
      turn: { type: Side, doc: As in `state` }
      hand?: { type: BySide<SmallCount>, doc: As in `state` }
      legal: { type: List<MoveText>, doc: "Every legal move, or none once the puzzle is over" }
      fatal?: { type: List<MoveText>, doc: As in `state` }
      runner?: { type: Square, doc: As in `state` }
      ending?: { type: PuzzleEnding, doc: If `history` ends the game }
      refutation?: { type: Refutation, doc: With `wrong` }
      first_try?: { type: FirstTry, doc: "Once you have solved it, gone wrong or given up" }
      game?: { type: GameId, doc: "The game that it comes from, if that was played here" }
      game_ply?: { type: Count, doc: The number of moves in that game before `start` }
      date?: { type: string, doc: "From `daily_puzzle`: its day, such as `2026-12-31`" }

types:
  PuzzleId:
    doc: A puzzle's id.
    type: string

  PuzzleTheme:
    doc: The id of one of the puzzles' [themes](learning.md#puzzles). More may be added.
    type: string

  PuzzleGoal:
    doc: What the solver must do.
    values:
      win: Win the game.
      save: Avoid losing it.
      gain: Win material.

  PuzzleProgress:
    doc: What the request came to.
    values:
      start: No move has been made.
      right: The move was right, and there is another to find.
      wrong: The move was wrong. It is not in `history`, so you can try another.
      solved: The move was right, and the last.
      shown: You gave up.

  PuzzleRating:
    doc: The rating of a puzzle or of a solver.
    fields:
      rating: { type: int64, doc: The rating now }
      provisional: { type: bool, doc: Whether it is still uncertain }
      tries: { type: Count, doc: The first tries behind it }
      solved: { type: Count, doc: Those of them that succeeded }

  FirstTry:
    doc: Your first try at a puzzle, which is the only one that is rated.
    fields:
      solved: { type: bool, doc: Whether it succeeded }
      change: { type: int64, doc: What it did to your rating }
      fresh: { type: bool, doc: True only in the reply to the request that settled it }

  Refutation:
    doc: Why a move is wrong.
    fields:
      line:
        type: List<PlayedMove>
        doc: >-
          The wrong move, played from `position`, and the best play after it. It is only that move
          if it ends the game, or if the server is too busy to search.
      position: { type: Position, doc: The board after `line` }
      hand?: { type: BySide<SmallCount>, doc: The hands then }
      ending?: { type: PuzzleEnding, doc: If `line` ends the game }
      kind?:
        type: string
        enum: [loses, lets_off, gains_nothing]
        doc: >-
          The move loses the game, or leaves no win in the moves that were left, or no material to
          win in them. It is absent if the server was too busy to search.

  PuzzleEnding:
    doc: How a line of a puzzle ends the game.
    fields:
      result: Result
      verdict: { type: string, doc: As in `state` }
      verdict_key: { type: Key, doc: As in `state` }
      verdict_args?: { type: Args, doc: As in `state` }

  PuzzleSet:
    doc: The puzzles of one variant.
    fields:
      variant: { type: string, doc: The variant's id }
      puzzles: { type: Count, doc: How many there are }
      themes: { type: Map<Count>, doc: How many have each theme }
      solver: { type: PuzzleRating, doc: Your rating }

errors:
  no_such_puzzle: No puzzle has that id, or that variant or theme has none.

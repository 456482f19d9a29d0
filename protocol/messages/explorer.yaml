title: Opening explorer

types:
  ExploredPosition:
    doc: The answer to `GET /api/explorer`.
    fields:
      turn: { type: Side, doc: Whose move it is }
      games: { type: Count, doc: "How many games reached the position, or a mirror image of it" }
      wins: { type: BySide<Count>, doc: How many of them each side won }
      draws: { type: Count, doc: How many were drawn. The rest have no result. }
      moves: { type: List<ExploredMove>, doc: The most played first }
      samples: { type: List<SampleGame>, doc: A few of the games }
      depth: { type: SmallCount, doc: How many of each game's moves are counted }
      counting: { type: bool, doc: True while some of the server's games wait to be counted }

  ExploredMove:
    doc: A move that was played in a position, with its mirror images there.
    fields:
      move: MoveText
      games: { type: Count, doc: How many games went on with it }
      wins: { type: BySide<Count>, doc: How many of them each side won }
      draws: { type: Count, doc: How many were drawn. The rest have no result. }
      mirrors: { type: List<MoveText>, doc: The other moves that this row stands for }

  SampleGame:
    doc: A game that reached a position. One from an archive has `moves` in place of `game`.
    fields:
      players: { type: BySide<string>, doc: "Their names, which are empty if unknown" }
      date: { type: string, doc: "Such as `2024.03.01`, or empty" }
      result: { type: Nullable<Result>, doc: Null if its record gives none }
      ply: { type: SmallCount, doc: How many of its moves led to the position }
      move: { type: Nullable<MoveText>, doc: "The row of its next move, or null if it ended there" }
      game?: GameId
      moves?: { type: List<MoveText>, doc: "All of them, as they were played" }
      setup?: { type: Setup, doc: "Where `moves` begin, if not at the variant's start" }

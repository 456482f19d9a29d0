title: Correspondence

requests:
  vacation:
    name: SetVacation
    doc: Says how your account's [vacation](club.md#vacation) stands, and can begin or end it.
    reply: vacation
    fields:
      days?:
        {
          type: int,
          minimum: 0,
          maximum: 30,
          doc: "How long to be away from now, or 0 to come back",
        }

  notebook:
    name: GetNotebook
    doc: Asks for your notes and conditional moves in a correspondence game. Nobody else sees them.
    reply: notebook
    fields:
      game: GameId

  write_notes:
    doc: Replaces your notes on a game.
    reply: notebook
    fields:
      game: GameId
      text: { type: string, doc: The notes }
      revision?:
        {
          type: Count,
          doc: "Of the notes that you edited. If they have changed since, the reply is `stale_notes`.",
        }

  plan_moves:
    doc: Replaces your conditional moves. It must be the opponent's turn.
    reply: notebook
    fields:
      game: GameId
      ply: { type: Count, doc: As in `move` }
      epoch?: { type: Count, doc: As in `move` }
      lines:
        {
          type: List<List<MoveText>>,
          doc: "Each has both sides' moves in order, from the opponent's next to one of yours",
        }

events:
  vacation:
    doc: Your vacation.
    fields:
      left_ms: { type: Milliseconds, doc: What is left of this year's }
      until_ms: { type: Nullable<Timestamp>, doc: "When the present one ends, if you are away" }

  notebook:
    doc: What you keep to yourself about a game.
    fields:
      game: GameId
      notes: { type: string, doc: Your notes }
      revision: { type: Count, doc: Rises whenever the notes change }
      ply: { type: Count, doc: Where `lines` begin }
      lines: { type: List<List<MoveText>>, doc: Your conditional moves }

errors:
  stale_notes: The notes were changed from another connection.

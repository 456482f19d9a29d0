title: Archive

requests:
  records:
    name: GetRecords
    doc: Exports the page of games that `profile` would list.
    reply: records
    fields:
      player: PlayerOrName
      before?: { type: Cursor, doc: The `next` of the page before }

events:
  records:
    doc: A page of a player's finished games, as [records](records.md).
    fields:
      text: { type: string, doc: The text of an `.otg` file }
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }

types:
  Cursor:
    doc: A place in a long list, to hand back as it came.
    type: string

  GamePage:
    doc: The answer to `GET /api/games`.
    fields:
      games: { type: List<GameCard>, doc: "Public games, newest first" }
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }

  ImportReport:
    doc: The answer to `POST /api/import`.
    fields:
      games: { type: List<ImportedGame>, doc: The games that were read }
      faults: { type: List<ImportFault>, doc: Those that were not }
      warnings?:
        type: List<ImportFault>
        doc: What was assumed or left out in the games that were read

  ImportedGame:
    doc: A game that was read from a record.
    fields:
      line: { type: Count, doc: Its line in the upload }
      game: GameId
      variant: VariantId
      moves: { type: Count, doc: How many moves it has }

  ImportFault:
    doc: Why a game could not be read, or a warning about one that was.
    fields:
      line: { type: Count, doc: The line of the upload that is at fault }
      message: { type: string, doc: The reason in English }
      candidates:
        type: List<string>
        doc: The variants that fit, when the moves do not settle it
      key?: { type: Key, doc: The key of `message` }
      args?: { type: Args, doc: What fills its placeholders }

  Annotations:
    doc: >-
      The answer to `GET /api/games/ID/annotations`: what an imported record holds beside its main
      line. Line 0 is the main line, and line 1 the first of `variations`.
    fields:
      tags: { type: List<RecordTag>, doc: "Such as the event and the date, in the record's order" }
      variations: { type: List<Variation>, doc: Each comes after the line that it leaves }
      notes: { type: List<PositionNote>, doc: One at most for each position }

  RecordTag:
    doc: One of a record's tags.
    fields:
      name: { type: string, doc: In lower case }
      value: { type: string, doc: Its text }

  Variation:
    doc: A line of play that leaves another.
    fields:
      parent: { type: SmallCount, doc: The line that it leaves }
      ply: { type: SmallCount, doc: "How many moves, from the game's start, come before its first" }
      moves: { type: List<PlayedMove>, doc: At least one }

  PositionNote:
    doc: What is said of a position, and of the move that led to it.
    fields:
      line: { type: SmallCount, doc: The line that has that move }
      ply: { type: SmallCount, doc: "How many moves lead to it from the game's start" }
      comment?: { type: string, doc: "Plain text, which may have several lines" }
      mark?: { type: string, doc: "What is written after the move, such as `!?` or `+`" }
      shapes?: { type: List<Drawing>, doc: What is drawn on the board }

  Drawing:
    doc: An arrow, or without `from` a ring.
    fields:
      from?: Square
      to: Square
      brush: { type: string, enum: [green, red, blue, yellow], doc: Its colour }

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

  ImportedGame:
    doc: A game that was read from a record.
    fields:
      line: { type: Count, doc: Its line in the upload }
      game: GameId
      variant: VariantId
      moves: { type: Count, doc: How many moves it has }

  ImportFault:
    doc: Why a game could not be read.
    fields:
      line: { type: Count, doc: The line of the upload that is at fault }
      message: { type: string, doc: The reason in English }
      candidates:
        type: List<string>
        doc: The variants that fit, when the moves do not settle it
      key?: { type: Key, doc: The key of `message` }
      args?: { type: Args, doc: What fills its placeholders }

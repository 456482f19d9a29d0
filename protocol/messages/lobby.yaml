title: Lobby

requests:
  lobby:
    name: GetLobby
    doc: Lists the public games.
    reply: lobby
    fields:
      subscribe?:
        type: bool
        doc: >-
          True by default. A subscriber gets the whole event again when it changes, at most once a
          second, until it sends `lobby` with `subscribe` false.

  games:
    name: GetGames
    doc: Lists your own games.
    reply: games

  seek:
    doc: >-
      Seats you in the oldest matching public game whose player is online, or else in a new one that
      waits. `abort` cancels it.
    reply: joined
    fields:
      variant: { type: string, doc: A variant's id }
      clock?: { type: TimeControl, doc: As in `create` }
      rated?: { type: bool, doc: As in `create` }

  tv:
    name: GetTv
    doc: Finds a game to watch.
    reply: tv

events:
  lobby:
    doc: The public games.
    fields:
      totals: LobbyTotals
      open: { type: List<GameCard>, doc: The newest 24 that wait for an opponent }
      live: { type: List<GameCard>, doc: "The newest 24 that are being played, with their `board`" }
      recent?:
        type: List<GameCard>
        doc: While none is being played, up to four that were played to an end, newest first, with their `board`

  games:
    doc: Your own games.
    fields:
      games:
        type: List<GameCard>
        doc: Your unfinished games and the challenges to you, with their `board`

  challenge:
    doc: Somebody has challenged you.
    fields:
      card: { type: GameCard, doc: The game that waits for you }

  tv:
    doc: A game to watch.
    fields:
      game: { type: Nullable<GameId>, doc: "The best live public game, if there is one" }

types:
  LobbyTotals:
    doc: How busy the server is.
    fields:
      open: { type: Count, doc: Public games that wait for an opponent }
      live: { type: Count, doc: "Public games that are being played, and are not dormant" }
      online: { type: Count, doc: Players who are connected }

  GameCard:
    doc: A game in a list.
    fields:
      game: GameId
      variant: VariantId
      status: Status
      private: { type: bool, doc: Whether it is listed only to its players }
      players: Seats
      created_ms: { type: Timestamp, doc: When it was created }
      result: { type: Nullable<Result>, doc: As in `state` }
      board?: Glimpse
      custom?: { type: Variant, doc: As in a full `state` }
      clock?: { type: TimeControl, doc: As in `create` }
      rated?: { type: bool, doc: As in `state` }
      invited?: { type: Player, doc: As in `state` }
      host_online?: { type: bool, doc: "In the lobby's `open`: whether its player is connected" }
      set_up?: { type: bool, doc: True if it starts from a position other than its variant's }
      your_move?: { type: bool, doc: "In `games`: whether it is your move" }
      due_ms?: { type: Timestamp, doc: "In `games`, where a clock runs: when it runs out" }
      offers?: { type: Map<Side>, doc: "In `games`: as in `state`" }
      expires_ms?:
        { type: Timestamp, doc: "While a correspondence game waits: when it will be called off" }
      on_vacation?: { type: List<Side>, doc: "In `games`: the sides that are on vacation" }
      tournament?: Fixture
      local?: { type: bool, doc: True if one player has both sides }
      listed?: { type: bool, doc: True for a challenge that will be public once it starts }

  Glimpse:
    doc: Enough of a game to draw it small.
    fields:
      position: Position
      turn: { type: Side, doc: As in `state` }
      ply: { type: Count, doc: As in `state` }
      last: { type: Nullable<PlayedMove>, doc: As in `state` }

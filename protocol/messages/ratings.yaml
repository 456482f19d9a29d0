title: Ratings and profiles

requests:
  profile:
    name: GetProfile
    doc: Looks a player up.
    reply: profile
    fields:
      player: PlayerOrName
      before?: { type: Cursor, doc: The `next` of the page before }

  players:
    name: GetPlayers
    doc: Lists the accounts by name, but for the banned and, in a closed club, those who are not members.
    reply: players
    fields:
      search?: { type: string, doc: The start of a name }
      after?: { type: Cursor, doc: The `next` of the page before }

  leaderboard:
    name: GetLeaderboard
    doc: Lists the best players of a variant.
    reply: leaderboard
    fields:
      variant?:
        type: string
        doc: A variant's id. The default is the first of those with the longest list.

events:
  profile:
    doc: A player, with a page of their games.
    fields:
      player: { type: Player, doc: Whose profile it is }
      created_ms: { type: Timestamp, doc: When the player first came }
      ratings: { type: List<Standing>, doc: "Their ratings, each with its `history`" }
      games:
        type: List<GameCard>
        doc: 20 finished games. Private ones are there only for their own player.
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }
      vacation_until_ms?: { type: Timestamp, doc: When their present vacation ends }
      by_side?:
        type: BySide<Tally>
        doc: Their games against people and bots that were played out. Private ones count only for their own player.
      head_to_head?:
        { type: BySide<Tally>, doc: "Their games against you, private ones too, by their side" }
      puzzle_ratings?:
        type: List<Standing>
        doc: "Their ratings as a solver of puzzles, with `history`. `games` counts first tries."

  players:
    name: Directory
    doc: A page of the directory.
    fields:
      players: { type: List<DirectoryEntry>, doc: Up to 50 }
      next: { type: Nullable<Cursor>, doc: "The following page's `after`, or null on the last" }

  leaderboard:
    doc: The best players of a variant.
    fields:
      standings: { type: List<Standing>, doc: The best 50 }

types:
  Tally:
    doc: How some games ended for a player.
    fields:
      wins: { type: Count, doc: Won }
      draws: { type: Count, doc: Drawn }
      losses: { type: Count, doc: Lost }

  DirectoryEntry:
    doc: An account in the directory.
    fields:
      player: { type: Player, doc: Who }
      created_ms: { type: Timestamp, doc: When they first came }
      online: { type: bool, doc: Whether they are connected }
      games: { type: Count, doc: Their public games that were played out }
      role?: Role

  PlayerOrName:
    doc: A player's id, or an account's name.
    type: string

  Standing:
    doc: One player's [rating](club.md#ratings) in one variant.
    fields:
      player: { type: Player, doc: Whose it is }
      variant: { type: string, doc: The variant's id }
      rating: { type: int64, doc: The rating now }
      provisional: { type: bool, doc: Whether it is still uncertain }
      games: { type: Count, doc: The rated games behind it }
      history?:
        {
          type: List<RatingPoint>,
          doc: "In a profile: the latest 200, oldest first. Those of private games are only for their own player.",
        }

  RatingPoint:
    doc: A rating as it once was.
    fields:
      at_ms: { type: Timestamp, doc: When }
      rating: { type: int64, doc: The rating then }

errors:
  no_such_player: The request names nobody.

title: Tournaments

requests:
  create_tournament:
    doc: Opens a [tournament](tournaments.md) for entries, with you as its organiser. It does not enter you.
    reply: tournament
    fields:
      name: { type: string, doc: Up to 60 characters }
      format: TournamentFormat
      variant: VariantOrRules
      clock?: { type: TimeControl, doc: Required unless it is `over_the_board` }
      rated?:
        {
          type: bool,
          doc: Only accounts may enter a rated one. It needs one of the listed variants.,
        }
      rounds?:
        {
          type: int,
          minimum: 1,
          maximum: 15,
          doc: "For `swiss`. The default suits the number who start.",
        }
      groups?:
        {
          type: int,
          minimum: 1,
          maximum: 12,
          doc: "For `round_robin`. More than one lead to a final.",
        }
      advancing?:
        type: int
        minimum: 1
        doc: How many of each group go on, two by default. A final has at most 24.
      entry?: TournamentEntry
      starts_ms?: { type: Timestamp, doc: Up to a year ahead. Without it the organiser starts it. }
      over_the_board?:
        type: bool
        doc: The games are played at real boards, and the organiser enters the names and the results.
      description?: { type: string, doc: One paragraph of up to 500 characters }
      key?: { type: string, doc: "As in `create`, it makes the request safe to repeat." }

  tournaments:
    name: GetTournaments
    doc: Lists the public tournaments, and your own.
    reply: tournaments
    fields:
      before?: { type: Cursor, doc: "The `next` of the page before. Only `past` is then filled." }

  places:
    name: GetPlaces
    doc: Lists the tournaments in which a player came first, second or third.
    reply: places
    fields:
      player: PlayerOrName

  tournament:
    name: GetTournament
    doc: Shows a tournament.
    reply: tournament
    fields:
      tournament: TournamentId
      subscribe?:
        type: bool
        doc: >-
          True by default. A subscriber gets its chat, and a `tournament` event when it changes, at
          most once a second, until it sends this with `subscribe` false.

  join_tournament:
    doc: Enters you. A Swiss takes entries until its last round is paired. It is safe to repeat.
    reply: ok
    fields:
      tournament: TournamentId

  leave_tournament:
    doc: Withdraws you, or turns down an invitation. Games that have started go on, and the rest are forfeited.
    reply: ok
    fields:
      tournament: TournamentId

  tournament_chat:
    name: SayInTournament
    doc: Says a line in a tournament's chat.
    reply: ok
    fields:
      tournament: TournamentId
      text: { type: string, doc: The line }
      key?: { type: string, doc: As in `chat` }

  start_tournament:
    doc: For the organiser. Seeds the entrants and pairs the first round. It is safe to repeat.
    reply: ok
    fields:
      tournament: TournamentId

  pause_tournament:
    doc: >-
      For the organiser. While it is paused the present round is played out, and neither the next
      round nor the end follows. Over the board, each round begins paused.
    reply: ok
    fields:
      tournament: TournamentId
      paused: { type: bool, doc: False goes on. }
      round?: { type: Count, doc: "The round that you see. If it has passed, nothing changes." }

  cancel_tournament:
    doc: For the organiser. Ends it with no places, and calls off its games.
    reply: ok
    fields:
      tournament: TournamentId
      reason?: Ruling

  invite_to_tournament:
    doc: For the organiser. Sends the player a notice, and lets them enter, even if they were removed.
    reply: ok
    fields:
      tournament: TournamentId
      player: PlayerOrName

  add_entrant:
    doc: For the organiser of one that is over the board. Enters a name.
    reply: ok
    fields:
      tournament: TournamentId
      name: { type: string, doc: "As a player's, and unlike the other entrants'" }
      rating?: { type: int, minimum: 0, maximum: 4000, doc: For seeding }

  remove_entrant:
    doc: For the organiser. Withdraws a player, who forfeits every unfinished game, or takes back an invitation.
    reply: ok
    fields:
      tournament: TournamentId
      player: { type: string, doc: Their `id` }

  adjudicate:
    doc: >-
      For the organiser. Sets or corrects a game's score, and ends the game if it is being played.
      No rating changes. Over the board, this is how a result is entered.
    reply: ok
    fields:
      tournament: TournamentId
      pairing: { type: Count, doc: Its `number` }
      leg: { type: int, minimum: 0, maximum: 1, doc: Which of its two games }
      points:
        {
          type: Pair<number>,
          doc: "For the pairing's `players` in order: 1 and 0, 0 and 1, 0.5 each, or 0 each",
        }
      reason?: { type: Ruling, doc: Required unless it is over the board }
      moves?:
        { type: int, minimum: 1, doc: "Over the board: the length of a win, for the tie-break" }

events:
  tournament:
    ts_name: Tournament
    doc: A tournament as it stands. It is also the answer to `GET /api/tournaments/ID`.
    fields:
      <<: &card
        tournament: TournamentId
        name: { type: string, doc: What it is called }
        status: TournamentStatus
        format: TournamentFormat
        variant: VariantId
        custom?: { type: Variant, doc: As in a full `state` }
        clock?: { type: TimeControl, doc: That of each game }
        rated: { type: bool, doc: Whether its games are rated }
        entry: TournamentEntry
        over_the_board?: { type: bool, doc: True if it is played at real boards }
        organiser: { type: Player, doc: Who runs it }
        created_ms: { type: Timestamp, doc: When it was created }
        starts_ms?: { type: Timestamp, doc: "When it will start, if that is set, or when it did" }
        ended_ms?: { type: Timestamp, doc: When it ended }
        entrants: { type: Count, doc: How many have entered }
        round: { type: Count, doc: "The latest that is paired, or 0" }
        rounds?: { type: Count, doc: "How many there will be, once that is known" }
        cancelled?: Cancellation
        winners?: { type: List<Player>, doc: Once it is played out. A first place may be shared. }
      seq: { type: Count, doc: Rises with every change }
      description?: { type: string, doc: The organiser's words }
      groups?: { type: Count, doc: "In a round robin, if there is more than one" }
      advancing?: { type: Count, doc: With `groups` }
      capacity: { type: Count, doc: The most who may enter }
      takes_entries:
        { type: bool, doc: Whether it is still early enough to enter and there is room }
      paused?: { type: bool, doc: True while it is paused }
      cancel_reason?: Ruling
      invited: { type: List<Player>, doc: Those who are invited and have not entered }
      standings:
        { type: List<Placing>, doc: "Everyone, in order. Before the start, that is by rating." }
      tables?: { type: List<GroupTable>, doc: "With `groups`: each group, and then the final" }
      pairings: { type: List<Pairing>, doc: "Every pairing so far, by `number`" }
      partial?:
        type: bool
        doc: True for a subscriber's update, whose `pairings` are only those that are new or have changed
      games?: { type: List<TournamentGame>, doc: "Only over HTTP: every game that has started" }

  tournaments:
    doc: The tournaments.
    fields:
      coming: { type: List<TournamentCard>, doc: "Up to 50 that are open, the soonest first" }
      running: { type: List<TournamentCard>, doc: The newest 50 that are being played }
      past: { type: List<TournamentCard>, doc: "20 that were played out, the last to end first" }
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }
      own:
        type: List<TournamentCard>
        doc: The latest 50 in which you have a `role`, listed or not, and the unfinished first
      may_organise: { type: bool, doc: Whether `create_tournament` is open to you }

  places:
    doc: A player's places.
    fields:
      places:
        type: List<TournamentCard>
        doc: The latest 50, each with its `place`. Unlisted ones are there only for their own player.

  tournament_chat:
    doc: A line that was said in a tournament's chat.
    fields:
      tournament: TournamentId
      line: { type: Count, doc: A number that rises. A line may come twice. }
      from: { type: Player, doc: Who said it }
      text: { type: string, doc: What they said }
      recent?: { type: bool, doc: True for the last 50 lines when you subscribe }

types:
  TournamentId:
    doc: A tournament's id, which is 60 random bits.
    type: string

  TournamentFormat:
    doc: How a tournament is [paired](tournaments.md#formats).
    values:
      round_robin: Everyone meets everyone, in one table or in groups and a final.
      swiss: Like scores meet, and nobody twice.
      knockout: The loser of a match is out.

  TournamentStatus:
    doc: How far a tournament has come.
    values:
      open: It has not started.
      playing: It has started.
      over: It is played out, or `cancelled`.

  TournamentEntry:
    doc: Who may enter. The default is `open`.
    values:
      open: Anyone.
      link: Anyone who has its id. It is not listed, and its games are private.
      invitation: Those whom the organiser invites.

  Cancellation:
    doc: Why it was cancelled. More causes may come.
    type: string
    enum: [organiser, too_few, neglected, staff]

  Ruling:
    doc: The organiser's reason, which everyone sees, in up to 140 characters.
    type: string

  TournamentCard:
    doc: A tournament in a list.
    fields:
      <<: *card
      role?:
        {
          type: string,
          enum: [entrant, invited, organiser],
          doc: "In `own`: the first of these that you are",
        }
      place?: { type: Count, doc: "In `places` and `own`: the player's final rank" }

  Placing:
    doc: One row of the standings.
    fields:
      rank: { type: Count, doc: From 1. Those whom nothing separates share it. }
      player:
        {
          type: Player,
          doc: "With the `rating` that seeded them. Over the board, the `id` is no account's.",
        }
      points: { type: number, doc: "A game scores 1, 0.5 or 0, and a Swiss bye 2" }
      played: { type: Count, doc: Their games that have a score }
      seed?: { type: Count, doc: From 1 }
      withdrawn?:
        type: string
        enum: [left, removed, no_show, departed]
        doc: Why they play no more. `departed` is banned, or with a closed account.
      buchholz?: { type: number, doc: In a Swiss }
      sonneborn_berger?: { type: number, doc: In a table }
      shortest_win?: { type: Count, doc: In moves }
      tie_break?: TieBreak
      advances?: { type: bool, doc: "In a group: true if this place goes on to the final" }

  TieBreak:
    doc: What puts this row ahead of the next, which has the same points.
    fields:
      by:
        {
          type: string,
          enum: [buchholz, head_to_head, sonneborn_berger, shortest_win, seed],
          doc: The first that differs,
        }
      own: { type: number, doc: This player's figure }
      next: { type: Nullable<number>, doc: "The next player's, or null if they have no win" }

  GroupTable:
    doc: One table of a round robin in groups.
    fields:
      group: { type: Count, doc: "From 1, or 0 for the final" }
      standings: { type: List<Placing>, doc: By this table's games alone }

  Pairing:
    doc: Two players and their two games, or a bye.
    fields:
      number: { type: Count, doc: From 0 }
      round: { type: Count, doc: From 1 }
      group?: { type: Count, doc: As in `tables` }
      players:
        type: List<string>
        doc: Their ids, or one for a bye. The first has the attackers or gold in the first game, and the second in the second.
      legs: { type: List<Leg>, doc: "The two games, or none for a bye" }
      decider?: { type: bool, doc: "In a knockout: true for the further pair of a tied match" }
      slot?:
        type: Count
        doc: "In a knockout: its place in the round, from 0. Slots 2n and 2n+1 lead to slot n."
      winner?:
        {
          type: string,
          doc: "In a knockout: the id of whoever goes on, on the match's last pairing",
        }
      won_by?:
        { type: string, enum: [points, shortest_win, seed, bye, withdrawal], doc: With `winner` }

  Leg:
    doc: One game of a pairing.
    fields:
      game?: { type: GameId, doc: Once it has started here }
      points?:
        { type: Pair<number>, doc: "Once it has a score: for the pairing's `players` in order" }
      moves?: { type: Count, doc: The length of a win }
      forfeit?: { type: bool, doc: True if it was lost by absence }
      ruling?: Ruling

  TournamentGame:
    doc: A tournament's game, in the terms of a card.
    fields:
      game: GameId
      round: { type: Count, doc: From 1 }
      players: Seats
      result: { type: Nullable<Result>, doc: As the tournament scores it }

  Fixture:
    doc: The tournament that a game belongs to.
    fields:
      tournament: TournamentId
      name: { type: string, doc: The tournament's }
      round: { type: Count, doc: From 1 }
      leg: { type: int, minimum: 0, maximum: 1, doc: Which of its pairing's two games it is }

errors:
  no_such_tournament: The tournament's id is unknown.
  not_organiser: Only the tournament's organiser may, or the operator has not let you organise.
  entry_closed: The tournament has started, is full, or is not open to you.

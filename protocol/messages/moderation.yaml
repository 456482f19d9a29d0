title: Keeping order

requests:
  block:
    doc: >-
      You and the player can no longer challenge, join or be quickly paired with each other, and you
      get none of their chat. It is safe to repeat.
    reply: ok
    fields:
      player: PlayerOrName

  unblock:
    doc: Undoes `block`.
    reply: ok
    fields:
      player: PlayerOrName

  blocks:
    name: GetBlocks
    doc: Lists those whom you have blocked, of whom there can be 200.
    reply: blocks

  report:
    name: FileReport
    doc: Tells the staff of a chat line or, with no `line`, of a game. It is safe to repeat.
    reply: ok
    fields:
      <<: &place
        game?: { type: GameId, doc: This or `tournament` }
        tournament?: { type: TournamentId, doc: For a line in its chat }
      line?: { type: Count, doc: Its number }
      reason?: { type: string, doc: Up to 280 characters }

  reports:
    name: GetReports
    doc: For staff. Lists the open reports.
    reply: reports

  close_report:
    doc: For staff. Closes it, and any others of the same line or game.
    reply: ok
    fields:
      number: { type: Count, doc: The report's }

  staff_players:
    name: GetStaffPlayers
    doc: For staff. Lists accounts and guests by name.
    reply: staff_players
    fields:
      search?: { type: string, doc: "The start of a name, or a whole id" }
      only?: { type: string, enum: [staff, banned, muted, applicants], doc: A filter }
      after?: { type: Cursor, doc: The `next` of the page before }

  moderate:
    doc: For staff. Acts on a player of a lower rank. Only an admin can change a membership or a role, and that is anyone's.
    reply: moderated
    fields:
      player: PlayerOrName
      action: Measure
      minutes?:
        { type: int, minimum: 1, maximum: 525600, doc: "For `mute`. Without it, until `unmute`." }
      reason?: { type: string, doc: "For the log, in up to 280 characters" }

  remove_line:
    doc: For staff. Takes a line out of a chat.
    reply: ok
    fields:
      <<: *place
      line: { type: Count, doc: Its number }

  end_game:
    doc: For staff, in a game that is not their own. It ends `aborted`, and no rating changes.
    reply: ok
    fields:
      game: GameId
      reason?: Ruling

  staff_log:
    name: GetStaffLog
    doc: For staff. Lists who did what.
    reply: staff_log
    fields:
      before?: { type: Cursor, doc: The `next` of the page before }

events:
  blocks:
    doc: Those whom you have blocked.
    fields:
      players: { type: List<Player>, doc: By name }

  chat_removed:
    doc: Staff have removed a line from a chat that you follow.
    fields:
      <<: *place
      line: { type: Count, doc: Its number }

  reports:
    doc: The open reports.
    fields:
      reports: { type: List<OpenReport>, doc: The oldest 100 }
      count: { type: Count, doc: How many there are in all }

  staff_players:
    doc: A page of players.
    fields:
      players: { type: List<StaffPlayer>, doc: Up to 50 }
      next: { type: Nullable<Cursor>, doc: "The following page's `after`, or null on the last" }

  moderated:
    doc: The player as they now are.
    fields:
      player: StaffPlayer
      password?: { type: string, doc: After `reset_password`. It is not shown again. }

  staff_log:
    doc: A page of the log, which keeps the latest 100,000 entries.
    fields:
      entries: { type: List<StaffAct>, doc: "Up to 50, the newest first" }
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }

types:
  Measure:
    doc: What is done to a player.
    values:
      mute: They cannot chat.
      unmute: They can again.
      ban: As `taflhall-server ban`.
      unban: As `taflhall-server unban`.
      reset_password: They are signed out everywhere, and given a new password.
      remove_name: They get a plain name, in their past games too. An account signs in by it from then on.
      admit: Their account becomes a member.
      expel: It is a member no more, or its application is turned down.
      make_moderator: Their account becomes a moderator.
      make_admin: It becomes an admin.
      revoke: It leaves the staff. The last admin cannot.

  StaffPlayer:
    doc: A player as the staff see them.
    fields:
      player: { type: Player, doc: Who }
      created_ms: { type: Timestamp, doc: When they first came }
      role?: Role
      member?: { type: bool, doc: True for a member or for staff }
      application?: { type: string, doc: "Its note, perhaps empty, while it waits" }
      banned?: { type: bool, doc: True if they are }
      muted_until_ms?:
        { type: Timestamp, doc: "While they are muted. One with no end is in the year 9999." }

  OpenReport:
    doc: A player's report.
    fields:
      number: { type: Count, doc: It rises }
      at_ms: { type: Timestamp, doc: When it was made }
      by: { type: Player, doc: Who made it }
      <<: *place
      line?: { type: Count, doc: If it is of a chat line }
      from?: { type: Player, doc: Who said the line }
      text?: { type: string, doc: "What they said, even if it has been removed" }
      reason: { type: string, doc: It may be empty. }

  StaffAct:
    doc: An entry of the staff's log.
    fields:
      at_ms: { type: Timestamp, doc: When }
      by: { type: Nullable<Player>, doc: "Who did it, or null for the operator's command" }
      action:
        type: string
        doc: >-
          A `Measure`, or `remove_line`, `end_game`, `cancel_tournament`, `remove_study`, `close_report`, `set_site`,
          `set_logo`, `create_invitation`, `revoke_invitation` or `request_backup`. More may come.
      player?: { type: Player, doc: "To whom, by the name that they had" }
      <<: *place
      detail:
        {
          type: string,
          doc: "The reason, the removed line or the settings changed. It may be empty.",
        }

errors:
  blocked: One of you has blocked the other.
  muted: Staff have muted you.

title: The club's site

requests:
  site:
    name: GetSite
    doc: Shows the site's name and who may come in. It needs no `hello`.
    reply: site

  set_site:
    doc: For an admin. Changes what it gives, and an empty string or list restores the default.
    reply: site
    fields:
      name?: { type: string, doc: Up to 60 characters }
      welcome?: { type: string, doc: "Up to 2,000 characters of plain text, in up to 40 lines" }
      accent?: { type: string, doc: "A colour, as `#rrggbb`" }
      featured?: { type: List<VariantId>, doc: Some of the listed variants }
      access?: Access
      guest_chat?: { type: bool, doc: Whether guests may chat }

  accept_invitation:
    doc: Makes a member of your account. It is safe to repeat.
    reply: rights
    fields:
      code: { type: string, doc: "What follows the `#` of the link" }

  apply:
    name: ApplyToJoin
    doc: Asks the admins to make a member of your account. It is safe to repeat.
    reply: rights
    fields:
      note?: { type: string, doc: "Who you are, in up to 280 characters" }

  invitations:
    name: GetInvitations
    doc: For an admin. Lists the invitations that can still be used.
    reply: invitations

  create_invitation:
    doc: For an admin. Makes an invitation, whose link is `/join#CODE`.
    reply: invitations
    fields:
      note?: { type: string, doc: "Whom it is for, in up to 60 characters" }
      uses: { type: int, default: 1, minimum: 1, maximum: 1000, doc: How many it lets in }
      days: { type: int, default: 14, minimum: 1, maximum: 365, doc: How long it lasts }

  revoke_invitation:
    doc: For an admin. Those who have used it stay members.
    reply: invitations
    fields:
      code: { type: string, doc: The invitation's }

  health:
    name: GetHealth
    doc: For an admin. Says how this server is doing.
    reply: health

  request_backup:
    doc: For an admin. Gives an address from which a new backup can be downloaded, once and within a minute.
    reply: backup
    fields:
      password: { type: string, doc: Your own }

events:
  site:
    doc: The site. It also comes to every connection when it changes.
    fields:
      <<: &site
        name?: { type: string, doc: The club's }
        welcome?: { type: string, doc: For the home page. A closed club shows it to strangers too. }
        accent?: { type: string, doc: "A colour, as `#rrggbb`" }
        logo?: { type: string, doc: "Its address, relative to the site's root" }
        featured: { type: List<VariantId>, doc: "To offer first, in this order" }
        access: Access
        guest_chat: { type: bool, cpp_initial: "true", doc: Whether guests may chat }
        fixed:
          type: List<string>
          doc: Those of these fields that the operator has set by a flag, which no admin can change

  rights:
    doc: What you may do. It also comes when that changes.
    fields:
      <<: &rights
        role?: Role
        member?: { type: bool, doc: True for a member or for staff }
        applied?: { type: bool, doc: True while your application waits }
        muted_until_ms?: { type: Timestamp, doc: When you may chat again. It may have passed. }
        blocked?: { type: List<string>, doc: The ids of those whom you have blocked }

  invitations:
    doc: The invitations, of which there can be 200.
    fields:
      invitations: { type: List<Invitation>, doc: The newest first }

  health:
    name: ServerHealth
    doc: How this server is doing. In a cluster, the connections and the damage are this node's.
    fields:
      version: { type: string, doc: The server's }
      started_ms: { type: Timestamp, doc: When it started }
      store: { type: string, enum: [sqlite, postgresql], doc: Where the games are kept }
      writable: { type: bool, doc: Whether the store takes a write }
      corrupt: { type: bool, doc: Whether the store has reported corruption }
      damaged_games: { type: Count, doc: Those that have failed to load }
      connections: { type: Count, doc: Open WebSockets }
      online: { type: Count, doc: Players }
      unfinished_games: { type: Count, doc: Leaving out the dormant }
      backup_ms?: { type: Timestamp, doc: When the latest backup in `--backup-dir` was made }
      downloaded_ms?: { type: Timestamp, doc: When an admin last asked for a backup }

  backup:
    name: BackupTicket
    doc: Where to get a backup.
    fields:
      url: { type: string, doc: Relative to the site's root }

types:
  Access:
    doc: Who [may come in](your-club.md#who-comes-in).
    values:
      open: Anyone may watch and play.
      accounts: Anyone may watch, and only accounts may play or chat.
      members: Only members see anything.

  Role:
    doc: A place on the staff. More may come.
    type: string
    enum: [moderator, admin]

  SiteFacts:
    doc: As the `site` event.
    fields:
      <<: *site

  OwnRights:
    doc: As the `rights` event.
    fields:
      <<: *rights

  Invitation:
    doc: A way into a closed club.
    fields:
      code: { type: string, doc: "For the link, `/join#CODE`" }
      note: { type: string, doc: It may be empty. }
      uses: { type: Count, doc: How many more it lets in }
      expires_ms: { type: Timestamp, doc: When it lapses }

errors:
  members_only: The site is closed, and you or the other player are not a member.
  forbidden: It is for staff, or for staff of a higher rank.

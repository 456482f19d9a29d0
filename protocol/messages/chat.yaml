title: Chat

requests:
  chat:
    name: Say
    doc: Says a line in a game. A `chat` event follows the reply.
    reply: ok
    fields:
      game: GameId
      text: { type: string, doc: The line }
      key?:
        type: string
        doc: >-
          While a line of yours with this key is among the game's recent ones, the reply is `ok` and
          nothing more is said. So a `chat` with a key is safe to repeat.

events:
  chat:
    doc: A line that was said in a game.
    fields:
      game: GameId
      line: { type: Count, doc: A number that rises }
      from: { type: Player, doc: Who said it }
      text: { type: string, doc: What they said }
      channel: Channel
      recent?:
        type: bool
        doc: >-
          True for a line that comes again. The recent lines do after `joined` and its `state`. So
          do the spectators' lines, for the players, when the game ends.

types:
  Channel:
    doc: Where a line was said.
    values:
      players: Among the players.
      spectators: Among the spectators.

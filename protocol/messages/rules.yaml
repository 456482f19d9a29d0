title: Rules

requests:
  rules:
    name: GetRules
    doc: Asks for a variant's guide.
    reply: rules
    fields:
      variant: VariantOrRules

events:
  rules:
    doc: A variant's guide.
    fields:
      variant: VariantId
      topics: { type: List<Topic>, doc: "Its rules, in the order to read them" }
      description: Variant

types:
  VariantId:
    doc: A variant's id, or `custom` for rules that were given as a rules string.
    type: string

  VariantOrRules:
    doc: A variant's id, or a [rules string](rules.md#rules-strings).
    type: string

  Variant:
    doc: All that it takes to draw a variant.
    fields:
      id: VariantId
      name: { type: string, doc: The name to show }
      family: { type: string, enum: [tafl, fidchell], doc: The game that it is a form of }
      size: { type: int, minimum: 5, maximum: 19, doc: The squares along an edge }
      sides: { type: Pair<Side>, doc: Its two sides }
      pieces:
        {
          type: List<PieceKind>,
          doc: "Its kinds of piece, with each side's soldier before its others",
        }
      special: SpecialSquares
      start: { type: Setup, doc: The usual start }
      summary: { type: string, doc: The variant in brief }
      rules: { type: string, doc: "Its rules string, which a request may give in place of the id" }
      summary_key?: { type: Key, doc: The key of `summary` }
      summary_args?: { type: Args, doc: What fills its placeholders }

  PieceKind:
    doc: A kind of piece.
    fields:
      symbol: { type: string, doc: "Its letter in a position, such as `t`" }
      name:
        {
          type: string,
          doc: "Such as `attacker`. Either side may have a `commander` or a `knight`.",
        }
      side: { type: Side, doc: Whose it is }

  SpecialSquares:
    doc: The squares that are marked on the board.
    fields:
      corners: { type: List<Square>, doc: "The corners, if they are special" }
      throne: { type: List<Square>, doc: "The throne, if there is one" }
      camps?:
        type: BySide<List<Square>>
        doc: "If there are any: the camps, or fortresses, of each side that has them"

  Topic:
    doc: One part of a guide.
    fields:
      title: { type: string, doc: Its heading }
      text: { type: string, doc: What it says }
      example?: Example
      key?: { type: Key, doc: The key of `text` }
      args?: { type: Args, doc: What fills its placeholders }
      title_key?: { type: Key, doc: "The key of `title`, which has no placeholders" }

  Example:
    doc: A move to draw, which shows the rule.
    fields:
      position: { type: Position, doc: The board before the move }
      played: PlayedMove

errors:
  unknown_variant: The `variant` is not one that the server can play.

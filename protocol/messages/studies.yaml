title: Studies

requests:
  studies:
    name: GetStudies
    doc: Lists your own [studies](learning.md#studies), and a page of the public ones.
    reply: studies
    fields:
      before?: { type: Cursor, doc: The `next` of the page before }

  study:
    name: GetStudy
    doc: >-
      Opens a chapter of a study, and follows it in place of any other. A `study` event comes
      whenever it changes or its author shows another position.
    reply: study
    fields:
      study: StudyId
      chapter?:
        type: ChapterId
        doc: "If it is absent or gone, the one that the author is showing, or else the first"

  leave_study:
    doc: Stops following.
    reply: ok

  create_study:
    doc: Makes a study with one chapter, which has no moves. It needs an account.
    reply: study_saved
    fields:
      name: { type: string, doc: Up to 80 characters }
      visibility?: { type: Visibility, doc: The default is `private`. }
      <<: &start
        variant: VariantOrRules
        setup?: { type: Setup, doc: In place of the variant's start }
        key?: { type: string, maxLength: 64, doc: A repeat with the same key makes nothing more. }

  set_study:
    doc: For the author. Renames it, or changes who may see it.
    reply: ok
    fields:
      study: StudyId
      name?: { type: string, doc: Up to 80 characters }
      visibility?: Visibility

  delete_study:
    doc: For the author.
    reply: ok
    fields:
      study: StudyId

  remove_study:
    doc: For staff. Makes a shared study private for good.
    reply: ok
    fields:
      study: StudyId
      reason?: { type: string, doc: "For the log, in up to 280 characters" }

  add_chapter:
    doc: For the author. Adds a chapter with no moves, after the others.
    reply: study_saved
    fields:
      study: StudyId
      name?: { type: string, doc: Up to 80 characters }
      <<: *start

  set_chapter:
    doc: For the author. Renames a chapter, or moves it among the others.
    reply: ok
    fields:
      <<: &chapter
        study: StudyId
        chapter: ChapterId
      name?: { type: string, doc: Up to 80 characters }
      index?: { type: SmallCount, doc: How many chapters are to come before it }

  delete_chapter:
    doc: For the author. A study's last chapter cannot be deleted.
    reply: ok
    fields:
      <<: *chapter
      revision?:
        {
          type: Count,
          doc: "The chapter's, as you see it. If it has changed, the reply is `stale_chapter`.",
        }

  edit_chapter:
    doc: >-
      For the author. Changes one position, and first adds whichever moves of its `path` the chapter
      lacks. It is safe to repeat.
    reply: study_saved
    fields:
      <<: *chapter
      path: MovePath
      action: ChapterAction
      text?: { type: string, doc: "For `comment` and `mark`. An empty one removes it." }
      was?:
        type: string
        doc: "For `comment`: the text that you edited. If it has changed since, both are kept."
      add?: { type: List<Drawing>, doc: For `draw` }
      remove?: { type: List<Drawing>, doc: "For `draw`, in whatever colour they are" }
      revision?:
        type: Count
        doc: >-
          For `cut`: the chapter's, as you see it. If something that would go is newer, the reply is
          `stale_chapter`.

  show_position:
    doc: For the author. Tells those who follow the study which position is on your board.
    reply: ok
    fields:
      <<: *chapter
      path: MovePath

events:
  studies:
    doc: "Studies, the latest changed first."
    fields:
      own: { type: List<StudyCard>, doc: All of yours }
      studies: { type: List<StudyCard>, doc: Up to 30 public ones }
      next: { type: Nullable<Cursor>, doc: "The following page's `before`, or null on the last" }

  study:
    doc: A study as it now is.
    fields:
      card: StudyCard
      chapters: { type: List<ChapterHeading>, doc: In order }
      showing?: { type: ShownPosition, doc: "What the author last showed, for half an hour after" }
      tree?:
        type: ChapterTree
        doc: >-
          The chapter that you follow. It is always in the reply, and after that only when it has
          changed.

  study_saved:
    doc: The change is stored.
    fields:
      <<: *chapter
      revision: { type: Count, doc: The chapter's. Each `edit_chapter` adds one. }

  study_gone:
    doc: "The study that you followed is deleted, or is no longer shared."
    fields:
      study: StudyId

types:
  StudyId:
    doc: A study's id. It cannot be guessed.
    type: string

  ChapterId:
    doc: A chapter's id.
    type: string

  MovePath:
    doc: The moves that lead to a position from its chapter's start.
    type: List<MoveText>

  Visibility:
    doc: Who may see a study.
    values:
      private: Only its author.
      link: Whoever has its id.
      public: "Anyone, and it is listed."

  ChapterAction:
    doc: What is done to a position.
    values:
      play: Nothing but adding its moves.
      comment: "It gets `text` as its comment, which is plain text."
      mark: "Its move gets `text` as its mark, such as `!?`."
      draw: "The arrows and rings in `remove` are rubbed out, and those in `add` drawn."
      promote: Its line becomes the main line.
      cut: "Its move is removed, with all that follows."

  StudyCard:
    doc: A study in brief.
    fields:
      study: StudyId
      name: { type: string, doc: Its name }
      author: { type: Player, doc: Who alone can change it }
      visibility: Visibility
      chapters: { type: SmallCount, doc: How many it has }
      changed_ms: { type: Timestamp, doc: When it was last edited }
      removed?: { type: bool, doc: True if staff have made it private }

  ChapterHeading:
    doc: A chapter in brief.
    fields:
      chapter: ChapterId
      name: { type: string, doc: It may be empty. }
      revision: { type: Count, doc: Rises whenever its positions are edited }

  ShownPosition:
    doc: A position on the author's board.
    fields:
      chapter: ChapterId
      path: MovePath

  ChapterTree:
    doc: A chapter's positions.
    fields:
      chapter: ChapterId
      revision: { type: Count, doc: The chapter's }
      variant: VariantOrRules
      start: { type: Setup, doc: Its first position }
      tags: { type: List<RecordTag>, doc: Those of the record that it was read from }
      positions:
        type: List<StudyPosition>
        doc: Each comes after its parent. The first child of a position carries on its line.
      partial?:
        type: bool
        doc: >-
          True if `positions` has only those that have changed since your last event. Each replaces
          the one with its number, or else goes last.

  StudyPosition:
    doc: "A position in a chapter, and what is said of it."
    fields:
      number: { type: SmallCount, doc: It never changes. The start is 0. }
      parent?: { type: SmallCount, doc: The number of the position before }
      move?: { type: PlayedMove, doc: What leads here from there }
      comment?: { type: string, doc: "Plain text, which may have several lines" }
      mark?: { type: string, doc: "What is written after the move, such as `!?`" }
      shapes?: { type: List<Drawing>, doc: What is drawn on the board }

  StudyImport:
    doc: The answer to `POST /api/studies`.
    fields:
      study: StudyId
      chapters: { type: List<ChapterId>, doc: One for each game that was read }
      warnings: { type: List<ImportFault>, doc: What was assumed or left out }

errors:
  no_such_study: "There is no such study or chapter, or it is not shared with you."
  stale_chapter: What you would delete was changed from another connection.
  study_full: A [limit](learning.md#studies) of studies is reached. The message says which.

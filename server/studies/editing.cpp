#include "server/studies/editing.hpp"

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::server::study {
namespace {

Permitted<ChapterRow> own_chapter(store::Sql& sql, const std::string& player, const std::string& id,
                                  const std::string& chapter) {
  return Author{sql, {player}, 0}.own(id).and_then(
      [&](const Outline& /*outline*/) -> Permitted<ChapterRow> {
        auto row = tables::find_chapter(sql, id, chapter);
        if (!row) return no_such_study();
        return std::move(*row);
      });
}

/// False if the chapter is no longer the one that the edit was made from.
Permitted<bool> store_edit(const Author& author, const std::string& id, const ChapterRow& edited) {
  return author.writable(id).and_then([&](const Outline& outline) -> Permitted<bool> {
    const Heading& next = edited.heading;
    const Heading* stored = outline.chapter(next.id);
    if (stored == nullptr || stored->revision + 1 != next.revision) return false;
    const Size more{next.size.moves - stored->size.moves,
                    next.size.text_bytes - stored->size.text_bytes};
    return check_room(outline.size(), more).map([&] {
      tables::replace_chapter(author.sql, id, edited);
      tables::note_edit(author.sql, id, author.now_ms);
      return true;
    });
  });
}

std::string written_path(const protocol::MovePath& path) {
  if (std::ssize(path) > max_moves_a_chapter)
    throw Refusal(ErrorCode::study_full,
                  {"error.chapter_too_long", {{"most", max_moves_a_chapter}}});
  std::vector<std::string> moves;
  for (const std::string& text : path) {
    const auto move = core::parse_move(text);
    if (!move) throw Refusal(ErrorCode::illegal_move, {"error.move_notation"});
    moves.push_back(core::to_text(*move));
  }
  return core::scan::join(moves, " ");
}

}  // namespace

Editing::Editing(Services& services, Desk& desk) : services_(services), desk_(desk) {
  services.operations.add(this, &Editing::edit_chapter);
  services.operations.add(this, &Editing::show);
}

Task<protocol::StudySaved> Editing::edit_chapter(const Actor& actor,
                                                 const protocol::EditChapter& request) {
  desk_.spend_edit(actor);
  for (int tries = 0; tries < max_tries; ++tries) {
    const auto revision = co_await try_edit(actor, request);
    if (revision) co_return protocol::StudySaved{request.study, request.chapter, *revision};
  }
  throw Refusal(ErrorCode::unavailable, {"error.too_many_changes"});
}

/// The edit is made outside the transaction, so that no game's move waits for it.
Task<std::optional<std::int64_t>> Editing::try_edit(const Actor& actor,
                                                    const protocol::EditChapter& request) {
  const auto read = [player = actor.player.id, id = request.study, chapter = request.chapter](
                        store::Sql& sql) { return own_chapter(sql, player, id, chapter); };
  ChapterRow row = require(co_await services_.store.database.read(read));
  const std::int64_t revision = ++row.heading.revision;
  const auto change = [&] {
    Chapter chapter = read_chapter(row.body);
    edit(chapter, request, revision);
    return row_of(row.heading, chapter);
  };
  const std::size_t effort = std::max(row.heading.size.effort(), request.path.size());
  ChapterRow edited = co_await services_.work.run_if_long(effort, actor.address, change);
  const auto keep = [id = request.study, edited = std::move(edited)](const Author& author) {
    return store_edit(author, id, edited);
  };
  const bool is_stored = co_await desk_.write(actor, request.study, keep);
  co_return is_stored ? std::optional(revision) : std::nullopt;
}

Task<protocol::Ok> Editing::show(const Actor& actor, const protocol::ShowPosition& request) {
  desk_.spend_edit(actor);
  const auto keep = [id = request.study, chapter = request.chapter,
                     path = written_path(request.path)](const Author& author) {
    return author.own(id).and_then([&](const Outline& outline) -> Permitted<protocol::Ok> {
      if (outline.chapter(chapter) == nullptr) return no_such_study();
      tables::show(author.sql, id, chapter, path, author.now_ms);
      return {};
    });
  };
  return desk_.write(actor, request.study, keep);
}

}  // namespace taflhall::server::study

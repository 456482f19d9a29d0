#include "server/studies/tables.hpp"

#include <algorithm>

#include "server/game/views/values.hpp"
#include "server/secrets/secrets.hpp"

namespace taflhall::server::study {

const Heading* Outline::chapter(std::string_view id) const {
  const auto found = std::ranges::find(chapters, id, &Heading::id);
  return found == chapters.end() ? nullptr : &*found;
}

Size Outline::size() const {
  Size all;
  for (const Heading& heading : chapters) {
    all.moves += heading.size.moves;
    all.text_bytes += heading.size.text_bytes;
  }
  return all;
}

namespace tables {
namespace {

using protocol::Visibility;
using store::Row;
using store::Sql;

// Macros, since each statement must be one literal.
#define TAFLHALL_CARD_COLUMNS                                                \
  "SELECT studies.id, studies.name, author, players.name, bot, visibility, " \
  "(SELECT count(*) FROM study_chapters WHERE study = studies.id), studies.changed_ms, removed "
#define TAFLHALL_FROM_STUDIES "FROM studies JOIN players ON players.id = author "
#define TAFLHALL_HEADING_COLUMNS "SELECT id, name, revision, moves, text_bytes "

/// Each is stored as its index here.
constexpr std::array visibilities{Visibility::is_private, Visibility::link, Visibility::is_public};

protocol::StudyCard card_at(Row& row) {
  return {row.text(0),
          row.text(1),
          {.id = row.text(2),
           .name = row.text(3),
           .registered = true,
           .bot = flag(row.integer(4) != 0)},
          visibilities.at(row.integer(5)),
          static_cast<int>(row.integer(6)),
          row.integer(7),
          flag(row.integer(8) != 0)};
}

std::vector<protocol::StudyCard> cards_in(std::vector<Row> rows) {
  std::vector<protocol::StudyCard> cards;
  cards.reserve(rows.size());
  for (Row& row : rows) cards.push_back(card_at(row));
  return cards;
}

Heading heading_at(Row& row) {
  return {row.text(0), row.text(1), row.integer(2), {row.integer(3), row.integer(4)}};
}

void tell_nodes(Sql& sql, const std::string& id) { sql.hint({store::Hint::Kind::study, id}); }

}  // namespace

std::optional<Outline> find(Sql& sql, const std::string& id) {
  if (!is_well_formed_id(id)) return std::nullopt;
  auto rows = sql.query(TAFLHALL_CARD_COLUMNS
                        ", banned, shown_chapter, shown_path, shown_ms " TAFLHALL_FROM_STUDIES
                        "WHERE studies.id = ?1",
                        {id});
  if (rows.empty()) return std::nullopt;
  Row& row = rows.front();
  Outline outline{card_at(row), row.integer(9) != 0, {},
                  row.text(10), row.text(11),        row.integer(12)};
  for (Row& chapter : sql.query(
           TAFLHALL_HEADING_COLUMNS "FROM study_chapters WHERE study = ?1 ORDER BY place", {id}))
    outline.chapters.push_back(heading_at(chapter));
  // Another node may have deleted it between the two.
  if (outline.chapters.empty()) return std::nullopt;
  return outline;
}

std::optional<ChapterRow> find_chapter(Sql& sql, const std::string& id,
                                       const std::string& chapter) {
  if (!is_well_formed_id(chapter)) return std::nullopt;
  auto rows =
      sql.query(TAFLHALL_HEADING_COLUMNS ", body FROM study_chapters WHERE study = ?1 AND id = ?2",
                {id, chapter});
  if (rows.empty()) return std::nullopt;
  return ChapterRow{heading_at(rows.front()), rows.front().text(5)};
}

std::vector<ChapterRow> all_chapters(Sql& sql, const std::string& id) {
  std::vector<ChapterRow> chapters;
  for (Row& row : sql.query(TAFLHALL_HEADING_COLUMNS
                            ", body FROM study_chapters WHERE study = ?1 ORDER BY place",
                            {id}))
    chapters.push_back({heading_at(row), row.text(5)});
  return chapters;
}

std::vector<protocol::StudyCard> cards_of(Sql& sql, const std::string& author) {
  return cards_in(sql.query(TAFLHALL_CARD_COLUMNS TAFLHALL_FROM_STUDIES
                            "WHERE author = ?1 ORDER BY studies.changed_ms DESC, studies.id DESC",
                            {author}));
}

std::vector<protocol::StudyCard> public_cards(Sql& sql, const ListPlace& before,
                                              std::int64_t limit) {
  return cards_in(sql.query(TAFLHALL_CARD_COLUMNS TAFLHALL_FROM_STUDIES
                            "WHERE visibility = 2 AND banned = 0 "
                            "AND (studies.changed_ms, studies.id) < (?1, ?2) "
                            "ORDER BY studies.changed_ms DESC, studies.id DESC LIMIT ?3",
                            {before.changed_ms, before.id, limit}));
}

std::int64_t count_of(Sql& sql, const std::string& author) {
  return sql.query("SELECT count(*) FROM studies WHERE author = ?1", {author}).at(0).integer(0);
}

void put(Sql& sql, const protocol::StudyCard& card) {
  const std::int64_t visibility =
      std::ranges::find(visibilities, card.visibility) - visibilities.begin();
  sql.perform(
      R"sql(
      INSERT INTO studies (id, author, name, visibility, removed, changed_ms)
      VALUES (?1, ?2, ?3, ?4, ?5, ?6)
      ON CONFLICT (id) DO UPDATE SET name = ?3, visibility = ?4, removed = ?5, changed_ms = ?6)sql",
      {card.study, card.author.id, card.name, visibility, card.removed ? 1 : 0, card.changed_ms});
  tell_nodes(sql, card.study);
}

void note_edit(Sql& sql, const std::string& id, std::int64_t now_ms) {
  sql.perform("UPDATE studies SET changed_ms = ?2 WHERE id = ?1", {id, now_ms});
  tell_nodes(sql, id);
}

void show(Sql& sql, const std::string& id, const std::string& chapter, const std::string& path,
          std::int64_t now_ms) {
  sql.perform("UPDATE studies SET shown_chapter = ?2, shown_path = ?3, shown_ms = ?4 WHERE id = ?1",
              {id, chapter, path, now_ms});
  tell_nodes(sql, id);
}

void erase(Sql& sql, const std::string& id) {
  sql.perform("DELETE FROM study_chapters WHERE study = ?1", {id});
  sql.perform("DELETE FROM studies WHERE id = ?1", {id});
  tell_nodes(sql, id);
}

void erase_all_of(Sql& sql, const std::string& author) {
  for (const std::string& id :
       first_column(sql.query("SELECT id FROM studies WHERE author = ?1", {author})))
    erase(sql, id);
}

void add_chapter(Sql& sql, const std::string& id, const ChapterRow& row) {
  const auto& [chapter, name, revision, size] = row.heading;
  sql.perform(R"sql(
      INSERT INTO study_chapters (study, id, place, name, revision, moves, text_bytes, body)
      VALUES (?1, ?2, (SELECT coalesce(max(place), 0) + 1 FROM study_chapters WHERE study = ?1),
              ?3, ?4, ?5, ?6, ?7))sql",
              {id, chapter, name, revision, size.moves, size.text_bytes, row.body});
}

void replace_chapter(Sql& sql, const std::string& id, const ChapterRow& row) {
  const auto& [chapter, name, revision, size] = row.heading;
  sql.perform(
      "UPDATE study_chapters SET revision = ?3, moves = ?4, text_bytes = ?5, body = ?6 "
      "WHERE study = ?1 AND id = ?2",
      {id, chapter, revision, size.moves, size.text_bytes, row.body});
}

void arrange(Sql& sql, const std::string& id, const std::vector<Heading>& chapters) {
  std::int64_t place = 0;
  for (const Heading& heading : chapters) {
    sql.perform(
        "UPDATE study_chapters SET place = ?3, name = ?4 "
        "WHERE study = ?1 AND id = ?2 AND (place <> ?3 OR name <> ?4)",
        {id, heading.id, ++place, heading.name});
  }
}

void erase_chapter(Sql& sql, const std::string& id, const std::string& chapter) {
  sql.perform("DELETE FROM study_chapters WHERE study = ?1 AND id = ?2", {id, chapter});
}

}  // namespace tables
}  // namespace taflhall::server::study

#pragma once

#include "protocol/messages.hpp"
#include "server/store/players.hpp"
#include "server/studies/limits.hpp"

/// The SQL of studies. It all runs on the store's threads.
namespace taflhall::server::study {

struct Heading {
  std::string id;
  std::string name;
  std::int64_t revision = 0;
  Size size;
};

/// All of a study but its positions.
struct Outline {
  protocol::StudyCard card;
  bool is_author_banned = false;
  std::vector<Heading> chapters;
  std::string shown_chapter;
  std::string shown_path;  // with spaces between the moves
  std::int64_t shown_ms = 0;

  [[nodiscard]] bool is_shared() const {
    return card.visibility != protocol::Visibility::is_private;
  }
  [[nodiscard]] bool is_open_to(const std::string& player) const {
    return player == card.author.id || (is_shared() && !is_author_banned);
  }
  /// Null if there is none.
  [[nodiscard]] const Heading* chapter(std::string_view id) const;
  [[nodiscard]] Size size() const;
};

/// A chapter with its positions, as they are stored.
struct ChapterRow {
  Heading heading;
  std::string body;
};

/// A place in the list of public studies.
struct ListPlace {
  std::int64_t changed_ms = 0;
  std::string id;
};

namespace tables {

std::optional<Outline> find(store::Sql& sql, const std::string& id);
std::optional<ChapterRow> find_chapter(store::Sql& sql, const std::string& id,
                                       const std::string& chapter);
std::vector<ChapterRow> all_chapters(store::Sql& sql, const std::string& id);

std::vector<protocol::StudyCard> cards_of(store::Sql& sql, const std::string& author);
std::vector<protocol::StudyCard> public_cards(store::Sql& sql, const ListPlace& before,
                                              std::int64_t limit);
std::int64_t count_of(store::Sql& sql, const std::string& author);

// Each of these tells the other nodes.
void put(store::Sql& sql, const protocol::StudyCard& card);
void note_edit(store::Sql& sql, const std::string& id, std::int64_t now_ms);
void show(store::Sql& sql, const std::string& id, const std::string& chapter,
          const std::string& path, std::int64_t now_ms);
void erase(store::Sql& sql, const std::string& id);
void erase_all_of(store::Sql& sql, const std::string& author);

// And these need a `note_edit`.
void add_chapter(store::Sql& sql, const std::string& id, const ChapterRow& row);
/// All but its name.
void replace_chapter(store::Sql& sql, const std::string& id, const ChapterRow& row);
/// Gives them these names and this order.
void arrange(store::Sql& sql, const std::string& id, const std::vector<Heading>& chapters);
void erase_chapter(store::Sql& sql, const std::string& id, const std::string& chapter);

}  // namespace tables
}  // namespace taflhall::server::study

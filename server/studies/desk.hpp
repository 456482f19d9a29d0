#pragma once

#include "server/moderation/staff.hpp"
#include "server/services/quota.hpp"
#include "server/studies/chapter.hpp"
#include "server/studies/tables.hpp"

namespace taflhall::server::study {

inline auto no_such_study() { return objection(ErrorCode::no_such_study, {"error.no_such_study"}); }

/// An author at work, inside a transaction.
struct Author {
  store::Sql& sql;
  store::PlayerRecord self;
  std::int64_t now_ms;

  /// One who is muted may write only what nobody else sees.
  [[nodiscard]] Permitted<void> may_write_in(const protocol::StudyCard& card) const;

  [[nodiscard]] Permitted<Outline> own(const std::string& id) const;
  /// The same, if they may write in it.
  [[nodiscard]] Permitted<Outline> writable(const std::string& id) const;

  /// The study with that card's id, or else a new one, which `add` stores with its first chapters.
  [[nodiscard]] Permitted<Outline> begin(protocol::StudyCard card) const;
  /// Adds all of those that it lacks, or none.
  [[nodiscard]] Permitted<void> add(const Outline& outline, std::vector<ChapterRow> chapters) const;
};

/// Whether a study of that size has room to grow by `more`.
Permitted<void> check_room(Size size, Size more);

/// Refuses a chapter that is past its own limits.
ChapterRow row_of(Heading heading, const Chapter& chapter);

/// Throws a Refusal if it is no name.
std::string clean_title(const std::string& name);

/// The one way to change a study as its author. Who they are is read in the same transaction as
/// the work, so no ban or closing, on any node, is raced.
class Desk {
 public:
  static constexpr Rate edit_rate{600, std::chrono::milliseconds(125)};
  static constexpr Rate making_rate{100, std::chrono::seconds(10)};

  explicit Desk(Services& services) : services_(services) {}

  /// These two throw a Refusal if the actor has none left.
  void spend_edit(const Actor& actor) { edits_.spend(actor.player.id); }
  void spend_making(const Actor& actor) { makings_.spend(actor.player.id); }

  /// The same for the same key, and otherwise new.
  [[nodiscard]] std::string new_id(const std::string& within,
                                   const std::optional<std::string>& key) const;

  /// `work` takes an Author and gives a Permitted. It runs on the store's thread, and must not
  /// object once it has written.
  template <class Work, class T = typename std::invoke_result_t<Work&, const Author&>::value_type>
  Task<T> write(const Actor& actor, std::string study, Work work) {
    const auto as_author = [player = actor.player.id, work = std::move(work),
                            now_ms = to_ms(services_.wall())](store::Sql& sql) {
      return find(sql, player).and_then([&](const store::PlayerRecord& self) {
        return work(Author{sql, self, now_ms});
      });
    };
    auto written = co_await services_.store.database.write(as_author);
    tell_followers(std::move(study));
    co_return require(std::move(written));
  }

  /// Those on this node. The transaction has told the rest.
  void tell_followers(std::string study) const;

 private:
  static Permitted<store::PlayerRecord> find(store::Sql& sql, const std::string& player);

  Services& services_;
  Quota edits_{services_, edit_rate, {"error.too_many_changes"}};
  Quota makings_{services_, making_rate, {"error.too_many_changes"}};
};

}  // namespace taflhall::server::study

#pragma once

#include "server/moderation/staff_log.hpp"
#include "server/rooms/room_signals.hpp"
#include "server/services/services.hpp"

namespace taflhall::server {

/// What work on the store's thread gives: it cannot throw a Refusal there.
template <class T>
using Permitted = tl::expected<T, Objection>;

inline tl::unexpected<Objection> objection(ErrorCode code, words::Phrase why) {
  return tl::make_unexpected(Objection{code, std::move(why)});
}

template <class T>
T require(Permitted<T> permitted) {
  if (!permitted) throw Refusal(permitted.error().code, permitted.error().why);
  return std::move(*permitted);
}

/// A member of staff at work, inside a transaction.
struct Officer {
  store::Sql& sql;
  store::PlayerRecord self;
  std::int64_t now_ms;

  void log(const staff_log::Act& act) const { staff_log::add(sql, self, now_ms, act); }
};

/// The one way to do anything as staff. The role is read in the same transaction as the work, so
/// one that has been revoked, on any node, gives nothing more.
class Staff {
 public:
  explicit Staff(const Services& services) : services_(services) {}

  /// `work` takes an Officer and gives a Permitted. It runs on the store's thread.
  template <class Work, class T = typename std::invoke_result_t<Work&, const Officer&>::value_type>
  Task<T> write(const std::string& player, store::Role least, Work work) const {
    return required(services_.store.database.write(as_officer(player, least, std::move(work))));
  }

  template <class Work, class T = typename std::invoke_result_t<Work&, const Officer&>::value_type>
  Task<T> read(const std::string& player, store::Role least, Work work) const {
    return required(services_.store.database.read(as_officer(player, least, std::move(work))));
  }

  // For what cannot be done in one transaction: the first before it, and the second after.
  Task<store::PlayerRecord> check(const std::string& player, store::Role least) const;
  Task<> log(store::PlayerRecord by, staff_log::Act act) const;

 private:
  static Permitted<store::PlayerRecord> find(store::Sql& sql, const std::string& player,
                                             store::Role least);

  template <class Work>
  auto as_officer(const std::string& player, store::Role least, Work work) const {
    return
        [player, least, work = std::move(work), now_ms = to_ms(services_.wall())](store::Sql& sql) {
          return find(sql, player, least).and_then([&](const store::PlayerRecord& self) {
            return work(Officer{sql, self, now_ms});
          });
        };
  }

  template <class T>
  static Task<T> required(Task<Permitted<T>> task) {
    co_return require(co_await std::move(task));
  }

  const Services& services_;
};

/// A reason or a note that someone typed, which may be empty. Throws a Refusal.
std::string clean_remark(const std::optional<std::string>& text, std::size_t max_length = 280);

}  // namespace taflhall::server

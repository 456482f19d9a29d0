#pragma once

#include "server/mail/address_book.hpp"
#include "server/mail/letter.hpp"
#include "server/notices/notices.hpp"

/// The letters that are owed: for each account, at most one of each kind. A row says only what is
/// owed, and the letter is written when it is claimed, so no token waits on disk and no digest is
/// stale. All of it runs on the store's threads.
namespace taflhall::server::mail {

inline constexpr std::chrono::hours digest_period{1};
/// A notice that is read within this time is never mailed.
inline constexpr std::chrono::minutes digest_delay{5};
inline constexpr std::int64_t max_digest_notices = 50;
/// How long other nodes leave a claimed letter alone. It is longer than sending can take.
inline constexpr std::chrono::minutes claim_period{3};
/// The pause doubles from the first to the longest, so the attempts span about a day.
inline constexpr std::chrono::minutes first_pause{1};
inline constexpr std::chrono::minutes longest_pause{60};
inline constexpr std::int64_t max_attempts = 30;

struct DigestEntry {
  std::int64_t number = 0;
  std::string message;
  std::string path;  // of the page that it is about
};

/// A letter that this node alone is to send.
struct Claim {
  std::string id;
  std::string kind;
  std::int64_t attempt = 0;  // from 1
  Addressee to;
  std::string token;                 // unless it is a digest
  std::vector<DigestEntry> entries;  // if it is, the oldest first
};

void queue_link(store::Sql& sql, const Addressee& to, std::string_view kind);
/// Does nothing unless the player has a confirmed address, and wants this by mail.
void queue_notice(store::Sql& sql, const NewNotice& made);

bool is_any_due(store::Sql& sql, Time now);
/// Takes the row that is most overdue. Nullopt if there is none, or it proves to be owed no more.
std::optional<Claim> claim_next(store::Sql& sql, Time now);
void settle(store::Sql& sql, const Claim& claim, Delivery delivery, Time now);

}  // namespace taflhall::server::mail

#include "server/push/vapid.hpp"

#include <fmt/format.h>

#include "server/secrets/secrets.hpp"

namespace taflhall::server::push {

std::string Vapid::authorization(const std::string& origin, Time now) {
  if (kept_.size() >= max_kept) kept_.clear();
  Kept& kept = kept_[origin];
  if (!kept.value.empty() && !has_passed(lifetime / 2, kept.made, now)) return kept.value;

  // Both are URLs, which have nothing that JSON must escape.
  const std::string claims = fmt::format(R"({{"aud":"{}","exp":{},"sub":"{}"}})", origin,
                                         to_ms(now + lifetime) / 1000, contact_);
  const std::string text =
      to_base64url(R"({"typ":"JWT","alg":"ES256"})") + '.' + to_base64url(claims);
  kept = {now,
          fmt::format("vapid t={}.{}, k={}", text, to_base64url(key_.sign(text)), public_key())};
  return kept.value;
}

std::string Vapid::public_key() const { return to_base64url(key_.point()); }

}  // namespace taflhall::server::push

#pragma once

#include "server/hall/door.hpp"
#include "server/hall/password_hasher.hpp"

namespace taflhall::hall {

/// The requests that take a password or end a sign-in.
class AccountDesk {
 public:
  static constexpr std::size_t min_password_bytes = 8;
  static constexpr std::size_t max_password_bytes = 256;

  AccountDesk(const Services& services, const Roster& roster, Rooms& rooms, Door& door)
      : services_(services), roster_(roster), rooms_(rooms), door_(door), hasher_(services.post) {}

  void handle(const Call& call, const protocol::Register& request);
  void handle(const Call& call, const protocol::SignIn& request);
  void handle(const Call& call, const protocol::SignOut& request);
  void handle(const Call& call, const protocol::ChangePassword& request);
  void handle(const Call& call, const protocol::DeleteAccount& request);

 private:
  using WithAccount = std::function<void(const store::PlayerRecord&)>;

  /// Each of these refuses the call if it does not go on.
  bool may_hash(const Call& call);
  void hash_new(const Call& call, const std::string& password,
                const std::function<void(const std::string&)>& then);
  void authenticate(const Call& call, const std::string& name, const std::string& password,
                    const WithAccount& then);
  void authenticate_self(const Call& call, const std::string& password, const WithAccount& then);

  const Services& services_;
  const Roster& roster_;
  Rooms& rooms_;
  Door& door_;
  PasswordHasher hasher_;
  Allowances hashes_{quota::passwords_by_address};
  Allowances tries_{quota::password_tries_by_account};
};

}  // namespace taflhall::hall

#pragma once

#include "clients/cli/session/settings.hpp"
#include "clients/cli/session/token_file.hpp"
#include "clients/cli/term/console.hpp"
#include "protocol/messages.hpp"

namespace taflhall::cli {

/// Who this profile is on this server: a stored token if there is one, else a new guest.
class Identity {
 public:
  Identity(const Settings& settings, Console& console) : settings_(settings), console_(console) {}

  /// The token file stays locked from here until the server answers or the link is lost.
  protocol::Hello hello();

  void accepted(const std::string& token);
  void interrupted() { file_.reset(); }

  /// For a token that the server does not know. False if none was sent.
  bool forget_token();

  /// For a default name that is an account's. False if the player chose it, or enough were tried.
  bool try_another_name();

  /// A token from signing in. It replaces the saved one once the server has welcomed it.
  void adopt(const std::string& token);

  /// For a token that has been revoked.
  void discard();

 private:
  std::string guest_name() const;
  std::optional<std::string> stored_token();
  void warn_unsaved(std::string_view why);

  const Settings& settings_;
  Console& console_;
  std::optional<TokenFile> file_;
  std::optional<std::string> token_;
  std::optional<std::string> rejected_token_;
  std::optional<std::string> spare_name_;
  int spare_names_left_ = 3;
};

}  // namespace taflhall::cli

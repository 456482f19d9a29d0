#include "clients/cli/session/identity.hpp"

#include <fmt/format.h>
#include <pwd.h>

#include "protocol/text.hpp"

namespace taflhall::cli {
namespace {

std::string login_name() {
  const char* name = std::getenv("USER");
  if (const passwd* account = name ? nullptr : ::getpwuid(::getuid())) name = account->pw_name;
  return protocol::clean_name(name ? name : "").value_or("Guest");
}

}  // namespace

protocol::Hello Identity::hello() {
  if (!token_) token_ = stored_token();
  if (token_ == rejected_token_) token_.reset();
  if (token_) return {.token = token_};
  return {.name = settings_.name.value_or(settings_.profile.value_or(login_name()))};
}

void Identity::accepted(const std::string& token) {
  if (file_ && file_->read() != token) {
    if (const auto saved = file_->write(token); !saved) warn_unsaved(saved.error());
  }
  file_.reset();
  token_ = token;
}

bool Identity::forget_token() {
  if (!token_) return false;
  console_.warn("This server no longer knows your saved token, so you are a new guest.");
  rejected_token_ = std::exchange(token_, std::nullopt);
  return true;
}

std::optional<std::string> Identity::stored_token() {
  if (!file_) {
    auto opened = TokenFile::open(settings_.profile.value_or("default"), settings_.server);
    if (!opened) {
      warn_unsaved(opened.error());
      return std::nullopt;
    }
    file_ = std::move(*opened);
  }
  return file_->read();
}

void Identity::warn_unsaved(std::string_view why) {
  console_.warn(fmt::format(
      "Cannot save your token ({}), so you cannot return to a game after quitting.", why));
}

}  // namespace taflhall::cli

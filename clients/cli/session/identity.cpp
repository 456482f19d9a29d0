#include "clients/cli/session/identity.hpp"

#include <random>

#include <fmt/format.h>
#include <pwd.h>

#include "clients/cli/base/failure.hpp"
#include "text/text.hpp"

namespace taflhall::cli {
namespace {

std::string login_name() {
  const char* name = std::getenv("USER");
  if (const passwd* account = name ? nullptr : ::getpwuid(::getuid())) name = account->pw_name;
  return text::clean_name(name ? name : "").value_or("Guest");
}

}  // namespace

protocol::Hello Identity::hello() {
  if (!token_) token_ = stored_token();
  if (token_ == rejected_token_) token_.reset();
  const auto bot = settings_.is_bot ? std::optional(true) : std::nullopt;
  if (token_) return {.token = token_, .bot = bot};
  if (!settings_.may_become_guest) throw Failure("You are not signed in.");
  return {.name = guest_name(), .bot = bot};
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
  if (settings_.may_become_guest) {
    console_.warn(
        "This server no longer knows your saved token, so you are a new guest. If you have an "
        "account, use sign-in.");
  }
  rejected_token_ = std::exchange(token_, std::nullopt);
  return true;
}

bool Identity::try_another_name() {
  if (token_ || settings_.name || spare_names_left_-- <= 0) return false;
  const std::string taken = guest_name();
  std::random_device random;
  spare_name_ = fmt::format("Guest {}", std::uniform_int_distribution(1000, 9999)(random));
  console_.warn(
      fmt::format("The name {} belongs to an account, so you are {}. If it is yours, use sign-in.",
                  taken, *spare_name_));
  return true;
}

void Identity::adopt(const std::string& token) {
  stored_token();  // opens the file, for accepted() to write
  token_ = token;
}

void Identity::discard() {
  if (stored_token() == token_ && file_) {
    if (const auto wiped = file_->write(""); !wiped) console_.warn("Cannot erase " + wiped.error());
  }
  file_.reset();
  token_.reset();
}

std::string Identity::guest_name() const {
  if (spare_name_) return *spare_name_;
  return settings_.name.value_or(settings_.profile.value_or(login_name()));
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

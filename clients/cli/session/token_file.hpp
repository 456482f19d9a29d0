#pragma once

#include <filesystem>
#include <optional>

#include "clients/cli/base/descriptor.hpp"
#include "clients/cli/net/address.hpp"

namespace taflhall::cli {

/// The private file that holds one profile's token for one server. It is locked for as long as
/// this object lives, so of two processes that start at once, one becomes a guest and the other
/// then finds that guest's token.
class TokenFile {
 public:
  /// Creates the file if need be, and waits for its lock.
  static tl::expected<TokenFile, std::string> open(std::string_view profile,
                                                   const ServerAddress& server);

  /// The saved token, if there is one. This creates nothing, and waits for nobody.
  static std::optional<std::string> peek(std::string_view profile, const ServerAddress& server);

  std::optional<std::string> read() const;
  tl::expected<void, std::string> write(std::string_view token);

 private:
  TokenFile(std::filesystem::path path, Descriptor file)
      : path_(std::move(path)), file_(std::move(file)) {}

  std::filesystem::path path_;
  Descriptor file_;
};

}  // namespace taflhall::cli

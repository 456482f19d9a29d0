#include "clients/cli/view/names.hpp"

namespace taflhall::cli {

std::string shown_name(const protocol::Player& player) {
  if (player.registered.value_or(false)) return "@" + player.name;
  std::string name = player.name;
  for (const std::string_view sign : {"@", "＠", "﹫"}) {
    for (auto at = name.find(sign); at != std::string::npos; at = name.find(sign, at)) {
      name.replace(at, sign.size(), "(at)");
    }
  }
  return name;
}

}  // namespace taflhall::cli

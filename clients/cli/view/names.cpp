#include "clients/cli/view/names.hpp"

namespace taflhall::cli {
namespace {

std::string own_name(const protocol::Player& player) {
  if (player.registered.value_or(false)) return "@" + player.name;
  std::string name = player.name;
  for (const std::string_view sign : {"@", "＠", "﹫"}) {
    for (auto at = name.find(sign); at != std::string::npos; at = name.find(sign, at)) {
      name.replace(at, sign.size(), "(at)");
    }
  }
  return name;
}

}  // namespace

std::string shown_name(const protocol::Player& player) {
  if (player.computer) return "Computer level " + std::to_string(*player.computer);
  return own_name(player) + (player.bot.value_or(false) ? " [bot]" : "");
}

}  // namespace taflhall::cli

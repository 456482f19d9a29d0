#include "clients/cli/play/chat_log.hpp"

#include <fmt/format.h>

#include "clients/cli/view/names.hpp"
#include "text/text.hpp"

namespace taflhall::cli {

void ChatLog::hear(const protocol::Chat& chat, const protocol::Player& me, Console& console) {
  const auto last = last_line_.find(chat.channel);
  if (last != last_line_.end() && chat.line <= last->second) return;
  last_line_[chat.channel] = chat.line;
  if (muted_ && chat.from.id != me.id) return;

  const bool is_aside = chat.channel == protocol::Channel::spectators;
  const std::string text = text::printable(
      fmt::format("{}<{}> {}", is_aside ? "[spectator] " : "", shown_name(chat.from), chat.text));
  // Later lines are indented, so that nothing said can pass for the client's own words.
  constexpr int hang = 4;
  Block lines = indented(wrapped(text, console.prose_width() - hang, {.faint = is_aside}), hang);
  lines.front().erase(lines.front().begin());
  console.show(lines);
}

}  // namespace taflhall::cli

#include "clients/cli/play/move_text.hpp"

#include "clients/cli/base/strings.hpp"
#include "clients/cli/view/position.hpp"

namespace taflhall::cli {
namespace {

bool is_square(std::string_view text) {
  return (text.size() == 2 || text.size() == 3) && is_letter(text[0]) &&
         std::ranges::all_of(text.substr(1), is_digit);
}

}  // namespace

std::string tidy_move(std::string_view typed) {
  std::string tidy;
  for (const char c : typed) {
    const bool is_separator = c == ' ' || c == '\t' || c == '-';
    const bool ends_square = !tidy.empty() && is_digit(tidy.back());
    if (ends_square && (is_separator || is_letter(c))) tidy += '-';
    const bool is_spare = is_separator && (tidy.empty() || tidy.back() == '-');
    if (!is_spare) tidy += lower(c);
  }
  return tidy;
}

std::optional<std::string> parse_move(std::string_view typed) {
  std::string move = tidy_move(trimmed(typed));
  const std::string origin = origin_of(move);
  if (!is_square(destination_of(move)) || !(origin.empty() || is_square(origin))) {
    return std::nullopt;
  }
  return move;
}

}  // namespace taflhall::cli

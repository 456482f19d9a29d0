#include "clients/cli/term/screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "clients/cli/term/fitting.hpp"

namespace taflhall::cli {
namespace {

/// A long line slides to the left, so that it keeps to one row and its cursor stays in sight.
std::string up_to_cursor(const std::string& prompt, std::string_view typed, int columns) {
  std::string text = prompt + std::string(typed);
  const int excess = width_of(text) - (columns - 1);
  if (excess <= 0) return text;
  return "<" + text.substr(start_of(text, excess + 2).size());
}

}  // namespace

Screen::Screen(Console& console, Picture picture)
    : console_(console), picture_(std::move(picture)) {
  console_.set_has_screen(true);
}

Screen::~Screen() { console_.set_has_screen(false); }

void Screen::paint(const std::string& prompt, std::string_view before_cursor,
                   std::string_view after_cursor) {
  if (AlternateScreen::take_damage()) forget();
  const WindowSize size = window_size();
  Block lines = first_rows(picture_({size.columns, size.rows - 1}), size.rows - 1);
  const std::string typed = up_to_cursor(prompt, before_cursor, size.columns);
  lines.push_back({{typed}, {std::string(after_cursor)}});

  std::string codes;
  std::vector<std::string> rows;
  for (const Line& line : lines) {
    const std::size_t at = rows.size();
    rows.push_back(console_.render(clipped(line, size.columns), stdout));
    if (at >= rows_.size() || rows_[at] != rows[at])
      codes += fmt::format("\033[{};1H\033[K{}", at + 1, rows[at]);
  }
  if (rows.size() != rows_.size() && std::ssize(rows) < size.rows)
    codes += fmt::format("\033[{};1H\033[J", rows.size() + 1);
  rows_ = std::move(rows);
  const int column = width_of(typed) + 1;
  if (std::exchange(cursor_column_, column) == column && codes.empty()) return;
  console_.write(fmt::format("\033[?25l{}\033[{};{}H\033[?25h", codes, rows_.size(), column),
                 stdout);
}

}  // namespace taflhall::cli

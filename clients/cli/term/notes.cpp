#include "clients/cli/term/notes.hpp"

#include <algorithm>
#include <utility>

#include "clients/cli/term/fitting.hpp"

namespace taflhall::cli {

void Notes::add(const Block& block, Life life) {
  for (const Line& line : block) {
    if (notes_.size() == max_lines) notes_.pop_front();
    notes_.push_back({line, life});
    ++added_since_page_;
  }
}

Block Notes::all() const {
  Block lines;
  for (const Note& note : notes_) lines.push_back(note.line);
  return lines;
}

void Notes::open(Page page) {
  page_ = std::move(page);
  added_since_page_ = 0;
  first_row_ = 0;
  next_row_.reset();
}

bool Notes::turn_page() {
  if (!page_) return false;
  if (!next_row_) page_ = nullptr;
  first_row_ = std::exchange(next_row_, std::nullopt).value_or(0);
  return true;
}

void Notes::on_order() {
  page_ = nullptr;
  std::erase_if(notes_, [](const Note& note) { return note.life == Life::until_next_order; });
}

Block Notes::draw(const Block& heading, const Display& display, int rows) {
  if (page_) {
    // What is said meanwhile must not go unseen behind the page.
    const Block news = latest(added_since_page_, display.width, std::min(2, rows / 3));
    Block block = draw_page(display, rows - height_of(news));
    append(block, news);
    return block;
  }
  const int kept_for_notes = notes_.empty() ? 0 : 1;
  Block block = first_rows(folded(heading, display.width), rows - kept_for_notes);
  append(block, latest(notes_.size(), display.width, rows - height_of(block)));
  return block;
}

Block Notes::latest(std::size_t count, int width, int rows) const {
  // Later rows are indented, so that nothing said in chat can pass for the client's own words.
  constexpr int hang = 4;
  Block block;
  for (auto note = notes_.rbegin(); note != notes_.rend() && count > 0; ++note, --count) {
    const Block older = folded({note->line}, width, hang);
    if (height_of(block) + height_of(older) > rows)
      return block.empty() ? first_rows(older, rows) : block;
    block.insert(block.begin(), older.begin(), older.end());
  }
  return block;
}

Block Notes::draw_page(const Display& display, int rows) {
  const Block whole = folded(page_(display), display.width, 2);
  if (first_row_ >= height_of(whole)) first_row_ = 0;  // a wider window has made it shorter
  Block rest = last_rows(whole, height_of(whole) - first_row_);
  next_row_.reset();
  if (height_of(rest) <= rows) return rest;
  rest = first_rows(std::move(rest), rows > 1 ? rows - 1 : rows);
  next_row_ = first_row_ + height_of(rest);
  if (rows > 1) rest.push_back({{" Enter for more ", {.reverse = true}}});
  return rest;
}

}  // namespace taflhall::cli

#include "core/records/reading/archive_rows.hpp"

#include <algorithm>

namespace taflhall::core::records {
namespace {

Tokens column(Tokens tokens, std::uint32_t field) {
  return {std::ranges::lower_bound(tokens, field, {}, &Token::field),
          std::ranges::upper_bound(tokens, field, {}, &Token::field)};
}

bool is_count(Tokens cell) { return cell.size() == 1 && cell[0].kind == Token::Kind::number; }

bool is_result(Tokens cell) {
  constexpr auto results = std::to_array<std::string_view>({"black", "white", "draw", "ongoing"});
  return cell.size() == 1 && std::ranges::find(results, cell[0].text) != results.end();
}

bool is_stop(Tokens cell) {
  return cell.size() == 1 && read_result(cell[0].text).statement.is_stop;
}

}  // namespace

std::optional<ArchiveRow> as_archive_row(Tokens tokens) {
  if (tokens.empty() || tokens.back().field < 2) return std::nullopt;
  std::optional<std::uint32_t> first_moves;
  std::uint32_t after = 1;  // the moves' last column
  for (const Token& token : tokens) {
    if (!token.resembles_move()) continue;
    if (!first_moves) first_moves = token.field;
    after = token.field + 1;
  }
  if (is_stop(column(tokens, after))) ++after;

  const Tokens moves(std::ranges::lower_bound(tokens, first_moves.value_or(0), {}, &Token::field),
                     std::ranges::lower_bound(tokens, after, {}, &Token::field));
  const bool has_counts = is_count(column(tokens, after)) && is_count(column(tokens, after + 1));
  const bool has_play =
      first_moves || moves.empty() || moves[0].kind == Token::Kind::move || is_stop(moves);
  const Tokens third = column(tokens, after + 2);
  if (has_counts && (is_result(third) || (has_play && !is_count(third)))) return {{moves, third}};
  if (!has_play || (moves.empty() && !has_counts)) return std::nullopt;

  for (const Token& token : tokens) {
    if (token.field >= after + 2 && is_result(column(tokens, token.field)))
      return {{moves, {&token, 1}}};
  }
  return has_counts ? std::optional(ArchiveRow{moves, third}) : std::nullopt;
}

}  // namespace taflhall::core::records

#include "clients/engine/uci_notation.hpp"

#include <fmt/format.h>

#include "core/notation/notation.hpp"
#include "core/notation/scan.hpp"

namespace taflhall::engine {
namespace {

using core::scan::quote;

/// A side and its soldiers go by its initial. Berserk's officers keep their OpenTafl letters.
char fen_letter(core::Piece piece, const core::Family& family) {
  if (piece.is_officer()) return family.pieces[piece].symbol;
  return piece == core::the_king ? 'k' : family.sides[piece.side].name.front();
}

/// A FEN has the top rank first, where OpenTafl's notation has it last.
core::Board read_fen_board(std::string_view fen, const core::Profile& profile) {
  std::string text(fen);
  for (char& letter : text) {
    if (letter == '/' || core::scan::is_digit(letter)) continue;
    const auto piece = std::ranges::find(profile.pieces, letter, [&](core::Piece candidate) {
      return fen_letter(candidate, profile.family);
    });
    if (piece == profile.pieces.end()) {
      throw std::runtime_error(
          fmt::format("{} has a letter that is no piece in {}.", quote(fen), profile.name));
    }
    letter = profile.family.pieces[*piece].symbol;
  }
  auto ranks = core::scan::split(text, "/");
  std::ranges::reverse(ranks);
  return checked(core::parse_board(core::scan::join(ranks, "/"), profile.family, profile.size()));
}

core::Side read_fen_side(std::string_view text, const core::Family& family) {
  for (const core::Side side : core::both_sides) {
    if (text == family.sides[side].name.substr(0, 1)) return side;
  }
  throw std::runtime_error(fmt::format("This game has no side {}.", quote(text)));
}

/// Moves `place` past the words that it reads.
core::Position read_start(const Command& command, std::size_t& place, const core::Rules& rules) {
  const core::Profile& profile = rules.profile();
  const std::string_view kind = command.word(place++);
  if (kind == "startpos") return profile.start;
  if (kind != "fen") throw std::runtime_error(quote(kind) + " is neither startpos nor fen.");
  core::Position position{read_fen_board(command.word(place++), profile)};
  position.turn = read_fen_side(command.word(place++), profile.family);
  if (profile.family.has_hands && place < command.size() && command.word(place) != "moves") {
    for (auto& hand : position.hand.values)
      hand = static_cast<std::uint8_t>(command.number(place++, 0, core::max_board_size));
  }
  checked(rules.check_setup(position));
  return position;
}

void play_listed(core::Game& game, std::string_view text) {
  const auto refusal = [&](std::string_view reason) {
    return std::runtime_error(fmt::format("Move {}, {}: {}", game.ply() + 1, quote(text), reason));
  };
  const auto move = core::parse_move(text);
  if (!move) throw refusal("A move is written d1d3.");
  if (game.outcome()) throw refusal("The game is over.");
  if (const auto objection = game.rules().object_to(game.position(), *move))
    throw refusal(words::english(explain(*objection, game.profile())));
  game.play(*move);
  game.overlook_repetition();  // that is for the host to judge
}

}  // namespace

std::string uci_text(std::span<const core::Move> moves) {
  std::string text;
  for (const core::Move move : moves) text += (text.empty() ? "" : " ") + core::to_text(move);
  std::erase(text, '-');
  return text;
}

core::Game read_uci_position(const Command& command, const core::SharedRules& rules) {
  std::size_t place = 1;
  core::Game game(rules, read_start(command, place, *rules));
  if (place < command.size() && command.word(place) != "moves")
    throw std::runtime_error(quote(command.word(place)) + " stands where \"moves\" should.");
  while (++place < command.size()) play_listed(game, command.word(place));
  return game;
}

}  // namespace taflhall::engine

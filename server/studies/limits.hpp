#pragma once

#include <cstddef>
#include <cstdint>

/// These keep a chapter within one connection's unsent output, and the file of any likely study
/// within one upload.
namespace taflhall::server::study {

inline constexpr std::int64_t max_studies_an_account = 100;
inline constexpr std::int64_t max_chapters = 64;
inline constexpr std::int64_t max_moves_a_chapter = 2000;
inline constexpr std::int64_t max_moves_a_study = 10'000;
inline constexpr std::int64_t max_text_bytes_a_study = 200'000;
inline constexpr std::int64_t text_bytes_a_shape = 16;
/// In code points. An edit carries a comment twice, and must fit a frame.
inline constexpr std::int64_t max_comment_length = 4000;
inline constexpr std::size_t max_name_length = 80;

struct Size {
  std::int64_t moves = 0;
  std::int64_t text_bytes = 0;

  /// The work of reading or writing this much, counted in moves.
  [[nodiscard]] std::size_t effort() const {
    constexpr std::int64_t bytes_a_move = 128;
    return static_cast<std::size_t>(moves + text_bytes / bytes_a_move);
  }
};

}  // namespace taflhall::server::study

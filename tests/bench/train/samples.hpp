#pragma once

#include <filesystem>
#include <vector>

#include "core/network/survey.hpp"
#include "core/rules/rules.hpp"

namespace taflhall::bench {

/// A quiet position from self-play, and what to learn from it. A file of samples is these bytes.
struct Sample {
  core::PerSide<std::array<std::uint16_t, core::network::width>> ranks;  // the king among them
  float chances;                                                         // of side one
  core::Move best;
  core::Square king;
  core::Side turn;
  core::PerSide<std::uint8_t> hand;
};

Sample sample_of(const core::Position& position, core::Move best);

struct Lesson {
  core::Position position;
  core::Move best;
};

/// The sample as seen in one of the board's eight symmetries.
Lesson lesson_of(const Sample& sample, int board_size, unsigned symmetry);

/// The newest `most` of a file, which need not exist.
std::vector<Sample> read_samples(const std::filesystem::path& file, std::size_t most);
void append_samples(const std::filesystem::path& file, const std::vector<Sample>& samples);

}  // namespace taflhall::bench

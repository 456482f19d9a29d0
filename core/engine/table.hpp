#pragma once

#include <atomic>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>

#include "core/board/move.hpp"
#include "core/engine/score.hpp"

namespace taflhall::core::search {

enum class Bound : std::uint8_t { upper, lower, exact };

/// The transposition table: what has been found out about positions, by their keys. Any number of
/// threads may use one at once, with no lock.
class Table {
 public:
  struct Entry {
    Move move;
    std::int16_t score = 0;  // a forced result is counted from this position, not from the root
    std::uint8_t depth = 0;
    std::uint8_t bound_and_age = 0;

    [[nodiscard]] Bound bound() const { return static_cast<Bound>(bound_and_age % 4); }
    [[nodiscard]] int score_at(int ply) const {
      return is_forced(score) ? score + (score > 0 ? -ply : ply) : score;
    }
  };

  /// It takes no more than `bytes`, and those only as it fills.
  explicit Table(std::size_t bytes);

  /// Gives its memory back. No search may be using it.
  void clear();
  /// Marks the start of a search. Older entries are the first to be replaced.
  void age() { age_.fetch_add(1, std::memory_order_relaxed); }

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket_of(key)); }

  [[nodiscard]] std::optional<Entry> find(std::uint64_t key) const {
    for (Slot& slot : bucket_of(key).slots) {
      const auto [its_key, entry] = slot.read();
      if (its_key == key) return entry;
    }
    return std::nullopt;
  }

  void store(std::uint64_t key, Move move, int score, int depth, int ply, Bound bound);

 private:
  /// The key is held mixed with the entry, so halves from two writers match no key.
  struct Slot {
    std::uint64_t mixed_key;
    std::uint64_t entry;

    std::pair<std::uint64_t, Entry> read() {
      const std::uint64_t bits = std::atomic_ref(entry).load(std::memory_order_relaxed);
      return {std::atomic_ref(mixed_key).load(std::memory_order_relaxed) ^ bits,
              std::bit_cast<Entry>(bits)};
    }
    void write(std::uint64_t key, Entry written) {
      const auto bits = std::bit_cast<std::uint64_t>(written);
      std::atomic_ref(entry).store(bits, std::memory_order_relaxed);
      std::atomic_ref(mixed_key).store(key ^ bits, std::memory_order_relaxed);
    }
  };

  struct Bucket {
    std::array<Slot, 4> slots;  // a cache line
  };

  struct Unmap {
    std::size_t bytes;
    void operator()(Bucket* buckets) const;
  };

  [[nodiscard]] Bucket& bucket_of(std::uint64_t key) const {
    return buckets_[(key >> 32) * bucket_count_ >> 32];
  }

  std::size_t bucket_count_;
  std::unique_ptr<Bucket[], Unmap> buckets_;
  std::atomic<std::uint8_t> age_ = 0;
};

}  // namespace taflhall::core::search

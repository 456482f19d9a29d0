#include <cstdlib>
#include <new>
#include <random>

#include "tests/core/boards.hpp"

namespace {
std::size_t allocations = 0;
}  // namespace

// These replace each other as a set, or ASan would see its own new paired with our free.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size == 0 ? 1 : size);
}
void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
void operator delete(void* memory, const std::nothrow_t& /*tag*/) noexcept { std::free(memory); }

namespace taflhall::core::test {
namespace {

TEST_CASE("the allocation counter sees what core allocates") {
  const Profile& profile = find_preset("hnefatafl")->profile();
  const std::size_t before = allocations;
  [[maybe_unused]] const std::string text = to_text(profile.start.board, profile.family);
  const std::size_t after = allocations;
  CHECK(after > before);
}

TEST_CASE("listing and playing moves allocates nothing") {
  for (const auto& rules : presets()) {
    CAPTURE(rules->profile().id);
    std::mt19937 random(1);
    Position position = rules->profile().start;
    std::size_t captured = 0;
    const std::size_t before = allocations;
    for (int ply = 0; ply < 2000; ++ply) {
      MoveList moves;
      rules->list_moves(position, moves);
      const Effect effect = rules->play(position, moves[random() % moves.size()]);
      captured += effect.captures.size();
      if (effect.outcome) position = rules->profile().start;
    }
    const std::size_t after = allocations;
    CHECK(after == before);
    CHECK(captured > 0);
  }
}

}  // namespace
}  // namespace taflhall::core::test

#include "server/async/frame_pool.hpp"

#include <array>
#include <new>
#include <utility>

namespace taflhall::frame_pool {

namespace {

constexpr std::size_t size_step = 64;
constexpr std::size_t max_block_bytes = 2048;
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t max_kept_bytes = 0;  // or a use after free would go unseen
#else
constexpr std::size_t max_kept_bytes = std::size_t{4} << 20;
#endif

struct FreeBlock {
  FreeBlock* next;
};

struct Pool {
  ~Pool() {
    for (FreeBlock* block : by_steps) {
      while (block != nullptr) ::operator delete(std::exchange(block, block->next));
    }
  }

  std::array<FreeBlock*, max_block_bytes / size_step + 1> by_steps{};
  std::size_t kept_bytes = 0;
};

thread_local Pool pool;

std::size_t steps_for(std::size_t bytes) { return (bytes + size_step - 1) / size_step; }

}  // namespace

void* allocate(std::size_t bytes) {
  const std::size_t steps = steps_for(bytes);
  if (bytes > max_block_bytes || pool.by_steps[steps] == nullptr)
    return ::operator new(steps* size_step);
  pool.kept_bytes -= steps * size_step;
  return std::exchange(pool.by_steps[steps], pool.by_steps[steps]->next);
}

void release(void* block, std::size_t bytes) noexcept {
  const std::size_t steps = steps_for(bytes);
  if (bytes > max_block_bytes || pool.kept_bytes + steps * size_step > max_kept_bytes)
    return ::operator delete(block);
  pool.kept_bytes += steps * size_step;
  pool.by_steps[steps] = new (block) FreeBlock{pool.by_steps[steps]};
}

}  // namespace taflhall::frame_pool

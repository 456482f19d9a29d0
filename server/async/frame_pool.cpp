#include "server/async/frame_pool.hpp"

#include <array>
#include <new>
#include <vector>

namespace taflhall::frame_pool {

namespace {

constexpr std::size_t size_step = 64;
constexpr std::size_t max_block_bytes = 2048;
#ifdef __SANITIZE_ADDRESS__
constexpr std::size_t max_kept_bytes = 0;  // or a use after free would go unseen
#else
constexpr std::size_t max_kept_bytes = std::size_t{4} << 20;
#endif

/// The lists are apart from the blocks, which have mostly left the cache.
struct Pool {
  ~Pool() {
    for (const auto& blocks : by_steps) {
      for (void* block : blocks) ::operator delete(block);
    }
  }

  std::array<std::vector<void*>, max_block_bytes / size_step + 1> by_steps;
  std::size_t kept_bytes = 0;
};

thread_local Pool pool;

std::size_t steps_for(std::size_t bytes) { return (bytes + size_step - 1) / size_step; }

}  // namespace

void* allocate(std::size_t bytes) {
  const std::size_t steps = steps_for(bytes);
  if (bytes > max_block_bytes || pool.by_steps[steps].empty())
    return ::operator new(steps* size_step);
  pool.kept_bytes -= steps * size_step;
  std::vector<void*>& blocks = pool.by_steps[steps];
  void* block = blocks.back();
  blocks.pop_back();
  // The next move will want the next one.
  for (std::size_t step = 0; step < steps && !blocks.empty(); ++step)
    __builtin_prefetch(static_cast<char*>(blocks.back()) + step * size_step, 1);
  return block;
}

void release(void* block, std::size_t bytes) noexcept {
  const std::size_t steps = steps_for(bytes);
  if (bytes > max_block_bytes || pool.kept_bytes + steps * size_step > max_kept_bytes)
    return ::operator delete(block);
  pool.kept_bytes += steps * size_step;
  pool.by_steps[steps].push_back(block);
}

}  // namespace taflhall::frame_pool

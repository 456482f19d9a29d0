#pragma once

#include <cstddef>

/// Memory for coroutines. A move makes a dozen small blocks that wait for the disk, and freeing
/// them cold cost malloc 4% of the move. Each thread keeps up to 4 MiB of them for reuse.
namespace taflhall::frame_pool {

void* allocate(std::size_t bytes);
void release(void* block, std::size_t bytes) noexcept;

template <class T>
struct Allocator {
  using value_type = T;

  Allocator() = default;
  template <class Other>
  explicit Allocator(const Allocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(frame_pool::allocate(count * sizeof(T)));
  }
  void deallocate(T* block, std::size_t count) { release(block, count * sizeof(T)); }

  bool operator==(const Allocator&) const = default;
};

}  // namespace taflhall::frame_pool

#pragma once

#include <algorithm>
#include <cassert>

#include "core/board/piece.hpp"
#include "core/board/square.hpp"

namespace taflhall::core {

/// Where the commanders and knights stand. Most games have none and the search copies a board at
/// every move, so this is a short list and not a set of squares for each kind.
class Officers {
 public:
  static constexpr int most = 12;

  bool operator==(const Officers&) const = default;

  [[nodiscard]] int count() const { return count_; }

  /// A soldier, if no officer is there.
  [[nodiscard]] Kind kind_at(Square square) const {
    for (int place = 0; place < count_; ++place) {
      if (posts_[place].square == square) return posts_[place].kind;
    }
    return Kind::soldier;
  }

  void insert(Kind kind, Square square) {
    assert(count_ < most);
    int place = count_++;
    for (; place > 0 && square < posts_[place - 1].square; --place)
      posts_[place] = posts_[place - 1];
    posts_[place] = {square, kind};
  }

  void erase(Square square) {
    const auto is_there = [&](const Post& post) { return post.square == square; };
    std::fill(std::remove_if(posts_.begin(), posts_.end(), is_there), posts_.end(), Post{});
    --count_;
  }

 private:
  struct Post {
    Square square;
    Kind kind = Kind::soldier;

    bool operator==(const Post&) const = default;
  };

  std::array<Post, most> posts_{};  // in order of square, so that equal boards compare equal
  std::uint8_t count_ = 0;
};

}  // namespace taflhall::core

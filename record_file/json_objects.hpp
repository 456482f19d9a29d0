#pragma once

#include <functional>

#include "core/records/record.hpp"

namespace taflhall::record_file {

/// An object with each member that is not null as text. The items of a list are on lines of their
/// own, and whatever lies deeper is joined by spaces.
struct JsonObject {
  struct Member {
    std::string name;
    std::string text;
  };

  std::size_t line = 0;
  std::vector<Member> members;  // it stops at one more than a record may have tags
};

/// Reads objects, or arrays of them, from `start` to the end or until `on_object` is false. It
/// builds no tree, so its memory does not depend on how the text is nested.
std::optional<core::records::RecordFault> read_objects(
    const std::string& text, std::size_t start,
    const std::function<bool(const JsonObject&)>& on_object);

}  // namespace taflhall::record_file

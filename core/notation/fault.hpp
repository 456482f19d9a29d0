#pragma once

#include <string>

#include <tl/expected.hpp>

namespace taflhall::core {

/// What is wrong with some text from outside, as a sentence for whoever wrote it.
struct Fault {
  std::string message;
};

template <class T>
using Checked = tl::expected<T, Fault>;

inline tl::unexpected<Fault> fault(std::string message) {
  return tl::unexpected<Fault>({std::move(message)});
}

}  // namespace taflhall::core

#pragma once

#include "core/notation/fault.hpp"

namespace taflhall::hall {

/// For a sentence that has no key of its own.
inline auto plain_fault(std::string_view text) {
  return core::fault({"guide.paragraph", {{"sentences", text}}});
}

}  // namespace taflhall::hall

#pragma once

#include <functional>

#include "clients/cli/term/text.hpp"

namespace taflhall::cli {

/// What the place that text is going to can show.
struct Display {
  bool colour = false;
  bool symbols = false;  // draw with more than ASCII
  int width = 80;
  bool is_watched = false;  // by a person at a terminal, and not by a program
  bool reverses = false;    // can swap ink and paper, which needs no colour

  Display narrowed_to(int columns) const {
    Display narrower = *this;
    narrower.width = columns;
    return narrower;
  }
};

/// Text that is composed again whenever the window's width changes.
using Page = std::function<Block(const Display&)>;

struct WindowSize {
  int columns = 0;
  int rows = 0;

  bool operator==(const WindowSize&) const = default;
};

}  // namespace taflhall::cli

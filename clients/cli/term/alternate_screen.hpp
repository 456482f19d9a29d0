#pragma once

#include <csignal>
#include <map>

namespace taflhall::cli {

/// Holds the terminal's second screen, and gives the first one back however the program leaves
/// it: by returning, by being suspended or by being killed. Only one may exist at a time.
class AlternateScreen {
 public:
  AlternateScreen();
  AlternateScreen(const AlternateScreen&) = delete;
  AlternateScreen& operator=(const AlternateScreen&) = delete;
  ~AlternateScreen();

  /// Whether a resize or a suspension has spoilt what was drawn, since this was last asked.
  static bool take_damage();

 private:
  std::map<int, struct sigaction> earlier_actions_;
};

}  // namespace taflhall::cli

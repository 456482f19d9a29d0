#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace taflhall::server {

struct Settings {
  bool is_loopback = false;
  bool has_quotas = true;
  bool has_chat = true;
  bool mines_puzzles = false;
  std::size_t max_games = 100'000;                    // unfinished, and not dormant
  unsigned search_threads = 1;                        // for the computer's longer searches
  std::size_t search_memory_mb = 32;                  // of the table that searches share
  std::chrono::milliseconds work_by_address{20'000};  // of processor time at once; see HeavyWork
  std::chrono::hours invitation_lifetime{48};
  std::chrono::days idle_guest_lifetime{30};
  std::string public_url;                 // with no slash at the end, or empty
  std::vector<std::string> push_origins;  // none if pushes are off
  std::string smtp_url;                   // empty if mail is off
  std::string mail_from;
  std::optional<std::vector<std::string>> organisers;  // accounts' names, unless it is any account
  std::map<std::string, std::string, std::less<>> fixed_site;  // see site/values.hpp
  std::string version;
};

}  // namespace taflhall::server

#pragma once

#include <functional>

#include "server/store/location.hpp"

namespace taflhall::server::explorer {

struct ArchiveTotals {
  std::int64_t added = 0;
  std::int64_t known = 0;
  std::int64_t unplayed = 0;
  std::int64_t faults = 0;
};

/// The operator's command, which works whether or not a server is running on the store. `variant`
/// may be empty. The store is asked for only once the file has shown a game. `say` is given each
/// fault and warning, and the progress once a second. Throws a runtime_error that says what went
/// wrong.
ArchiveTotals add_archive(const std::string& path, const std::string& variant,
                          const std::function<store::Location()>& migrated_store,
                          const std::function<void(const std::string&)>& say);

}  // namespace taflhall::server::explorer

#pragma once

#include "clients/cli/session/session.hpp"

namespace taflhall::cli {

struct InboxOptions {
  bool waits = false;
  bool marks_read = false;
};

void show_inbox(Session& session, Console& console, const InboxOptions& options);

}  // namespace taflhall::cli

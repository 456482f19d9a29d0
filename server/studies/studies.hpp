#pragma once

#include "server/studies/editing.hpp"
#include "server/studies/files.hpp"
#include "server/studies/followers.hpp"
#include "server/studies/library.hpp"

namespace taflhall::server {

/// The parts of the feature, wired together.
class Studies {
 public:
  Studies(Services& services, http::Routes& routes)
      : desk_(services),
        library_(services, desk_),
        editing_(services, desk_),
        followers_(services),
        files_(services, routes, desk_) {}

 private:
  study::Desk desk_;
  study::Library library_;
  study::Editing editing_;
  study::Followers followers_;
  study::Files files_;
};

}  // namespace taflhall::server

#pragma once

#include "server/studies/desk.hpp"

namespace taflhall::server::study {

/// Studies as wholes: listing, making, naming, sharing and deleting them, and their chapters.
class Library {
 public:
  static constexpr std::int64_t page_size = 30;

  Library(Services& services, Desk& desk);

  Task<protocol::Studies> list(const Actor& actor, const protocol::GetStudies& request);
  Task<protocol::StudySaved> create(const Actor& actor, const protocol::CreateStudy& request);
  Task<protocol::Ok> set(const Actor& actor, const protocol::SetStudy& request);
  Task<protocol::Ok> erase(const Actor& actor, const protocol::DeleteStudy& request);
  Task<protocol::Ok> remove(const Actor& actor, const protocol::RemoveStudy& request);

  Task<protocol::StudySaved> add_chapter(const Actor& actor, const protocol::AddChapter& request);
  Task<protocol::Ok> set_chapter(const Actor& actor, const protocol::SetChapter& request);
  Task<protocol::Ok> erase_chapter(const Actor& actor, const protocol::DeleteChapter& request);

 private:
  Services& services_;
  Desk& desk_;
  Staff staff_{services_};
};

}  // namespace taflhall::server::study

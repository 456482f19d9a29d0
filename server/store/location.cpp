#include "server/store/location.hpp"

#include "server/store/postgresql/postgresql.hpp"
#include "server/store/sqlite/sqlite.hpp"

namespace taflhall::store {

std::unique_ptr<Sql> Location::open(Access access, const std::string& node) const {
  return is_shared() ? open_postgresql(url, access, node) : open_sqlite(file, access);
}

}  // namespace taflhall::store

#include "server/store/database.hpp"

#include <fmt/format.h>

#include "server/store/schema.hpp"
#include "server/store/sqlite.hpp"

namespace taflhall::store {

Database::Database(const std::filesystem::path& file, const Post& post) {
  try {
    auto writing = open_sqlite(file, Access::write);
    migrate(*writing);
    secret_ = read_secret(*writing);
    writer_.emplace(std::move(writing), post);
    reader_.emplace(open_sqlite(file, Access::read), post);
  } catch (const SqlError& failure) {
    throw std::runtime_error(fmt::format("cannot open {}: {}.", file.string(), failure.what()));
  }
}

}  // namespace taflhall::store

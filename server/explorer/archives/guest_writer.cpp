#include "server/explorer/archives/guest_writer.hpp"

#include <thread>

namespace taflhall::server::explorer {

GuestWriter::GuestWriter(const store::Location& location)
    : writer_(location.open(store::Access::write)), reader_(location.open(store::Access::read)) {}

std::size_t GuestWriter::rows_at_once() const {
  return writer_->dialect() == store::Dialect::sqlite ? 1500 : 300;
}

void GuestWriter::write(const std::function<void(store::Sql&)>& work) {
  wait_for_turn();
  const Clock::time_point start = Clock::now();
  work(*writer_);
  writer_->commit();
  // PostgreSQL's writers queue. One of SQLite's sleeps and tries again, each time for about as long
  // as it has waited already, and never for more than 100 ms.
  if (writer_->dialect() != store::Dialect::sqlite) return;
  using std::chrono::milliseconds;
  const Clock::time_point end = Clock::now();
  rests_until_ = end + std::min<Clock::duration>(end - start, milliseconds(100)) + milliseconds(2);
}

void GuestWriter::read(const std::function<void(store::Sql&)>& work) {
  reader_->begin();
  work(*reader_);
  reader_->commit();
}

/// A busy server may leave no gap within SQLite's timeout.
void GuestWriter::wait_for_turn() {
  constexpr int most_tries = 15;
  std::this_thread::sleep_until(rests_until_);
  for (int tries = 1;; ++tries) {
    try {
      return writer_->begin();
    } catch (const store::SqlError&) {
      if (tries == most_tries) throw;
      writer_->roll_back();
    }
  }
}

}  // namespace taflhall::server::explorer

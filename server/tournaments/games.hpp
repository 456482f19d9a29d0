#pragma once

#include "server/tournaments/logs.hpp"
#include "server/tournaments/roster.hpp"

namespace taflhall::server::tournament {

/// Opens and ends games as a tournament's log says, and then notes that there. All of it is safe to
/// repeat. What cannot be done yet is left, with a Failure, for another try.
class Games {
 public:
  Games(Logs& logs, Roster& roster, Rooms& rooms) : logs_(logs), roster_(roster), rooms_(rooms) {}

  Task<> open_called(Snapshot state);
  Task<> close_overruled(Snapshot state);

 private:
  using Step = Task<> (Games::*)(Snapshot, LegId);

  /// Takes the step for all at once, and gives those for which it is done.
  Task<std::vector<LegId>> for_each(Step step, Snapshot state, std::vector<LegId> legs);
  Task<> open(Snapshot state, LegId leg);
  Task<> close(Snapshot state, LegId leg);

  Logs& logs_;
  Roster& roster_;
  Rooms& rooms_;
};

}  // namespace taflhall::server::tournament

#include "server/explorer/archives/add_archive.hpp"

#include <fmt/format.h>

#include "core/variants/variants.hpp"
#include "record_file/read_file.hpp"
#include "server/explorer/archives/archive_counter.hpp"
#include "server/explorer/archives/archive_table.hpp"
#include "server/explorer/tally.hpp"
#include "text/text.hpp"

namespace taflhall::server::explorer {
namespace {

class ArchiveLoader {
 public:
  using Say = std::function<void(const std::string&)>;

  ArchiveLoader(std::string path, core::SharedRules variant,
                std::function<store::Location()> migrated_store, Say say)
      : path_(std::move(path)),
        variant_(std::move(variant)),
        migrated_store_(std::move(migrated_store)),
        say_(std::move(say)) {}

  ArchiveTotals load() {
    record_file::read_file(path_, variant_, std::bind_front(&ArchiveLoader::take, this));
    if (games_read_ < games_on_trial) judge_first_games();
    store_waiting_games();
    say_(fmt::format("games read: {}", games_read_));
    if (!store_) return totals_;
    count_archives(*store_, [&](std::int64_t done, std::int64_t total) {
      if (done == total || is_time_to_report())
        say_(fmt::format("games counted: {} of {}", done, total));
    });
    return totals_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// A game is a lookup, a long row and an entry somewhere in an index.
  static constexpr std::size_t rows_a_game = 8;

  /// Nothing is stored until this many have been read, or all.
  static constexpr std::int64_t games_on_trial = 100;

  void take(const core::records::Replayed& read) {
    ++games_read_;
    if (is_time_to_report()) say_(fmt::format("games read: {}", games_read_));
    if (!read) {
      ++totals_.faults;
      report(read.error(), "");
    } else if (!was_played(read->game, read->outcome)) {
      ++totals_.unplayed;
    } else {
      warn_of(*read);
      waiting_.push_back(ArchivedGame::of(*read));
    }
    if (games_read_ == games_on_trial) judge_first_games();
    if (games_read_ < games_on_trial || waiting_.empty()) return;
    if (waiting_.size() * rows_a_game >= open_store().rows_at_once()) store_waiting_games();
  }

  /// Most games of one variant are legal in its neighbours too, and would be counted there for
  /// good.
  void judge_first_games() const {
    if (totals_.faults < 10 || totals_.faults * 5 <= games_read_) return;
    throw std::runtime_error(
        fmt::format("{} of the first {} games have faults, so none was added. Check --variant.",
                    totals_.faults, games_read_));
  }

  GuestWriter& open_store() { return store_ ? *store_ : store_.emplace(migrated_store_()); }

  void warn_of(const core::records::RecordedGame& recorded) const {
    for (const auto& warning : recorded.warnings) report(warning, "warning: ");
    const std::string own = core::openings::reference_to(recorded.game.rules());
    if (variant_ && own != core::openings::reference_to(*variant_))
      say_of_line(recorded.line, "warning: It is counted under its own rules, which are " + own);
  }

  void store_waiting_games() {
    if (waiting_.empty()) return;
    open_store().write([&](store::Sql& sql) {
      for (const ArchivedGame& game : waiting_)
        ++(archive_table::add(sql, game) ? totals_.added : totals_.known);
    });
    waiting_.clear();
  }

  void report(const core::records::RecordFault& fault, std::string_view kind) const {
    say_of_line(fault.line, fmt::format("{}{}{}", kind, words::english(fault.phrase),
                                        fault.candidates.empty() ? "" : " Use --variant."));
  }

  void say_of_line(std::size_t line, std::string_view message) const {
    say_(text::printable(fmt::format("{}: line {}: {}", path_, line, message)));
  }

  bool is_time_to_report() {
    const bool is_time = Clock::now() - last_report_ >= std::chrono::seconds(1);
    if (is_time) last_report_ = Clock::now();
    return is_time;
  }

  std::string path_;
  core::SharedRules variant_;
  std::function<store::Location()> migrated_store_;
  Say say_;
  std::optional<GuestWriter> store_;
  std::vector<ArchivedGame> waiting_;
  std::int64_t games_read_ = 0;
  ArchiveTotals totals_;
  Clock::time_point last_report_ = Clock::now();
};

core::SharedRules rules_named(const std::string& variant) {
  if (variant.empty()) return nullptr;
  const auto rules = core::find_variant(variant);
  if (!rules) throw std::runtime_error(words::english(rules.error().phrase));
  return *rules;
}

}  // namespace

ArchiveTotals add_archive(const std::string& path, const std::string& variant,
                          const std::function<store::Location()>& migrated_store,
                          const std::function<void(const std::string&)>& say) {
  try {
    return ArchiveLoader(path, rules_named(variant), migrated_store, say).load();
  } catch (const store::SqlError& failure) {
    throw std::runtime_error(
        fmt::format("cannot store the games: {}. Add the file again to carry on.", failure.what()));
  }
}

}  // namespace taflhall::server::explorer

#include "core/records/importer.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"
#include "core/records/replaying/setting.hpp"
#include "core/variants/variants.hpp"

namespace taflhall::core::records {
namespace {

std::vector<SharedRules> in_both(std::vector<SharedRules> some,
                                 const std::vector<SharedRules>& others) {
  std::erase_if(some, [&](const SharedRules& rules) {
    return std::ranges::find(others, rules) == others.end();
  });
  return some;
}

std::vector<std::string> ids_of(const std::vector<SharedRules>& variants) {
  std::vector<std::string> ids;
  ids.reserve(variants.size());
  for (const SharedRules& rules : variants) ids.push_back(rules->profile().id);
  return ids;
}

}  // namespace

Importer::Importer(SharedRules variant, std::function<void(Replayed)> on_game)
    : variant_(std::move(variant)),
      on_game_(std::move(on_game)),
      reader_([this](Record record) { take(std::move(record)); }) {}

void Importer::finish() {
  reader_.finish();
  report_undecided();
}

void Importer::take(Record record) {
  ++records_read_;
  const auto own = rules_of(record);
  if (!own && !record.fault) record.fault = RecordFault{record.line, own.error().phrase};
  const SharedRules known = own && *own ? *own : variant_;

  Fit fit;
  if (record.fault) {
    fit.nearest_miss = *record.fault;
  } else {
    fit = known ? Fit{std::move(record), {known}} : try_presets(std::move(record));
  }
  if (!fit.candidates.empty()) {
    auto narrowed = in_both(fit.candidates, archive_candidates_);
    if (narrowed.empty() || !fit.record.is_archive_row) {
      report_undecided();
      narrowed = fit.candidates;
    }
    archive_candidates_ = std::move(narrowed);
  }
  undecided_.push_back(std::move(fit));
  if (archive_candidates_.size() <= 1 || undecided_.size() >= max_undecided_rows)
    report_undecided();
}

Importer::Fit Importer::try_presets(Record record) {
  Fit fit{std::move(record)};
  std::vector<SharedRules> reversed;  // they fit only if the other side may begin
  std::pair furthest{-1, false};
  for (const SharedRules& rules : presets()) {
    const Trial trial = try_main_line(fit.record, rules);
    if (!trial.fault) (trial.is_reversed ? reversed : fit.candidates).push_back(rules);
    const std::pair reached{trial.played, !trial.is_reversed};
    if (!trial.fault || reached <= furthest) continue;
    furthest = reached;
    fit.nearest_miss = {trial.fault->line,
                        {"record.fits_no_variant",
                         {{"nearest", rules->profile().id}, {"fault", trial.fault->phrase}}}};
  }
  if (fit.candidates.empty()) fit.candidates = std::move(reversed);
  return fit;
}

void Importer::report(const Fit& fit) {
  const auto candidates = in_both(fit.candidates, archive_candidates_);
  if (candidates.empty()) return on_game_(tl::make_unexpected(fit.nearest_miss));
  if (candidates.size() == 1) return on_game_(replay(fit.record, candidates.front()));

  std::vector<SharedRules> usual;
  std::vector<SharedRules> others;
  for (const SharedRules& rules : candidates) (is_rare(rules) ? others : usual).push_back(rules);
  if (usual.size() != 1) {
    auto ids = ids_of(usual.empty() ? others : usual);
    words::Phrase doubt{"record.fits_several_variants", {{"variants", scan::join(ids, ", ")}}};
    return on_game_(
        tl::make_unexpected(RecordFault{fit.record.line, std::move(doubt), std::move(ids)}));
  }
  Replayed game = replay(fit.record, usual.front());
  if (game) {
    auto ids = ids_of(others);
    words::Phrase assumed{"record.variant_assumed",
                          {{"variant", usual[0]->profile().id}, {"others", scan::join(ids, ", ")}}};
    game->warnings.push_back({fit.record.line, std::move(assumed), std::move(ids)});
  }
  on_game_(std::move(game));
}

void Importer::report_undecided() {
  for (const Fit& fit : undecided_) report(fit);
  undecided_.clear();
}

}  // namespace taflhall::core::records

#include "core/records/importer.hpp"

#include <algorithm>

#include "core/notation/scan.hpp"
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
  int furthest = -1;
  for (const SharedRules& rules : presets()) {
    int played = 0;
    const auto replayed = replay(fit.record, rules, played);
    if (replayed) fit.candidates.push_back(rules);
    if (replayed || played <= furthest) continue;
    furthest = played;
    fit.nearest_miss = replayed.error();
    fit.nearest_miss.phrase = {
        "record.fits_no_variant",
        {{"nearest", rules->profile().id}, {"fault", replayed.error().phrase}}};
  }
  if (!std::ranges::all_of(fit.candidates, is_rare)) std::erase_if(fit.candidates, is_rare);
  return fit;
}

void Importer::report(const Fit& fit) {
  const auto candidates = in_both(fit.candidates, archive_candidates_);
  if (candidates.empty()) return on_game_(tl::make_unexpected(fit.nearest_miss));
  int played = 0;
  if (candidates.size() == 1) return on_game_(replay(fit.record, candidates.front(), played));
  RecordFault doubt{fit.record.line};
  for (const SharedRules& rules : candidates) doubt.candidates.push_back(rules->profile().id);
  doubt.phrase = {"record.fits_several_variants",
                  {{"variants", scan::join(doubt.candidates, ", ")}}};
  on_game_(tl::make_unexpected(std::move(doubt)));
}

void Importer::report_undecided() {
  for (const Fit& fit : undecided_) report(fit);
  undecided_.clear();
}

}  // namespace taflhall::core::records

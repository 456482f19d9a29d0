#include "server/archive/annotation_views.hpp"

#include "core/notation/notation.hpp"
#include "core/records/importer.hpp"
#include "server/game/views/state_views.hpp"
#include "server/operations/refusal.hpp"

namespace taflhall::server {
namespace {

core::records::RecordedGame read_stored(const std::string& otg) {
  std::optional<core::records::RecordedGame> found;
  core::records::Importer importer(nullptr, [&](core::records::Replayed game) {
    if (game) found.emplace(std::move(*game));
  });
  importer.feed(otg);
  importer.finish();
  if (!found) throw Refusal(ErrorCode::unavailable, {"error.annotations_damaged"});
  return std::move(*found);
}

protocol::PositionNote note_view(core::records::Place place, const core::records::Note& note) {
  protocol::PositionNote view{static_cast<int>(place.line), place.ply};
  if (!note.comment.empty()) view.comment = note.comment;
  if (!note.mark.empty()) view.mark = note.mark;
  if (note.shapes.empty()) return view;
  auto& shapes = view.shapes.emplace();
  for (const auto& [along, brush] : note.shapes) {
    shapes.push_back({along.is_placement() ? std::nullopt : std::optional(to_text(along.from)),
                      to_text(along.to), std::string(brush)});
  }
  return view;
}

}  // namespace

protocol::Annotations annotations_view(const GameState& state,
                                       const std::optional<std::string>& otg) {
  protocol::Annotations view;
  if (const auto& date = state.imported_date; date && !date->empty())
    view.tags.push_back({"date", *date});
  if (!otg) return view;

  const core::records::RecordedGame recorded = read_stored(*otg);
  const auto& [tags, variations, notes] = recorded.annotations;
  for (const auto& [name, value] : tags) view.tags.push_back({name, value});
  for (const auto& [parent, ply, moves] : variations) {
    protocol::Variation variation{static_cast<int>(parent), ply};
    for (const core::Ply& move : moves)
      variation.moves.push_back(move_view(move, recorded.game.profile()));
    view.variations.push_back(std::move(variation));
  }
  for (const auto& [place, note] : notes) view.notes.push_back(note_view(place, note));
  return view;
}

}  // namespace taflhall::server

#include "server/studies/views.hpp"

#include "core/notation/scan.hpp"
#include "core/variants/variants.hpp"
#include "server/game/views/values.hpp"

namespace taflhall::server::study {
namespace {

protocol::StudyPosition position_view(const Position& position) {
  protocol::StudyPosition view{.number = position.number,
                               .comment = unless_empty(position.comment),
                               .mark = unless_empty(position.mark)};
  if (const auto& step = position.step) {
    view.parent = position.parent;
    view.move = protocol::PlayedMove{step->side, step->move, step->captures, step->continues};
  }
  if (!position.shapes.empty()) view.shapes.emplace();
  for (const auto& [from, to, brush] : position.shapes) view.shapes->push_back({from, to, brush});
  return view;
}

}  // namespace

protocol::Study outline_view(const Outline& outline, Time wall) {
  protocol::Study view{outline.card};
  for (const Heading& heading : outline.chapters)
    view.chapters.push_back({heading.id, heading.name, heading.revision});
  if (outline.chapter(outline.shown_chapter) != nullptr &&
      outline.shown_ms > to_ms(wall - showing_lasts)) {
    const auto moves = core::scan::split(outline.shown_path, " ");
    view.showing = protocol::ShownPosition{outline.shown_chapter,
                                           protocol::MovePath(moves.begin(), moves.end())};
  }
  return view;
}

protocol::ChapterTree tree_view(const Heading& heading, const Chapter& chapter,
                                std::optional<std::int64_t> since) {
  const core::SharedRules preset = core::find_preset(chapter.variant);
  const bool is_preset = preset && preset->rules_string() == chapter.rules;
  const bool is_partial = since && *since >= chapter.reshaped;
  protocol::ChapterTree view{.chapter = heading.id,
                             .revision = heading.revision,
                             .variant = is_preset ? chapter.variant : chapter.rules,
                             .start = view_of(chapter.start),
                             .partial = flag(is_partial)};
  for (const auto& [name, value] : chapter.tags) view.tags.push_back({name, value});
  for (const Position& position : chapter.positions) {
    if (!is_partial || position.changed > *since) view.positions.push_back(position_view(position));
  }
  return view;
}

}  // namespace taflhall::server::study

#include "clients/cli/base/strings.hpp"
#include "clients/cli/commands/commands.hpp"
#include "clients/cli/commands/hints.hpp"
#include "clients/cli/commands/variant_text.hpp"
#include "clients/cli/view/board_view.hpp"
#include "clients/cli/view/narration.hpp"

namespace taflhall::cli {
namespace {

constexpr int max_prose_width = 80;

int prose_width(const Display& display) { return std::min(display.width, max_prose_width); }

/// The board as it stands after the example's move, marked as it would be in a game.
Block draw_example(const protocol::Variant& variant, const protocol::Example& example,
                   const Display& display) {
  const auto& played = example.played;
  Position position = read_position(example.position);
  const auto kind = std::ranges::find(variant.pieces, played.side, &protocol::PieceKind::side);
  if (origin_of(played.move).empty() && kind != variant.pieces.end())
    position[destination_of(played.move)] = kind->symbol[0];
  replay(played, position);

  Block block = draw_board(variant, position, {played}, display);
  std::string caption = narrate_move(played.side, played);
  caption[0] = upper(caption[0]);
  append(block, wrapped(caption, prose_width(display), quiet));
  return block;
}

}  // namespace

void list_variants(Session& session, Console& console) {
  const int width = prose_width(console.display());
  for (const auto& variant : session.welcome().variants) {
    console.show({Line{{variant.id, strong}, {"  " + variant.name, quiet}}});
    console.show(indented(wrapped(variant.summary, width - 2)));
  }
  console.show({Line{}, Line{{"To read one: " + program_for(session.settings()) + " rules VARIANT",
                              quiet}}});
}

void show_rules(Session& session, Console& console, const std::string& variant_text) {
  const auto rules =
      session.ask<protocol::Rules>(protocol::GetRules{variant_to_ask_for(session, variant_text)});
  const protocol::Variant& variant = rules.description;
  const Display display = console.display();
  const int width = prose_width(display);

  Block page{Line{{variant.name, strong}}};
  append(page, wrapped(variant.summary, width));
  page.emplace_back();
  Block legend = draw_legend(variant, display);
  legend.insert(legend.begin(), Line{});
  append(page, beside(draw_board(variant, read_position(variant.start.position), {}, display),
                      legend, display.width));
  for (const auto& topic : rules.topics) {
    append(page, {Line{}, Line{{topic.title, strong}}});
    append(page, wrapped(topic.text, width));
    if (!topic.example) continue;
    page.emplace_back();
    append(page, draw_example(variant, *topic.example, display));
  }
  append(page, {Line{}, Line{{"Rules string", strong}}});
  append(page,
         wrapped("For a game of your own, change this and give it to new in place of a variant.",
                 width));
  page.push_back({{"  " + quoted_rules(variant)}});
  console.show(page);
}

}  // namespace taflhall::cli

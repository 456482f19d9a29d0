#include "clients/cli/scene/pages.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "clients/cli/term/fitting.hpp"
#include "clients/cli/view/board_view.hpp"
#include "clients/cli/view/game_view.hpp"

namespace taflhall::cli {

bool mentions(Crib crib, std::string_view command) {
  return std::ranges::any_of(crib, [&](const CribEntry& entry) {
    const std::string list = fmt::format(", {} ", entry.typed);
    return list.find(fmt::format(", {} ", command)) != std::string::npos ||
           list.find(fmt::format(", {},", command)) != std::string::npos;
  });
}

Page help_page(const protocol::Variant& variant, Crib crib) {
  return [variant, crib](const Display& display) {
    Block entries;
    for (const auto& [typed, meaning] : crib)
      entries.push_back({{std::string(typed), strong}, {std::string(meaning)}});
    Block page = flowed(tabulated(std::move(entries)), display.width);
    append(page, flowed(draw_legend(variant, display), display.width));
    return page;
  };
}

Page rules_page(protocol::Rules rules) {
  return [rules = std::move(rules)](const Display& display) {
    const auto paragraph = [](const std::string& title, std::string text) {
      std::ranges::replace(text, '\n', ' ');
      return Line{{title + ":", strong}, {" " + text}};
    };
    Block page{paragraph(rules.description.name, rules.description.summary)};
    for (const auto& topic : rules.topics) page.push_back(paragraph(topic.title, topic.text));
    return folded(page, display.width, 2);
  };
}

Page history_page(const Game& game) {
  return [moves = draw_history(game, game.history.size())](const Display& display) {
    return display.is_watched ? flowed(moves, display.width) : moves;
  };
}

}  // namespace taflhall::cli

#include "server/guides/guides.hpp"

#include "core/notation/notation.hpp"
#include "core/variants/balance.hpp"
#include "server/game/setup.hpp"
#include "server/game/views/state_views.hpp"
#include "server/game/views/variant_views.hpp"

namespace taflhall::server {

namespace {

protocol::Example example_view(const core::Example& example, const core::Rules& rules) {
  core::Position after = example.position;
  const core::Captures captures = rules.play(after, example.move).captures;
  const core::Ply ply{example.position.turn, example.move, {captures.begin(), captures.end()}};
  return {core::to_text(example.position.board, rules.profile().family),
          move_view(ply, rules.profile())};
}

protocol::Topic topic_view(const core::Topic& topic, const core::Rules& rules) {
  protocol::Topic view{words::english(topic.title), words::english(topic.text)};
  if (topic.example) view.example = example_view(*topic.example, rules);
  view.title_key = topic.title.key;
  view.key = topic.text.key;
  view.args = topic.text.args;
  return view;
}

}  // namespace

Task<protocol::Rules> Guides::get(const Actor& /*actor*/, const protocol::GetRules& request) {
  const core::SharedRules rules = require(find_variant(request.variant));
  core::Guide guide = rules->guide();
  if (auto balance = core::balance_of(*rules)) guide.topics.push_back(std::move(*balance));
  protocol::Rules view{rules->profile().id, {}, variant_view(*rules)};
  for (const core::Topic& topic : guide.topics) view.topics.push_back(topic_view(topic, *rules));
  co_return view;
}

}  // namespace taflhall::server

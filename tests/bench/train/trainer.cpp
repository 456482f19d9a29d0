#include "tests/bench/train/trainer.hpp"

#include <cmath>

namespace taflhall::bench {
namespace {

namespace network = core::network;
namespace input = network::input;
using network::hidden_size;
using FloatRow = network::Weights<float>::Row;

constexpr std::size_t batch_size = 1024;
constexpr float move_emphasis = 0.05F;  // against the value, in the hidden layer that they share
constexpr float measure_scale = 0.25F;  // so that a measure's weights learn at a piece's pace
constexpr float decay = 0.05F;

template <class Number>
std::span<Number> numbers_of(network::Weights<Number>& weights) {
  return {reinterpret_cast<Number*>(&weights), sizeof(weights) / sizeof(Number)};
}

void add(FloatRow& sums, const FloatRow& row, float times) {
  for (int unit = 0; unit < hidden_size; ++unit) sums[unit] += row[unit] * times;
}

float dot(const FloatRow& one, const FloatRow& other) {
  return std::inner_product(one.begin(), one.end(), other.begin(), 0.0F);
}

struct Input {
  int index;
  float value;
};

auto inputs_of(const network::Survey& survey, const network::Measures& usual) {
  boost::container::static_vector<Input, 2 * network::cell_count + network::measure_count> inputs;
  inputs.push_back({input::bias, 1});
  const network::Roles& roles = survey.roles();
  for (int role = 0; role < network::role_count; ++role) {
    roles[role].for_each([&](int cell) {
      inputs.push_back({input::piece(role, cell), 1});
      if (role == network::kings_role) return;
      roles[network::kings_role].for_each([&](int king) {
        inputs.push_back({input::offset(role, cell, king), 1});
      });
    });
  }
  const network::Measures measures = survey.measures();
  for (int measure = 0; measure < network::measure_count; ++measure) {
    if (const auto value = static_cast<float>(measures[measure] - usual[measure]); value != 0)
      inputs.push_back({input::first_measure + measure, value * measure_scale});
  }
  return inputs;
}

double cross_entropy(double truth, double guess) {
  constexpr double least = 1e-9;
  return -truth * std::log(guess + least) - (1 - truth) * std::log(1 - guess + least);
}

}  // namespace

Trainer::Trainer(core::SharedRules rules, const network::Network* start, std::mt19937_64& random)
    : rules_(std::move(rules)),
      ground_(rules_->profile()),
      usual_measures_(network::Survey(ground_, rules_->profile().start).measures()),
      random_(random) {
  auto& inputs = weights_->inputs;
  if (start != nullptr) {
    const auto integers = std::make_unique<network::Network>(*start);
    std::ranges::transform(numbers_of(*integers), numbers_of(*weights_).begin(),
                           [](float weight) { return weight / network::weight_unit; });
    for (int measure = 0; measure < network::measure_count; ++measure) {
      FloatRow& row = inputs[input::first_measure + measure];
      add(inputs[input::bias], row, usual_measures_[measure]);
      for (float& weight : row) weight /= measure_scale;
    }
    return;
  }
  std::normal_distribution<float> noise;
  for (int measure = 0; measure < network::measure_count; ++measure) {
    for (float& weight : inputs[input::first_measure + measure]) weight = 0.02F * noise(random_);
  }
  for (FloatRow& row : weights_->value.values) {
    for (float& weight : row) weight = 0.1F * noise(random_);
  }
  inputs[input::bias].fill(0.4F);
  // One unit is always on, and so never learns. It is the bias of all that the layer feeds.
  inputs[input::bias][0] = 16;
}

std::unique_ptr<network::Network> Trainer::network() const {
  const auto floats = std::make_unique<Floats>(*weights_);
  for (int measure = 0; measure < network::measure_count; ++measure) {
    FloatRow& row = floats->inputs[input::first_measure + measure];
    // Rounded first, or the bias would carry each one's error many times over.
    for (float& weight : row)
      weight = std::round(weight * measure_scale * network::weight_unit) / network::weight_unit;
    add(floats->inputs[input::bias], row, -static_cast<float>(usual_measures_[measure]));
  }
  auto integers = std::make_unique<network::Network>();
  std::ranges::transform(numbers_of(*floats), numbers_of(*integers).begin(), [](float weight) {
    return static_cast<std::int16_t>(
        std::clamp(std::round(weight * network::weight_unit), -32767.0F, 32767.0F));
  });
  return integers;
}

void Trainer::study(const Sample& sample, Losses& losses) {
  const Lesson lesson = lesson_of(sample, rules_->profile().size(), random_() % 8);
  const network::Survey survey(ground_, lesson.position);
  const auto inputs = inputs_of(survey, usual_measures_);
  Row sums{};
  for (const auto [index, value] : inputs) add(sums, weights_->inputs[index], value);
  Row activations;
  for (int unit = 0; unit < hidden_size; ++unit) {
    const float held = std::clamp(sums[unit], 0.0F, 1.0F);
    activations[unit] = held * held;
  }

  const float chances = 1 / (1 + std::exp(-dot(activations, weights_->value[sample.turn])));
  losses.value +=
      cross_entropy(sample.chances, chances) - cross_entropy(sample.chances, sample.chances);
  Row slopes{};
  add(slopes, weights_->value[sample.turn], chances - sample.chances);
  add(gradient_->value[sample.turn], activations, chances - sample.chances);
  study_moves(lesson, survey, activations, slopes, losses);

  for (int unit = 0; unit < hidden_size; ++unit)
    slopes[unit] *= sums[unit] > 0 && sums[unit] < 1 ? 2 * sums[unit] : 0;
  for (const auto [index, value] : inputs) add(gradient_->inputs[index], slopes, value);
}

void Trainer::study_moves(const Lesson& lesson, const network::Survey& survey,
                          const Row& activations, Row& slopes, Losses& losses) {
  const core::Position& position = lesson.position;
  const network::TraitCodes codes = network::codes_of(survey.traits(), ground_.board);
  // Many moves share an end, so each end is worked out once.
  struct End {
    int end, role, cell;
    float rating, error;
  };
  boost::container::static_vector<End, std::size_t{3} * network::cell_count> ends;
  Floats::ByEndAndRole<std::array<End*, network::cell_count>> places{};
  End nowhere{};
  const auto end_at = [&](int end, core::Move move) -> End& {
    const core::Square square = end == network::origin ? move.from : move.to;
    if (square == core::Square{}) return nowhere;
    const bool is_king = !move.is_placement() && move.from == position.board.king();
    const int role = is_king ? network::kings_role : static_cast<int>(position.turn);
    const int cell = network::cell_of(square);
    End*& place = places[end][role][cell];
    if (place == nullptr) {
      const float rating = dot(activations, weights_->cell_ratings[end][role][cell]) +
                           weights_->trait_ratings[end][role][codes[cell]];
      place = &ends.emplace_back(End{end, role, cell, rating, 0});
    }
    return *place;
  };

  core::MoveList moves;
  rules_->list_moves(position, moves);
  boost::container::static_vector<float, core::MoveList::static_capacity> odds;
  for (const core::Move move : moves)
    odds.push_back(end_at(network::origin, move).rating +
                   end_at(network::destination, move).rating);
  const auto favourite = std::ranges::max_element(odds);
  losses.hits += moves[favourite - odds.begin()] == lesson.best ? 1 : 0;
  const float highest = *favourite;
  for (float& rating : odds) rating = std::exp(rating - highest);
  const float total = std::accumulate(odds.begin(), odds.end(), 0.0F);
  for (std::size_t place = 0; place < moves.size(); ++place) {
    const bool is_best = moves[place] == lesson.best;
    if (is_best) losses.move -= std::log(odds[place] / total + 1e-9F);
    const float error = move_emphasis * (odds[place] / total - (is_best ? 1.0F : 0.0F));
    for (const int end : {network::origin, network::destination})
      end_at(end, moves[place]).error += error;
  }
  for (const auto& [end, role, cell, rating, error] : ends) {
    add(slopes, weights_->cell_ratings[end][role][cell], error);
    add(gradient_->cell_ratings[end][role][cell], activations, error);
    gradient_->trait_ratings[end][role][codes[cell]] += error;
  }
}

void Trainer::step(double rate) {
  constexpr float momentum_kept = 0.9F;
  constexpr float spread_kept = 0.995F;
  const auto pace = static_cast<float>(rate);
  const auto unbias = static_cast<float>(1 / (1 - std::pow(spread_kept, ++steps_)));
  const auto weights = numbers_of(*weights_);
  const auto gradient = numbers_of(*gradient_);
  const auto momentum = numbers_of(*momentum_);
  const auto spread = numbers_of(*spread_);
  const Row bias = weights_->inputs[input::bias];
  for (std::size_t place = 0; place < weights.size(); ++place) {
    const float slope = std::exchange(gradient[place], 0);
    momentum[place] = momentum_kept * momentum[place] + (1 - momentum_kept) * slope;
    spread[place] = spread_kept * spread[place] + (1 - spread_kept) * slope * slope;
    weights[place] -= pace * (momentum[place] / (std::sqrt(spread[place] * unbias) + 1e-2F) +
                              decay * weights[place]);
  }
  add(weights_->inputs[input::bias], bias, pace * decay);  // which does not decay
}

void Trainer::learn(std::span<const Sample> samples, std::size_t count, double rate) {
  Losses unused;
  for (std::size_t done = 0; done < count; done += batch_size) {
    for (std::size_t number = 0; number < batch_size; ++number)
      study(samples[random_() % samples.size()], unused);
    const double warmth = std::min(1.0, (steps_ + 1) / 20.0);
    step(rate * warmth * (1 - static_cast<double>(done) / static_cast<double>(count)));
  }
}

Losses Trainer::test(std::span<const Sample> samples) {
  Losses losses;
  for (const Sample& sample : samples) study(sample, losses);
  std::ranges::fill(numbers_of(*gradient_), 0);
  const auto count = static_cast<double>(samples.size());
  return {losses.value / count, losses.move / count, losses.hits / count};
}

}  // namespace taflhall::bench

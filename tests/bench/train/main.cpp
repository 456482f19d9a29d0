// Trains a network by self-play. Each round plays games with the present network, and then fits it
// to the newest positions, those of earlier rounds among them.
#include <fstream>

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include "core/network/shipped.hpp"
#include "core/variants/variants.hpp"
#include "tests/bench/train/self_play.hpp"
#include "tests/bench/train/trainer.hpp"

namespace taflhall::bench {
namespace {

using core::network::Network;

struct Plan {
  std::string name;
  std::filesystem::path weights = "core/network/weights";
  std::filesystem::path data = "build/training";
  int rounds = 1;
  std::size_t samples = 100'000;
  std::size_t window = 1'000'000;
  std::size_t lessons = 1'500'000;
  std::uint64_t positions = 2000;
  double rate = 0.002;
  std::uint64_t seed = std::random_device()();
};

/// Null if there is no such file.
std::unique_ptr<Network> read_network(const std::filesystem::path& file) {
  if (!exists(file)) return nullptr;
  if (file_size(file) != sizeof(Network))
    throw std::runtime_error(file.string() + " is not a network of this shape");
  auto network = std::make_unique<Network>();
  std::ifstream(file, std::ios::binary)
      .read(reinterpret_cast<char*>(network.get()), sizeof(Network));
  return network;
}

void write_network(const std::filesystem::path& file, const Network& network) {
  const std::string draft = file.string() + ".new";
  std::ofstream out;
  out.exceptions(std::ios::failbit | std::ios::badbit);
  out.open(draft, std::ios::binary);
  out.write(reinterpret_cast<const char*>(&network), sizeof(Network));
  out.close();
  std::filesystem::rename(draft, file);
}

std::vector<core::SharedRules> variants_of(const std::string& name) {
  std::vector<core::SharedRules> variants;
  for (const auto& shipped : core::network::shipped()) {
    if (shipped.variants.front() == name)
      std::ranges::transform(shipped.variants, std::back_inserter(variants), core::find_preset);
  }
  if (variants.empty()) throw std::runtime_error("there is no network named " + name);
  return variants;
}

void train(const Plan& plan) {
  const auto variants = variants_of(plan.name);
  create_directories(plan.data);
  const auto network_file = plan.weights / (plan.name + ".net");
  const auto samples_file = plan.data / (plan.name + ".samples");
  std::mt19937_64 random(plan.seed);
  auto network = read_network(network_file);
  Trainer trainer(variants.front(), network.get(), random);
  for (int round = 0; round < plan.rounds; ++round) {
    std::vector<Sample> window = read_samples(samples_file, plan.window);
    if (plan.samples > 0) {
      const SelfPlay played =
          play_itself(variants, network.get(), plan.samples, plan.positions, random);
      const Losses unseen = trainer.test(played.samples);
      append_samples(samples_file, played.samples);
      window.insert(window.end(), played.samples.begin(), played.samples.end());
      fmt::print(
          "{}: {} games of {} plies, won {} and {}. Before fitting them: value {:.4f}, move "
          "{:.3f}, "
          "{:.1f}% guessed\n",
          plan.name, played.games, played.plies / played.games, played.wins[core::Side::one],
          played.wins[core::Side::two], unseen.value, unseen.move, 100 * unseen.hits);
      std::fflush(stdout);
    }
    if (window.empty()) throw std::runtime_error("there are no samples to learn from");
    trainer.learn(window, plan.lessons, plan.rate);
    network = trainer.network();
    write_network(network_file, *network);
  }
}

}  // namespace
}  // namespace taflhall::bench

int main(int argc, char** argv) try {
  taflhall::bench::Plan plan;
  CLI::App app("Trains a network by self-play. With no file of it yet, it starts from nothing.");
  app.option_defaults()->always_capture_default();
  app.add_option("NETWORK", plan.name, "hnefatafl, copenhagen, fidchell, brandubh or tablut")
      ->required();
  app.add_option("--rounds", plan.rounds);
  app.add_option("--samples", plan.samples, "New positions a round");
  app.add_option("--positions", plan.positions, "The search's budget for a move");
  app.add_option("--window", plan.window, "How many earlier positions to learn from as well");
  app.add_option("--lessons", plan.lessons, "How many to draw from them all, a round");
  app.add_option("--rate", plan.rate, "Of learning, at the start of a round");
  app.add_option("--weights", plan.weights, "The folder of networks");
  app.add_option("--data", plan.data, "The folder in which positions are kept");
  app.add_option("--seed", plan.seed)->default_str("random");
  CLI11_PARSE(app, argc, argv);
  taflhall::bench::train(plan);
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "train: %s\n", failure.what());
  return 1;
}

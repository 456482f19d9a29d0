#include "core/puzzles/shipped.hpp"

#include "core/notation/scan.hpp"
#include "core/puzzles/line.hpp"
#include "core/variants/variants.hpp"

#define TAFLHALL_EMBED_PUZZLES(name)                            \
  asm(".pushsection .rodata\ntaflhall_puzzles_" #name           \
      ":\n"                                                     \
      ".incbin \"" TAFLHALL_PUZZLES "/" #name                   \
      ".txt\"\n"                                                \
      ".byte 0\n.popsection\n/* " TAFLHALL_PUZZLES_HASH " */"); \
  extern "C" [[gnu::visibility("hidden")]] const char taflhall_puzzles_##name[]

TAFLHALL_EMBED_PUZZLES(hnefatafl);
TAFLHALL_EMBED_PUZZLES(copenhagen);
TAFLHALL_EMBED_PUZZLES(fidchell);
TAFLHALL_EMBED_PUZZLES(brandubh);

namespace taflhall::core::puzzles {

std::span<const Puzzle> shipped(std::string_view variant) {
  static const auto all = [] {
    const std::array<std::string_view, shipped_variants.size()> files{
        taflhall_puzzles_hnefatafl, taflhall_puzzles_copenhagen, taflhall_puzzles_fidchell,
        taflhall_puzzles_brandubh};
    std::array<std::vector<Puzzle>, shipped_variants.size()> read;
    for (std::size_t place = 0; place < files.size(); ++place) {
      const SharedRules rules = find_preset(shipped_variants[place]);
      for (const std::string_view line : scan::split(files[place], "\n"))
        read[place].push_back(parse_line(rules, line).value());
    }
    return read;
  }();
  const auto* const found = std::ranges::find(shipped_variants, variant);
  if (found == shipped_variants.end()) return {};
  return all[found - shipped_variants.begin()];
}

}  // namespace taflhall::core::puzzles

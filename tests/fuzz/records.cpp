// The input is a file of records, with "~" for a line's end so that a seed fits on one line.
#include "core/records/importer.hpp"
#include "core/records/writer.hpp"
#include "tests/fuzz/harness.hpp"
#include "text/decode.hpp"

namespace taflhall::fuzz {
namespace {

using namespace core::records;

void import_text(std::string_view utf8, const std::function<void(Replayed)>& on_game) {
  Importer importer(nullptr, on_game);
  importer.feed(utf8);
  importer.finish();
}

void check_export(const RecordedGame& game) {
  int games = 0;
  import_text(write_otg(game), [&](const Replayed& again) {
    require(again.has_value(), "an export can be read");
    require(again->game.start() == game.game.start() &&
                std::ranges::equal(again->game.history(), game.game.history()),
            "an export reads back to the same moves");
    ++games;
  });
  require(games == 1, "an export is one game");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(as_text(data, size));
  std::ranges::replace(bytes, '~', '\n');
  import_text(text::decode(bytes), [](const Replayed& game) {
    if (game) return check_export(*game);
    require(game.error().line > 0 && !words::english(game.error().phrase).empty(),
            "a fault has a line and a cause");
  });
  return 0;
}

}  // namespace taflhall::fuzz

// The input is a file of records, with "~" for a line's end so that a seed fits on one line.
#include "core/records/writer.hpp"
#include "record_file/record_file.hpp"
#include "tests/fuzz/harness.hpp"
#include "text/decode.hpp"

namespace taflhall::fuzz {
namespace {

using namespace core::records;

void import_text(std::string_view utf8, const std::function<void(Replayed)>& on_game) {
  record_file::RecordFile file(nullptr, on_game);
  file.feed(utf8);
  file.finish();
}

void check_fault(const RecordFault& fault) {
  require(fault.line > 0 && !words::english(fault.phrase).empty(),
          "a fault has a line and a cause");
}

void check_export(const RecordedGame& game) {
  const std::string written = write_otg(game);
  int games = 0;
  import_text(written, [&](const Replayed& again) {
    require(again.has_value(), "an export can be read");
    require(again->game.start() == game.game.start() &&
                std::ranges::equal(again->game.history(), game.game.history()),
            "an export reads back to the same moves");
    require(again->outcome == game.outcome, "an export reads back to the same result");
    require(again->annotations.variations.size() == game.annotations.variations.size() &&
                again->annotations.notes.size() == game.annotations.notes.size(),
            "an export keeps every variation and note");
    require(write_otg(*again) == written, "an export is written the same again");
    ++games;
  });
  require(games == 1, "an export is one game");
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  std::string bytes(as_text(data, size));
  std::ranges::replace(bytes, '~', '\n');
  import_text(text::decode(bytes), [](const Replayed& game) {
    if (!game) return check_fault(game.error());
    std::ranges::for_each(game->warnings, check_fault);
    check_export(*game);
  });
  return 0;
}

}  // namespace taflhall::fuzz

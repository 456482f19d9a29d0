#include "record_file/record_file.hpp"

#include "core/notation/scan.hpp"
#include "record_file/json_objects.hpp"
#include "record_file/site_game.hpp"

namespace taflhall::record_file {
namespace {

namespace scan = core::scan;

/// JSON must begin within this much of the file.
constexpr std::size_t head_bytes = 4096;

/// `{"name":`, perhaps in an array.
bool begins_json(std::string_view text) {
  if (text.starts_with('[')) text.remove_prefix(1);
  for (const char sign : {'{', '"'}) {
    scan::skip(text, scan::spaces);
    if (!text.starts_with(sign)) return false;
    text.remove_prefix(1);
  }
  text.remove_prefix(std::min(text.find('"'), text.size()));
  scan::skip(text, "\" \t\r\n");
  return text.starts_with(':');
}

/// Only a title may come before it, and no line of tags or moves.
std::optional<std::size_t> json_start(std::string_view head) {
  constexpr std::string_view byte_order_mark = "\uFEFF";
  std::string_view rest = head;
  while (!rest.empty()) {
    if (rest.starts_with(byte_order_mark)) rest.remove_prefix(byte_order_mark.size());
    scan::skip(rest, scan::spaces);
    const std::size_t start = head.size() - rest.size();
    if (begins_json(rest)) {
      bool is_title = true;
      core::records::Reader above([&](const core::records::Record&) { is_title = false; });
      above.feed(head.substr(0, start));
      above.finish();
      return is_title ? std::optional(start) : std::nullopt;
    }
    rest.remove_prefix(std::min(rest.find_first_of("\r\n"), rest.size()));
  }
  return std::nullopt;
}

}  // namespace

void RecordFile::feed(std::string_view utf8) {
  if (form_ == Form::unknown) {
    const std::size_t wanted = std::min(head_bytes - held_.size(), utf8.size());
    held_ += utf8.substr(0, wanted);
    utf8.remove_prefix(wanted);
    if (held_.size() < head_bytes) return;
    tell_form();
  }
  if (form_ == Form::text) return importer_.feed(utf8);
  held_ += utf8.substr(0, max_json_bytes + 1 - held_.size());
}

void RecordFile::tell_form() {
  const auto start = json_start(held_);
  form_ = start ? Form::json : Form::text;
  json_start_ = start.value_or(0);
  if (!start) importer_.feed(held_);
}

void RecordFile::finish() {
  if (form_ == Form::unknown) tell_form();
  if (form_ == Form::json) {
    const auto take = [this](const JsonObject& object) {
      importer_.take(site_game(object));
      return records_read() <= most_;
    };
    const auto fault =
        held_.size() > max_json_bytes
            ? core::records::RecordFault{1, {"record.long_json", {{"most", max_json_bytes}}}}
            : read_objects(held_, json_start_, take);
    if (fault) importer_.take({.line = fault->line, .fault = fault});
  }
  importer_.finish();
}

}  // namespace taflhall::record_file

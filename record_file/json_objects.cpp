#include "record_file/json_objects.hpp"

#include <sstream>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace taflhall::record_file {
namespace {

using Json = nlohmann::json;

/// Tells the line of a place in some text, for places that only go forward.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  std::size_t line_at(std::size_t offset) {
    for (; counted_ < std::min(offset, text_.size()); ++counted_) {
      const std::string_view rest = text_.substr(counted_);
      if (rest[0] == '\n' || (rest[0] == '\r' && !rest.starts_with("\r\n"))) ++line_;
    }
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

class Flattener final : public nlohmann::json_sax<Json> {
 public:
  Flattener(std::function<std::size_t()> line, std::function<bool(const JsonObject&)> on_object)
      : line_(std::move(line)), on_object_(std::move(on_object)) {}

  [[nodiscard]] bool has_had_enough() const { return has_had_enough_; }

  bool null() override {
    if (depth_ == 1 && has_room()) object_.members.pop_back();
    return depth_ > 0;
  }
  bool boolean(bool value) override { return add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return add(fmt::to_string(value));
  }
  bool string(string_t& text) override { return add(text); }
  bool binary(binary_t& /*bytes*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    if (depth_ == 0) object_ = {line_()};
    return descend();
  }
  bool key(string_t& name) override {
    if (depth_ == 1 && has_room()) object_.members.push_back({name});
    return true;
  }
  bool end_object() override {
    if (--depth_ == 0) has_had_enough_ = !on_object_(object_);
    return !has_had_enough_;
  }
  bool start_array(std::size_t /*size*/) override { return depth_ == 0 || descend(); }
  bool end_array() override {
    if (depth_ > 0) --depth_;
    return true;
  }
  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    return false;
  }

 private:
  [[nodiscard]] bool has_room() const {
    return object_.members.size() <= core::records::Annotations::max_tags;
  }

  bool descend() {
    if (depth_ == 2) separator_ = '\n';
    ++depth_;
    return true;
  }

  bool add(std::string_view value) {
    if (depth_ == 0) return false;
    std::string& text = object_.members.back().text;
    if (!text.empty()) text += depth_ == 2 ? '\n' : separator_;
    text += value;
    separator_ = ' ';
    return true;
  }

  std::function<std::size_t()> line_;
  std::function<bool(const JsonObject&)> on_object_;
  JsonObject object_;
  std::size_t depth_ = 0;  // within the object
  char separator_ = ' ';
  bool has_had_enough_ = false;
};

}  // namespace

std::optional<core::records::RecordFault> read_objects(
    const std::string& text, std::size_t start,
    const std::function<bool(const JsonObject&)>& on_object) {
  std::istringstream stream(text);
  stream.seekg(static_cast<std::streamoff>(start));
  LineCounter lines(text);
  const auto line = [&] {
    const std::streamoff read = stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
    return lines.line_at(static_cast<std::size_t>(std::max<std::streamoff>(read - 1, 0)));
  };
  Flattener flattener(line, on_object);
  while (!(stream >> std::ws).eof()) {
    if (Json::sax_parse(stream, &flattener, Json::input_format_t::json, /*strict=*/false)) continue;
    if (flattener.has_had_enough()) break;
    return {{line(), {"record.bad_json"}}};
  }
  return std::nullopt;
}

}  // namespace taflhall::record_file

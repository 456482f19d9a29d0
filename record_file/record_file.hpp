#pragma once

#include <limits>

#include "core/records/importer.hpp"

namespace taflhall::record_file {

/// From a file's text to its games, whether it is one of the forms that core reads or JSON.
class RecordFile {
 public:
  /// JSON is held whole, so there may be no more of it than this.
  static constexpr std::size_t max_json_bytes = std::size_t{4} << 20;

  /// `variant` may be null. Reading JSON stops soon after `most` records.
  RecordFile(core::SharedRules variant, std::function<void(core::records::Replayed)> on_game,
             std::size_t most = std::numeric_limits<std::size_t>::max())
      : importer_(std::move(variant), std::move(on_game)), most_(most) {}

  void feed(std::string_view utf8);
  void finish();

  [[nodiscard]] std::size_t records_read() const { return importer_.records_read(); }

 private:
  enum class Form { unknown, text, json };

  void tell_form();

  core::records::Importer importer_;
  std::size_t most_;
  Form form_ = Form::unknown;
  std::string held_;
  std::size_t json_start_ = 0;
};

}  // namespace taflhall::record_file

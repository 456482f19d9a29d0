#pragma once

#include "core/records/record.hpp"

/// The rules and the position that a record's moves are played from.
namespace taflhall::core::records {

/// The preset with that id or name, however it is spaced or capitalised. Null if there is none.
SharedRules preset_called(std::string_view text);

/// The rules that the record names or spells out, or null if it does neither.
Checked<SharedRules> rules_of(const Record& record);

struct Setting {
  SharedRules rules;
  Position start;
  bool is_reversed = false;  // the first move is by the side that the given rules have go second
};

/// Unless a tag says whose turn it is, the first move shows it. The rules may then be another
/// preset's, which differ in that alone.
Checked<Setting> setting_of(const Record& record, const SharedRules& rules);

}  // namespace taflhall::core::records

#pragma once

#include <string>
#include <string_view>

/// Records on this computer. Reading and writing throw Failure.
namespace taflhall::cli {

/// What a message calls `path`, where "-" is standard input.
std::string name_of_input(const std::string& path);

/// The bytes as they are. It stops reading at the most that a server takes.
std::string read_record(const std::string& path);

/// Refuses a file that exists, unless `replace`.
void write_record(const std::string& path, std::string_view bytes, bool replace);

}  // namespace taflhall::cli

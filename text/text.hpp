#pragma once

#include <string>
#include <string_view>

#include <tl/expected.hpp>

#include "words/phrase.hpp"

/// What counts as text, for names and for anything else that one person types and another reads.
namespace taflhall::text {

inline constexpr std::size_t max_name_length = 24;
inline constexpr std::size_t max_chat_length = 280;

/// The name without the space around it, or why it is no name.
tl::expected<std::string, words::Phrase> clean_name(std::string_view name);

tl::expected<std::string, words::Phrase> clean_chat(std::string_view line);

/// The same for any other line. `kind` names it to the catalogue, which selects on it.
tl::expected<std::string, words::Phrase> clean_line(std::string_view text, std::string_view kind,
                                                    std::size_t max_length);

/// The nearest thing to `text` that is a name, or `fallback`: for names found in a file.
std::string fit_name(std::string_view text, std::string_view fallback);

bool starts_with_letter(std::string_view text);

/// With U+FFFD for each control character and invalid byte: safe for a terminal or a log line.
std::string printable(std::string_view text);

/// The start of `text`, printable, for a phrase's argument.
std::string shortened(std::string_view text);

/// The same in quotation marks, for a log line or the terminal.
std::string excerpt(std::string_view text);

}  // namespace taflhall::text

#include "text/decode.hpp"

#include <ostream>

#include <doctest/doctest.h>

#include "tests/text/encodings.hpp"

namespace taflhall::text {
namespace {

constexpr std::string_view record_in_utf8 = "[attackers:Björn]\n1. d1–d3 e5-e2\nBlack won.\n";

TEST_CASE("a record decodes from UTF-8, UTF-16 and Windows-1252") {
  const std::string expected(record_in_utf8);
  const std::u16string wide = u"[attackers:Björn]\n1. d1–d3 e5-e2\nBlack won.\n";
  CHECK(decode(expected) == expected);
  CHECK(decode("[attackers:Bj\xF6rn]\n1. d1\x96"
               "d3 e5-e2\nBlack won.\n") == expected);
  for (const bool little_endian : {true, false}) {
    CHECK(decode(test::utf16(wide, little_endian)) == expected);
    CHECK(decode(test::utf16(u"\uFEFF" + wide, little_endian)) == "\uFEFF" + expected);
  }
}

TEST_CASE("ASCII decodes to itself, however short") {
  for (const std::string ascii : {"", "d", "d4", "g1-g3", "G1G3 F4C4\r\n", "g1-g3,0,0,Black"})
    CHECK(decode(ascii) == ascii);
  CHECK(decode({}).empty());
}

TEST_CASE("UTF-8 is known by one letter at the end of a long file") {
  std::string file;
  while (file.size() < 100'000) file += "1. d1-d3 e5-e2\n2. g1-g3 f4-c4\n";
  file += "[Björn]";
  CHECK(decode(file) == file);
}

TEST_CASE("a file decodes the same a byte at a time") {
  const std::string text = "\uFEFF龍 🐉 " + std::string(record_in_utf8);
  const std::u16string wide = u"\uFEFF龍 🐉 [attackers:Björn]\n1. d1–d3 e5-e2\nBlack won.\n";
  for (const std::string& file : {text, test::utf16(wide, true), test::utf16(wide, false)}) {
    Decoder decoder(file);
    std::string decoded;
    for (const char& byte : file) decoded += decoder.convert({&byte, 1}, false);
    CHECK(decoded + decoder.convert({}, true) == text);
  }
}

TEST_CASE("a character that is cut short is replaced") {
  CHECK(decode("\uFEFFd1-d3 \xE2\x80") == "\uFEFFd1-d3 \uFFFD");
}

}  // namespace
}  // namespace taflhall::text

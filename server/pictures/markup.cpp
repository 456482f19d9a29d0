#include "server/pictures/markup.hpp"

#include "text/text.hpp"

namespace taflhall::server {

std::string escape_markup(std::string_view text) {
  std::string escaped;
  for (const char c : text::printable(text)) {
    switch (c) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '>': escaped += "&gt;"; break;
      case '"': escaped += "&quot;"; break;
      default: escaped += c;
    }
  }
  return escaped;
}

}  // namespace taflhall::server

// Writes JSON, which is all that the browser is ever sent.
#pragma once

#include <string>
#include <string_view>

namespace connect4 {

class Json {
 public:
  // Each adds a member to the open object or, with no key, an element to the open array.
  Json& text(std::string_view key, std::string_view value);
  // To two decimal places.
  Json& number(std::string_view key, double value);
  Json& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  Json& raw(std::string_view key, std::string_view json);
  Json& object(std::string_view key = "") { return open(key, "{", '}'); }
  Json& array(std::string_view key = "") { return open(key, "[", ']'); }
  Json& close();

  const std::string& str() const { return text_; }

 private:
  Json& open(std::string_view key, std::string_view opener, char closer);

  std::string text_;
  std::string closers_;
};

}  // namespace connect4

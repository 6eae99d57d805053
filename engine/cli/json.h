// JSON, for the answers. Nothing needs escaping: every string is a name of ours, a cell or a game.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4::cli {

using Texts = std::vector<std::string>;

inline std::string joined(const Texts& texts, std::string_view between) {
  std::string all;
  for (const std::string& text : texts) all.append(&text == texts.data() ? "" : between).append(text);
  return all;
}

namespace json {

inline std::string string(std::string_view text) { return '"' + std::string(text) + '"'; }
inline std::string array(const Texts& items) { return '[' + joined(items, ",") + ']'; }
inline std::string object(const Texts& members) { return '{' + joined(members, ",") + '}'; }
inline std::string member(std::string_view name, const std::string& value) {
  return string(name) + ':' + value;
}

}  // namespace json
}  // namespace connect4::cli

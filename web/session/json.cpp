#include <connect4/session/json.h>

#include <cmath>

namespace connect4 {

Json& Json::raw(std::string_view key, std::string_view json) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (!key.empty()) text_.append("\"").append(key).append("\":");
  text_ += json;
  return *this;
}

Json& Json::text(std::string_view key, std::string_view value) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  raw(key, "\"");
  for (const char letter : value) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || letter == '"' || letter == '\\') {
      text_.append("\\u00").append({hex_digits[code / 16], hex_digits[code % 16]});
    } else {
      text_ += letter;
    }
  }
  text_ += '"';
  return *this;
}

// Whole hundredths and an exponent spare the download a floating-point formatter.
Json& Json::number(std::string_view key, double value) {
  const auto hundredths = static_cast<long long>(std::round(value * 100));
  return raw(key,
             hundredths % 100 == 0 ? std::to_string(hundredths / 100) : std::to_string(hundredths) + "e-2");
}

Json& Json::open(std::string_view key, std::string_view opener, char closer) {
  closers_ += closer;
  return raw(key, opener);
}

Json& Json::close() {
  text_ += closers_.back();
  closers_.pop_back();
  return *this;
}

}  // namespace connect4

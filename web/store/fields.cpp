#include <connect4/game/notation.h>
#include <connect4/game/notation_digits.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

#include <algorithm>

namespace connect4 {

std::vector<Field> split_fields(std::string_view text, std::string_view separator) {
  std::vector<Field> fields;
  for (const std::string_view word : split(text, separator)) {
    const std::size_t equals = std::min(word.find('='), word.size());
    fields.push_back({word.substr(0, equals), word.substr(std::min(equals + 1, word.size()))});
  }
  return fields;
}

FieldWriter& FieldWriter::text(std::string_view name, std::string_view value) {
  if (value.empty()) return *this;
  if (!text_.empty()) text_ += separator_;
  text_.append(name).append("=").append(value);
  return *this;
}

FieldWriter& FieldWriter::number(std::string_view name, std::int64_t value) {
  return value != 0 ? text(name, std::to_string(value)) : *this;
}

FieldWriter& FieldWriter::moves(std::string_view name, const Record& record) {
  return text(name, to_text(record));
}

std::string_view FieldReader::text(std::string_view name) const {
  const auto field = std::ranges::find(fields_, name, &Field::name);
  return field != fields_.end() ? field->value : "";
}

std::int64_t FieldReader::number(std::string_view name, std::int64_t limit) {
  const std::string_view value = text(name);
  return value.empty() ? 0 : read_number(value, limit);
}

bool FieldReader::flag(std::string_view name) {
  const std::string_view value = text(name);
  return !value.empty() && require(value == switch_names[1]);
}

std::int64_t FieldReader::read_number(std::string_view value, std::int64_t limit) {
  const std::int64_t number = parse_integer<std::int64_t>(value).value_or(-1);
  return require(number >= 0 && number <= limit) ? number : 0;
}

Record FieldReader::read_moves(std::string_view value) {
  const std::optional<Record> record = parse_digits(value);
  return require(record.has_value()) ? *record : Record{};
}

bool FieldReader::require(bool condition) {
  failed_ = failed_ || !condition;
  return condition;
}

std::string to_hex(std::string_view text) {
  std::string digits;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    digits.append({hex_digits[byte / 16], hex_digits[byte % 16]});
  }
  return digits;
}

std::string from_hex(std::string_view digits) {
  std::string text;
  for (; digits.size() >= 2 && consists_of(digits.substr(0, 2), hex_digits); digits.remove_prefix(2))
    text += static_cast<char>((16 * hex_digits.find(digits[0])) + hex_digits.find(digits[1]));
  return text;
}

std::string hash_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
  return id_text(hash);
}

std::string id_text(std::uint64_t number) {
  constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuv";
  std::string text;
  for (int shift = 55; shift >= 0; shift -= 5) text += digits[(number >> shift) % digits.size()];
  return text;
}

}  // namespace connect4

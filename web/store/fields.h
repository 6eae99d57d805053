// Text made of NAME=VALUE fields, as in a stored record or a link's query.
#pragma once

#include <connect4/game/record.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

inline constexpr std::array<std::string_view, 2> switch_names = {"off", "on"};

inline constexpr std::string_view hex_digits = "0123456789abcdef";

struct Field {
  std::string_view name;
  std::string_view value;
};

// A field without "=" has an empty value.
std::vector<Field> split_fields(std::string_view text, std::string_view separator);

// A field that is left out reads as empty, zero or off, so those are not written.
class FieldWriter {
 public:
  explicit FieldWriter(std::string_view start, char separator = ' ') : text_(start), separator_(separator) {}

  FieldWriter& text(std::string_view name, std::string_view value);
  FieldWriter& number(std::string_view name, std::int64_t value);
  FieldWriter& flag(std::string_view name, bool value) { return text(name, value ? switch_names[1] : ""); }
  FieldWriter& moves(std::string_view name, const Record& record);

  const std::string& str() const { return text_; }

 private:
  std::string text_;
  char separator_;
};

// Reads fields between spaces. One that does not fit gives a harmless value, and fails the whole.
class FieldReader {
 public:
  explicit FieldReader(std::string_view text) : fields_(split_fields(text, " ")) {}

  const std::vector<Field>& fields() const { return fields_; }
  std::string_view text(std::string_view name) const;
  // From 0 to `limit`.
  std::int64_t number(std::string_view name, std::int64_t limit);
  bool flag(std::string_view name);
  Record moves(std::string_view name) { return read_moves(text(name)); }

  std::int64_t read_number(std::string_view value, std::int64_t limit);
  Record read_moves(std::string_view value);

  // Returns the condition.
  bool require(bool condition);
  bool failed() const { return failed_; }

 private:
  std::vector<Field> fields_;
  bool failed_ = false;
};

// Any text as a value that survives a record, an address and a chat program. Reading stops at a bad digit.
std::string to_hex(std::string_view text);
std::string from_hex(std::string_view digits);

// FNV-1a, as letters and digits.
std::string hash_text(std::string_view text);
// Twelve letters and digits, from the number's lowest 60 bits.
std::string id_text(std::uint64_t number);

}  // namespace connect4

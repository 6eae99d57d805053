#include "table.h"

#include <connect4/game/notation.h>
#include <connect4/game/notation_paste.h>
#include <connect4/game/text.h>

#include <algorithm>

namespace connect4::cli {
namespace {

constexpr std::string_view delimiters = ",;\t|";
// In order of preference.
constexpr std::string_view position_names = "position positions pos moves sequence board";

struct Row {
  std::vector<std::string> fields{1};
  bool ends_in_quotes = false;
};

// As RFC 4180 has it, but spaces may come before a quote, and a run of spaces is one delimiter.
Row split_row(std::string_view text, char delimiter) {
  Row row;
  if (delimiter == ' ') text = trimmed(text);
  char previous = delimiter;
  for (const char symbol : text) {
    std::string& field = row.fields.back();
    if (symbol == '"' && (row.ends_in_quotes || previous == '"' || trimmed(field).empty())) {
      row.ends_in_quotes = !row.ends_in_quotes;
      if (row.ends_in_quotes && previous == '"') field += symbol;
    } else if (symbol != delimiter || row.ends_in_quotes) {
      field += symbol;
    } else if (symbol != ' ' || previous != ' ') {
      row.fields.emplace_back();
    }
    previous = symbol;
  }
  return row;
}

// Without case, spaces, emphasis or a comment's mark.
std::string name_in(std::string_view field) {
  std::string name;
  for (const char symbol : plain_text(field)) {
    if (!contains(" \t_#*:'`", symbol)) name += symbol;
  }
  return name;
}

std::vector<std::string> names_in(std::string_view line, char delimiter) {
  std::vector<std::string> names = split_row(line, delimiter).fields;
  for (std::string& name : names) name = name_in(name);
  return names;
}

}  // namespace

std::optional<Table> Table::from_header(std::string_view line, std::string_view column_name) {
  if (line.starts_with("# ")) line.remove_prefix(2);
  const std::string given_name = name_in(column_name);
  const auto wanted = given_name.empty() ? split(position_names) : std::vector<std::string_view>{given_name};
  for (const char delimiter : std::string(delimiters) + ' ') {
    const auto names = names_in(line, delimiter);
    // "Position list" is a title, where "position score" is a header.
    const auto is_score = [](const std::string& name) { return name.starts_with("score"); };
    if (delimiter == ' ' && given_name.empty() && std::ranges::none_of(names, is_score)) continue;
    for (const std::string_view name : wanted) {
      const auto column = std::ranges::find(names, name);
      if (column != names.end()) return Table(delimiter, names, column - names.begin());
    }
  }
  return std::nullopt;
}

bool Table::is_unfinished(std::string_view row) const { return split_row(row, delimiter_).ends_in_quotes; }

bool Table::is_filler(std::string_view row) const {
  if (consists_of(row, " \t,;|\"-:+=`") || row.starts_with("# ")) return true;
  const auto names = names_in(row, delimiter_);
  return names == header_ || has_word("total totals", names[0]);
}

Parsed<std::string> Table::position_in(std::string_view row) const {
  if (row.size() > position_limit_bytes)
    return Refusal{Cause::line_too_long}.with("limit", position_limit_bytes);
  auto [fields, ends_in_quotes] = split_row(row, delimiter_);
  if (ends_in_quotes) return Refusal{Cause::open_quote};
  while (fields.size() > header_.size() && is_blank(fields.back())) fields.pop_back();
  // Between spaces a missing field shifts the others. Elsewhere a row may leave out its last ones.
  const std::size_t fewest = delimiter_ == ' ' ? header_.size() : column_ + 1;
  if (fields.size() < fewest || fields.size() > header_.size()) {
    return Refusal{Cause::row_width}
        .with("fields", static_cast<int>(fields.size()))
        .with("names", static_cast<int>(header_.size()));
  }
  if (is_blank(fields[column_])) return Refusal{Cause::empty_field};
  return fields[column_];
}

bool starts_table(std::string_view first_line, std::string_view second_line) {
  const auto is_word_letter = [](char symbol) { return is_letter(symbol) && !contains("abcdefgxo", symbol); };
  if (first_line.starts_with('[') || std::ranges::count_if(plain_text(first_line), is_word_letter) < 2)
    return false;
  return std::ranges::any_of(delimiters, [&](char delimiter) {
    const auto names = names_in(first_line, delimiter);
    const auto is_number = [](const std::string& name) { return !name.empty() && is_digit(name[0]); };
    return names.size() > 1 && std::ranges::none_of(names, is_number) &&
           split_row(second_line, delimiter).fields.size() == names.size();
  });
}

}  // namespace connect4::cli

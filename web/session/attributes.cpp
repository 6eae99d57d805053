#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/session/attributes.h>

#include <span>
#include <string>

namespace connect4 {
namespace {

// Lower case, without the spaces around it. Blank counts as absent.
std::string keyword(std::string_view value) {
  std::string word;
  for (const std::string_view piece : split(value)) word.append(word.empty() ? "" : " ").append(piece);
  for (char& letter : word)
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
  return word;
}

std::span<const std::string_view> choices_of(std::string_view name) {
  if (name == "opponent") return opponent_names;
  if (name == "side") return side_names;
  if (name == "mode") return mode_names;
  if (name == "theme") return theme_names;
  if (name == "welcome" || name == "sound") return switch_names;
  return {};
}

Refusal not_one_of(std::string_view name, std::span<const std::string_view> choices) {
  std::string cause = "The " + std::string(name) + " attribute must be ";
  for (const std::string_view& choice : choices) {
    if (&choice != &choices.front()) cause += &choice == &choices.back() ? " or " : ", ";
    cause += choice;
  }
  return Refusal{Cause::worded}.with("text", cause);
}

}  // namespace

Parsed<Attributes> with_attribute(Attributes attributes, std::string_view name,
                                  std::optional<std::string_view> value) {
  const std::string word = keyword(value.value_or(""));
  const std::span<const std::string_view> choices = choices_of(name);
  if (!choices.empty() && !word.empty() && !parse_name<int>(choices, word)) return not_one_of(name, choices);

  if (name == "opponent") attributes.opponent = parse_name<Opponent>(choices, word);
  if (name == "side") attributes.side = parse_name<Side>(choices, word);
  if (name == "mode") attributes.mode = parse_name<Mode>(choices, word).value_or(Mode::play);
  if (name == "theme") attributes.theme = parse_name<ThemeChoice>(choices, word);
  if (name == "welcome") attributes.welcome = parse_name<bool>(choices, word).value_or(true);
  if (name == "sound") attributes.sound = parse_name<bool>(choices, word);
  if (name == "storage-key") attributes.storage_key = value.value_or("");
  if (name == "page") attributes.page = value.has_value();
  if (name == "seed") {
    attributes.seed = parse_integer<std::int64_t>(word);
    if (!attributes.seed && !word.empty())
      return Refusal{Cause::worded}.with("text", "The seed attribute must be an integer of up to 18 digits");
  }
  if (name == "position") {
    const Parsed<Record> record = parse_position(value.value_or(""));
    if (!record) return Refusal{Cause::worded}.with("text", "Not a position: " + record.cause());
    attributes.position = *record;
  }
  return attributes;
}

}  // namespace connect4

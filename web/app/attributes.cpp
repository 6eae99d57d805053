#include <connect4/app/attributes.h>
#include <connect4/app/later_code.h>
#include <connect4/app/screens.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/store/fields.h>

#include <algorithm>
#include <span>

namespace connect4 {
namespace {

std::span<const std::string_view> choices_of(std::string_view name) {
  if (name == "side") return side_names;
  if (name == "mode") return modes_of<AnyScreen>;
  if (name == "theme") return theme_names;
  if (name == "welcome" || name == "sound" || name == "threats" || name == "scores") return switch_names;
  return {};
}

Notice not_one_of(std::string_view name, std::span<const std::string_view> choices) {
  // "diagram" is a mode too, though no screen has it: the element draws a diagram in place of a game.
  const bool is_mode = name == "mode";
  const std::string_view last = is_mode ? diagram_mode : choices.back();
  std::string others;
  for (const std::string_view choice : choices.first(choices.size() - (is_mode ? 0 : 1)))
    append_item(others, ", ", choice);
  return {Message::attribute_choices, {{"name", name}, {"others", others}, {"last", last}}};
}

std::optional<int> parse_move_count(std::string_view word) {
  const std::optional<int> count = parse_integer<int>(word);
  return count >= 0 && count <= cell_count ? count : std::nullopt;
}

std::optional<Notice> objection_to(std::string_view name, std::string_view word) {
  if (word.empty()) return std::nullopt;
  const std::span<const std::string_view> choices = choices_of(name);
  if (!choices.empty() && !parse_name<int>(choices, word)) return not_one_of(name, choices);
  if (name == "opponent" && !parse_seat(word)) return Message::attribute_opponent;
  if ((name == "lesson" || name == "topic") && !consists_of(word, "abcdefghijklmnopqrstuvwxyz-"))
    return Notice(Message::attribute_word, {{"name", name}});
  if (name == "seed" && !parse_integer<std::int64_t>(word)) return Message::attribute_seed;
  if ((name == "move" || name == "given") && !parse_move_count(word))
    return Notice(Message::attribute_move_count, {{"name", name}});
  return std::nullopt;
}

}  // namespace

std::string keyword(std::string_view value) {
  std::string word;
  for (const std::string_view piece : split(value)) append_item(word, " ", piece);
  return lower_case(word);
}

bool Attributes::is_link() const {
  if (!page || place.mode == welcome_mode) return false;
  return has_pos || !place.setup.position.empty() || place.mode != play_mode;
}

std::optional<Notice> set_attribute(Attributes& attributes, std::string_view name,
                                    std::optional<std::string_view> value) {
  Place& place = attributes.place;
  if (is_position_name(name)) {
    const Parsed<Record> record = parse_given_position(value.value_or(""));
    if (!record) return Notice(Message::not_a_position, record.refusal());
    place.setup.position = *record;
    if (name == "pos") attributes.has_pos = value.has_value();
    return std::nullopt;
  }

  if (name == invitation_name) {
    place = {.mode = std::string(online_mode), .invitation = std::string(value.value_or(""))};
    return std::nullopt;
  }

  const std::string word = keyword(value.value_or(""));
  if (std::optional<Notice> objection = objection_to(name, word)) return objection;
  if (name == "mode") place.mode = word.empty() ? play_mode : word;
  if (name == "opponent") place.setup.opponent = parse_seat(word);
  if (name == "side") place.setup.side = parse_name<Side>(side_names, word);
  if (name == "move") place.move = parse_move_count(word);
  if (name == "given") place.given_count = parse_move_count(word).value_or(0);
  if (name == "threats") place.threats = parse_name<bool>(switch_names, word).value_or(false);
  if (name == "scores") place.scores = parse_name<bool>(switch_names, word).value_or(true);
  if (name == "lines") place.lines = word;
  if (name == "comments") place.comments = value.value_or("");
  if (name == "discs") place.discs = word;
  if (name == "lesson") place.lesson = word;
  if (name == "topic") place.topic = word;
  if (name == "listed") place.listed = std::max(parse_integer<int>(word).value_or(0), 0);
  if (name == "welcome") attributes.welcome = parse_name<bool>(switch_names, word);
  if (name == "theme") attributes.theme = parse_name<ThemeChoice>(theme_names, word);
  if (name == "sound") attributes.sound = parse_name<bool>(switch_names, word);
  if (name == "lang") attributes.language = word;
  if (name == "seed") attributes.seed = parse_integer<std::int64_t>(word);
  if (name == "page") attributes.page = value.has_value();
  return std::nullopt;
}

Place parse_query(std::string_view query) {
  Attributes attributes;
  for (const auto& [name, value] : split_fields(query, "&")) {
    if (!is_position_name(name) || !needs_later_reader(value)) set_attribute(attributes, name, value);
  }
  return attributes.place;
}

std::string home_query(const Attributes& attributes) {
  if (attributes.is_link()) return "";
  const Setup& home = attributes.place.setup;
  FieldWriter out("", '&');
  if (home.opponent) out.text("opponent", to_text(*home.opponent));
  if (home.side) out.text("side", name_of(side_names, *home.side));
  if (attributes.welcome) out.text("welcome", name_of(switch_names, *attributes.welcome));
  return out.str();
}

}  // namespace connect4

#include <connect4/app/saved.h>
#include <connect4/game/notation.h>
#include <connect4/game/text.h>

#include <algorithm>
#include <initializer_list>
#include <span>

namespace connect4 {
namespace {

constexpr std::string_view magic = "connect-four";
constexpr int version = 1;
constexpr int clock_limit_ms = 2'000'000'000;
constexpr std::array<std::string_view, 2> slot_names = {"own", "guest"};

void add_line(std::string& text, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) text.append(word).push_back(' ');
  text.back() = '\n';
}

std::string clock_text(double clock_ms) {
  return std::to_string(static_cast<int>(std::min<double>(clock_ms, clock_limit_ms)));
}

// Takes words in order. After one that does not fit, the rest are harmless defaults.
class Reader {
 public:
  explicit Reader(std::string_view text) : words_(split(text)) {}

  bool failed() const { return failed_; }
  bool at_end() const { return next_ == words_.size(); }
  void require(bool condition) { failed_ = failed_ || !condition; }

  std::string_view word() {
    require(!at_end());
    return failed_ ? "" : words_[next_++];
  }

  template <typename Value>
  Value name(std::span<const std::string_view> names) {
    const std::optional<int> index = parse_name<int>(names, word());
    require(index.has_value());
    return static_cast<Value>(index.value_or(0));
  }

  int number(int limit) {
    const int value = parse_integer<int>(word()).value_or(-1);
    require(value >= 0 && value <= limit);
    return failed_ ? 0 : value;
  }

  Record record() {
    const std::string_view moves = word();
    const Parsed<Record> parsed = parse_position(moves == "-" ? "" : moves);
    require(static_cast<bool>(parsed));
    return parsed ? *parsed : Record{};
  }

 private:
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
  bool failed_ = false;
};

void read_settings(Reader& reader, Saved& saved) {
  saved.settings_origin = reader.word();
  saved.settings = {
      .against_computer = reader.name<bool>(switch_names),
      .level = reader.name<Level>(level_names),
      .side = reader.name<Side>(side_names),
      .timers = reader.name<bool>(switch_names),
      .theme = reader.name<ThemeChoice>(theme_names),
      .sound = reader.name<bool>(switch_names),
      .key_hints = reader.name<bool>(switch_names),
  };
}

SavedGame read_game(Reader& reader) {
  SavedGame saved;
  saved.slot = {.guest = reader.name<bool>(slot_names), .origin = std::string(reader.word())};
  Game& game = saved.game;
  game.timeline = Timeline(reader.record());
  game.timeline.seek(reader.number(game.timeline.line().size()));
  game.given_count = reader.number(game.timeline.cursor());
  game.opponent = reader.name<Opponent>(opponent_names);
  game.side = reader.name<Side>(side_names);
  game.helped = reader.name<bool>(switch_names);
  game.counted = reader.name<bool>(switch_names);
  for (double& clock_ms : saved.clocks_ms) clock_ms = reader.number(clock_limit_ms);
  return saved;
}

std::string moves_word(const Record& record) { return record.empty() ? "-" : to_text(record); }

}  // namespace

const SavedGame* find_game(const std::vector<SavedGame>& games, const Slot& slot) {
  const auto found =
      std::ranges::find_if(games, [&](const SavedGame& game) { return game.slot.same_place(slot); });
  return found == games.end() ? nullptr : &*found;
}

std::string to_text(const Saved& saved) {
  using std::to_string;
  const Settings& settings = saved.settings;
  std::string text;
  add_line(text, {magic, to_string(version)});
  add_line(text, {"settings", saved.settings_origin, name_of(switch_names, settings.against_computer),
                  name_of(level_names, settings.level), name_of(side_names, settings.side),
                  name_of(switch_names, settings.timers), name_of(theme_names, settings.theme),
                  name_of(switch_names, settings.sound), name_of(switch_names, settings.key_hints)});
  for (std::size_t opponent = 0; opponent < opponent_names.size(); ++opponent) {
    const Tally::Row& row = saved.tally.rows[opponent];
    if (row == Tally::Row{}) continue;
    add_line(text, {"tally", opponent_names[opponent], to_string(row[0]), to_string(row[1]),
                    to_string(row[2]), to_string(row[3])});
  }
  for (const auto& [slot, game, clocks_ms] : saved.games) {
    add_line(text, {"game", name_of(slot_names, slot.guest), slot.origin, moves_word(game.timeline.line()),
                    to_string(game.timeline.cursor()), to_string(game.given_count),
                    name_of(opponent_names, game.opponent), name_of(side_names, game.side),
                    name_of(switch_names, game.helped), name_of(switch_names, game.counted),
                    clock_text(clocks_ms[0]), clock_text(clocks_ms[1])});
  }
  for (const std::string& moves : saved.progress.solved) add_line(text, {"solved", moves});
  // Shows that nothing was cut off.
  return text + "end\n";
}

Parsed<Saved> parse_saved(std::string_view text) {
  Saved saved;
  if (text.empty()) return saved;
  if (text.size() > saved_limit_bytes)
    return Refusal{Cause::worded}.with("text", "the saved data is too long");
  Reader reader(text);
  reader.require(reader.word() == magic && reader.number(version) == version);
  for (std::string_view kind = reader.word(); kind != "end" && !reader.failed(); kind = reader.word()) {
    if (kind == "settings") {
      read_settings(reader, saved);
    } else if (kind == "tally") {
      for (int& games : saved.tally.rows[reader.name<std::size_t>(opponent_names)]) {
        games = reader.number(Tally::count_limit);
      }
    } else if (kind == "game") {
      saved.games.push_back(read_game(reader));
    } else {
      reader.require(kind == "solved");
      saved.progress.add(moves_word(reader.record()));
    }
  }
  if (reader.failed() || !reader.at_end())
    return Refusal{Cause::worded}.with("text", "the saved data is damaged");
  return saved;
}

bool is_newer_format(std::string_view text) {
  const std::vector<std::string_view> words = split(text.substr(0, 2 * magic.size()));
  return words.size() >= 2 && words[0] == magic && parse_integer<int>(words[1]).value_or(0) > version;
}

}  // namespace connect4

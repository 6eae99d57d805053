#include <connect4/game/text.h>
#include <connect4/store/fields.h>
#include <connect4/store/format_1.h>

#include <algorithm>
#include <span>

namespace connect4 {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view heading = "connect-four 1";
constexpr std::size_t text_limit_bytes = 60'000;
// Its value is the hash of the text that was last brought over, and `under` names that text's balance.
constexpr std::string_view marker_name = "format-1";

// One of the parts of "4453/human/", which may be empty.
std::string_view part_of(std::string_view origin, int index) {
  for (; index > 0; --index) {
    const std::size_t slash = origin.find('/');
    origin = slash == std::string_view::npos ? "" : origin.substr(slash + 1);
  }
  return origin.substr(0, origin.find('/'));
}

// "settings ORIGIN COMPUTER LEVEL SIDE TIMERS THEME SOUND KEYS", where ORIGIN is
// "/OPPONENT/SIDE/THEME/SOUND".
bool migrate_settings(Library& library, Words words) {
  if (words.size() != 9) return false;
  const auto choose = [&](std::string_view name, std::string_view value, std::string_view under = "") {
    // Its date is older than that of any choice made since.
    library.save(key_of(setting_prefix, name),
                 Choice{.value = std::string(value), .under = std::string(under), .date = 1});
  };
  const std::string_view opponent = part_of(words[1], 1);
  const bool two_people = opponent == "human";
  choose("computer", words[2], opponent.empty() ? "" : name_of(switch_names, !two_people));
  choose("level", words[3], two_people ? "" : opponent);
  // Format 1 stored "first" even if the player had chosen nothing. That is not brought over as a choice,
  // since a chosen side stops rematches from taking turns to start.
  if (words[4] != side_names[0] || !part_of(words[1], 2).empty())
    choose("side", words[4], part_of(words[1], 2));
  choose("timers", words[5]);
  choose("theme", words[6], part_of(words[1], 3));
  choose("sound", words[7], part_of(words[1], 4));
  choose("key-hints", words[8]);
  return true;
}

// "tally OPPONENT WINS HELPED LOSSES DRAWS"
bool migrate_tally(Tally& tally, Words words) {
  const std::optional<Seat> opponent = words.size() == 6 ? parse_seat(words[1]) : std::nullopt;
  if (!opponent || tally.against(*opponent) != TallyRow{*opponent}) return false;
  FieldReader in("");
  TallyRow row{*opponent};
  for (std::size_t index = 0; index < row.counts.size(); ++index)
    row.counts[index] = static_cast<int>(in.read_number(words[index + 2], tally_limit));
  if (!in.failed()) tally.add(row, 1);
  return !in.failed();
}

// "game own|guest ORIGIN MOVES IN_FORCE GIVEN OPPONENT SIDE HELPED COUNTED CLOCK CLOCK", where ORIGIN is
// "POSITION/OPPONENT/SIDE".
bool migrate_game(Library& library, Words words, Date date) {
  if (words.size() != 12) return false;
  if (words[3] == "-") return true;
  const std::optional<Seat> opponent = parse_seat(words[6]);
  const std::optional<Side> side = parse_name<Side>(side_names, words[7]);
  if (!opponent || !side) return false;

  std::string identity;
  for (const int index : {1, 2, 3, 5, 6, 7}) identity.append(words[index]).append(" ");
  FieldReader in("");
  Game game{.id = hash_text(identity),
            .began = date,
            .changed = date,
            .revision = 1,
            .origin = {in.read_moves(part_of(words[2], 0)), parse_seat(part_of(words[2], 1)),
                       parse_name<Side>(side_names, part_of(words[2], 2))},
            .seats = Seats(*opponent, *side),
            .moves = MoveTree(in.read_moves(words[3])),
            .clocks_ms = {static_cast<int>(in.read_number(words[10], clock_limit_ms)),
                          static_cast<int>(in.read_number(words[11], clock_limit_ms))},
            .helped = words[8] == "on",
            // If format 1 counted it, it is in the balance already.
            .counts = words[9] != "on"};
  game.moves.seek(static_cast<int>(in.read_number(words[4], game.moves.cursor())));
  game.given_count = static_cast<int>(in.read_number(words[5], game.moves.cursor()));
  // Someone came by a link, and then began a game of their own.
  if (game.given_count == 0) game.origin.position = {};
  if (!in.failed()) library.save(game);
  return !in.failed();
}

// "solved MOVES"
bool migrate_puzzle(Library& library, Words words) {
  FieldReader in("");
  const Record puzzle = in.read_moves(words.back());
  if (words.size() != 2 || in.failed()) return false;
  library.save(key_of(attempt_prefix, hash_text(words[1])), Attempt{puzzle});
  return true;
}

}  // namespace

bool migrate_format_1(Library& library, std::string_view text, Date now) {
  const std::vector<std::string_view> lines = split(text.substr(0, text_limit_bytes), "\r\n");
  if (lines.empty() || lines[0] != heading) return true;
  const std::string hash = hash_text(text);
  const auto* marker = library.find<Choice>(local_prefix, marker_name);
  if (marker != nullptr && marker->value == hash) return true;
  // A tab of the first release may have played on since the last time. Its totals then replace the old ones.
  const std::string balance_name = marker != nullptr ? marker->under : hash;
  const Date date = marker != nullptr ? std::max(now, marker->date + 1) : now;

  Tally tally;
  bool whole = lines.back() == "end";
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const std::vector<std::string_view> words = split(lines[index]);
    if (words.size() < 2) continue;
    // Format 1 listed its games oldest first, without dates. They get dates in that order, but the visitor's
    // own gets the latest, so that it is still the one resumed.
    const auto age = static_cast<Date>(words[1] == "own" ? 0 : lines.size() - index);
    const bool read = words[0] == "settings" ? migrate_settings(library, words)
                      : words[0] == "tally"  ? migrate_tally(tally, words)
                      : words[0] == "game"   ? migrate_game(library, words, std::max<Date>(now - age, 0))
                                             : words[0] == "solved" && migrate_puzzle(library, words);
    whole = whole && read;
  }
  library.save(key_of(balance_prefix, balance_name), Balance{tally.rows(), date});
  library.save(key_of(local_prefix, marker_name), Choice{hash, balance_name, date});
  return whole;
}

}  // namespace connect4

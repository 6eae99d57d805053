#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/store/fact_text.h>
#include <connect4/store/fields.h>

#include <algorithm>

namespace connect4 {
namespace {

// Each leaves room to go on counting without overflow.
constexpr int count_limit = 2'000'000'000;
constexpr int rating_limit = 9'999;

constexpr std::array<std::string_view, 2> party_names = {"host", "guest"};

struct Writer {
  FieldWriter& out;

  void operator()(const Game& game) const {
    std::string lines;
    for (const Record& line : game.moves.lines()) lines.append(to_text(line)).append(",");
    lines.pop_back();
    out.flag("analysis", game.is_analysis).number("began", game.began).number("changed", game.changed);
    out.number("revision", game.revision).text("lines", lines).moves("at", game.record());
    out.text("comments", game.comments.list()).text("cuts", game.cuts.list());
    out.number("given", game.given_count).text("first", to_text(game.seats[Side::first]));
    out.text("second", to_text(game.seats[Side::second])).text("seed", std::to_string(game.seed));
    if (game.auto_strength) out.text("auto", to_text(*game.auto_strength));
    out.number("first-clock", game.clocks_ms[0]).number("second-clock", game.clocks_ms[1]);
    out.flag("helped", game.helped).flag("uncounted", !game.counts).number("left", game.left);
    if (const std::optional<Ending>& ending = game.ending) {
      out.text("result", name_of(result_names, ending->result)).flag("result-helped", ending->helped);
      out.number("ended", ending->date);
    }
    const Setup& origin = game.origin;
    out.moves("origin", origin.position);
    if (origin.opponent) out.text("origin-opponent", to_text(*origin.opponent));
    if (origin.side) out.text("origin-side", name_of(side_names, *origin.side));
  }

  void operator()(const Deletion& deletion) const {
    out.flag("deleted", true).number("revision", deletion.revision);
  }

  void operator()(const Attempt& attempt) const {
    out.moves("puzzle", attempt.puzzle).number("date", attempt.date).flag("helped", attempt.helped);
    out.flag("unsolved", !attempt.solved).number("rating", attempt.rating);
  }

  void operator()(const Findings& findings) const {
    out.number("revision", findings.revision).number("accuracy", findings.accuracy_percent);
    if (findings.theme) out.text("theme", name_of(move_theme_names, *findings.theme));
    out.number("index", findings.index).number("date", findings.date);
  }

  void operator()(const Choice& choice) const {
    out.text("value", choice.value).text("under", choice.under).number("date", choice.date);
  }

  void operator()(const Balance& balance) const {
    out.number("date", balance.date);
    for (const TallyRow& row : balance.rows) {
      std::string value = to_text(row.opponent);
      for (const int count : row.counts) value.append(",").append(std::to_string(count));
      out.text("row", value);
    }
  }

  void operator()(const Room& room) const {
    const Invitation& invitation = room.invitation;
    out.text("secret", invitation.secret).text("host", invitation.host_key);
    out.text("side", name_of(side_names, invitation.host_side)).text("name", to_hex(invitation.host_name));
    out.text("sent", room.sent).number("changed", room.changed);
    for (const KeyPair& pair : room.keys)
      out.text("public", pair.public_key).text("private", pair.private_key);
    for (const Party party : both_parties) {
      for (const Claim& claim : room.claims_of(party)) {
        out.text("claim", name_of(party_names, party)).text("guest", claim.guest).text("log", claim.log);
        out.text("guest-name", to_hex(claim.name));
      }
    }
  }
};

MoveTree read_tree(FieldReader& in) {
  std::vector<Record> lines;
  const std::string_view text = in.text("lines");
  // The main line may have no moves.
  if (text.empty() || text[0] == ',') lines.emplace_back();
  for (const std::string_view line : split(text, ",")) lines.push_back(in.read_moves(line));
  const Record current = in.moves("at");
  const bool on_a_line =
      std::ranges::any_of(lines, [&](const Record& line) { return line.starts_with(current); });
  return in.require(on_a_line) ? MoveTree(std::move(lines), current) : MoveTree();
}

Notes read_notes(FieldReader& in, std::string_view name) {
  std::optional<Notes> notes = Notes::parse(in.text(name));
  return in.require(notes.has_value()) ? std::move(*notes) : Notes();
}

Seats read_seats(FieldReader& in) {
  const std::optional<Seat> first = parse_seat(in.text("first"));
  const std::optional<Seat> second = parse_seat(in.text("second"));
  if (!in.require(first && second && (first->is_here() || second->is_here()))) return {};
  return !first->is_here() ? Seats(*first, Side::second) : Seats(*second, Side::first);
}

Game read_game(FieldReader& in, std::string_view id) {
  Game game{.id = std::string(id),
            .is_analysis = in.flag("analysis"),
            .began = in.number("began", date_limit),
            .changed = in.number("changed", date_limit),
            .revision = static_cast<int>(in.number("revision", count_limit)),
            .origin = {in.moves("origin"), parse_seat(in.text("origin-opponent")),
                       parse_name<Side>(side_names, in.text("origin-side"))},
            .seats = read_seats(in),
            .auto_strength = parse_strength(in.text("auto")),
            .moves = read_tree(in),
            .comments = read_notes(in, "comments"),
            .cuts = read_notes(in, "cuts"),
            .seed = parse_integer<std::uint64_t>(in.text("seed")).value_or(0),
            .clocks_ms = {static_cast<int>(in.number("first-clock", clock_limit_ms)),
                          static_cast<int>(in.number("second-clock", clock_limit_ms))},
            .helped = in.flag("helped"),
            .counts = !in.flag("uncounted"),
            .left = in.number("left", date_limit)};
  game.given_count = static_cast<int>(in.number("given", game.moves.cursor()));
  if (const std::string_view name = in.text("result"); !name.empty()) {
    const std::optional<Result> result = parse_name<Result>(result_names, name);
    if (in.require(result.has_value()))
      game.ending = Ending{*result, in.flag("result-helped"), in.number("ended", date_limit)};
  }
  return game;
}

Balance read_balance(FieldReader& in) {
  Balance balance{.rows = {}, .date = in.number("date", date_limit)};
  for (const Field& field : in.fields()) {
    if (field.name != "row") continue;
    const std::vector<std::string_view> items = split(field.value, ",");
    TallyRow row;
    const std::optional<Seat> opponent =
        items.size() == row.counts.size() + 1 ? parse_seat(items[0]) : std::nullopt;
    if (!in.require(opponent &&
                    std::ranges::find(balance.rows, *opponent, &TallyRow::opponent) == balance.rows.end()))
      break;
    row.opponent = *opponent;
    for (std::size_t index = 0; index < row.counts.size(); ++index)
      row.counts[index] = static_cast<int>(in.read_number(items[index + 1], tally_limit));
    balance.rows.push_back(row);
  }
  return balance;
}

// A "public" field begins a key pair, and a "claim" field a claim.
Room read_room(FieldReader& in) {
  Room room{.invitation = {std::string(in.text("secret")), std::string(in.text("host")),
                           in.text("side") == side_names[0] ? Side::first : Side::second,
                           from_hex(in.text("name"))},
            .sent = std::string(in.text("sent")),
            .changed = in.number("changed", date_limit)};
  Claim* claim = nullptr;
  for (const auto& [name, value] : in.fields()) {
    if (name == "public") room.keys.push_back({std::string(value)});
    if (name == "private" && in.require(!room.keys.empty())) room.keys.back().private_key = value;
    if (name == "claim") claim = &room.claims[value == party_names[0] ? 0 : 1].emplace_back();
    if (claim == nullptr) continue;
    if (name == "guest") claim->guest = value;
    if (name == "log") claim->log = value;
    if (name == "guest-name") claim->name = from_hex(value);
  }
  in.require(!room.invitation.secret.empty() && !room.invitation.host_key.empty());
  return room;
}

std::optional<Fact> read_fact(FieldReader& in, std::string_view key) {
  if (key.starts_with(game_prefix)) {
    if (in.flag("deleted")) return Deletion{static_cast<int>(in.number("revision", count_limit))};
    return read_game(in, key.substr(game_prefix.size()));
  }
  if (key.starts_with(attempt_prefix)) {
    return Attempt{.puzzle = in.moves("puzzle"),
                   .date = in.number("date", date_limit),
                   .helped = in.flag("helped"),
                   .solved = !in.flag("unsolved"),
                   .rating = static_cast<int>(in.number("rating", rating_limit))};
  }
  if (key.starts_with(findings_prefix)) {
    return Findings{static_cast<int>(in.number("revision", count_limit)),
                    static_cast<int>(in.number("accuracy", 100)),
                    parse_name<MoveTheme>(move_theme_names, in.text("theme")),
                    static_cast<int>(in.number("index", cell_count - 1)), in.number("date", date_limit)};
  }
  if (key.starts_with(setting_prefix) || key.starts_with(local_prefix))
    return Choice{std::string(in.text("value")), std::string(in.text("under")),
                  in.number("date", date_limit)};
  if (key.starts_with(balance_prefix)) return read_balance(in);
  if (key.starts_with(room_prefix)) return read_room(in);
  return std::nullopt;
}

// The order in which records load, so that the first screen finds what it needs among the first few:
//
//   0  settings and balances
//   1  rooms, and unfinished games that were begun here
//   2  unfinished games that came from a link
//   3  finished games and analyses
//   4  all the rest
//
// Within a group the newest comes first. Groups lie further apart than any two dates, so they do not mix.
double rank_of(const Fact& fact) {
  constexpr double group = date_limit + 1;
  if (std::holds_alternative<Choice>(fact) || std::holds_alternative<Balance>(fact)) return 0;
  if (const auto* room = std::get_if<Room>(&fact)) return group - static_cast<double>(room->changed);
  const Game* game = std::get_if<Game>(&fact);
  if (game == nullptr) return 4 * group;
  const double place = !game->is_unfinished() ? 3 : game->is_from_link() ? 2 : 1;
  return (place * group) - static_cast<double>(game->changed);
}

}  // namespace

std::string to_text(const Fact& fact) {
  FieldWriter out(std::to_string(format_version));
  std::visit(Writer{out}, fact);
  return out.str();
}

std::optional<Fact> parse_fact(std::string_view key, std::string_view text) {
  FieldReader in(text);
  if (in.fields().empty() || parse_integer<int>(in.fields()[0].name) != format_version) return std::nullopt;
  std::optional<Fact> fact = read_fact(in, key);
  if (in.failed()) fact.reset();
  return fact;
}

StoredRecord to_record(std::string_view key, const Fact& fact) {
  return {std::string(key), to_text(fact), rank_of(fact)};
}

std::vector<StoredRecord> records_to_put(const StoredRecord& ours, std::string_view stored_text) {
  if (stored_text.empty()) return {ours};
  const std::optional<Fact> our_fact = parse_fact(ours.key, ours.text);
  const std::optional<Fact> stored = parse_fact(ours.key, stored_text);
  if (!our_fact) return {};
  if (stored) return {to_record(ours.key, merged(*our_fact, *stored))};
  return {ours,
          {"unreadable/" + ours.key + "/" + hash_text(stored_text), std::string(stored_text), ours.rank}};
}

}  // namespace connect4

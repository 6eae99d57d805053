#include <connect4/game/text.h>
#include <connect4/store/backup.h>
#include <connect4/store/fields.h>

namespace connect4 {
namespace {

constexpr std::string_view backup_heading = "connect-four backup ";
constexpr std::string_view backup_ending = "end ";
// Enough for three of the largest studies merged into one. There has to be a limit, since the time that a
// merge takes grows with the square of the number of lines.
constexpr std::size_t record_limit_bytes = 200'000;

// Editors and mail change line endings and the spaces around lines, so neither counts.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (const std::string_view line : split(text, "\r\n")) {
    if (!trimmed(line).empty()) lines.push_back(trimmed(line));
  }
  return lines;
}

// Whether any of the room's rounds is still a game. A room holds a private key, so it is left out of a backup
// once they have all been deleted.
bool has_game(const Library& library, std::string_view room_key) {
  for (int round = 0;; ++round) {
    const Fact* fact =
        library.find(key_of(game_prefix, round_id(room_key.substr(room_prefix.size()), round)));
    if (fact == nullptr || std::holds_alternative<Game>(*fact)) return fact != nullptr;
  }
}

BackupStatus read_backup(std::string_view text, std::vector<KeyedFact>& facts) {
  if (text.size() > backup_limit_bytes) return BackupStatus::too_large;
  const std::vector<std::string_view> lines = lines_of(text);
  if (lines.empty() || !lines[0].starts_with(backup_heading)) return BackupStatus::not_a_backup;
  const int version = parse_integer<int>(lines[0].substr(backup_heading.size())).value_or(0);
  if (version != format_version)
    return version > format_version ? BackupStatus::newer : BackupStatus::damaged;
  if (!lines.back().starts_with(backup_ending)) return BackupStatus::cut_short;

  std::string body;
  for (const std::string_view line : std::span(lines).subspan(1, lines.size() - 2)) {
    const std::string_view key = line.substr(0, line.find(' '));
    if (line.size() > record_limit_bytes || key.starts_with(local_prefix)) return BackupStatus::damaged;
    std::optional<Fact> fact = parse_fact(key, line.substr(key.size()));
    if (!fact) return BackupStatus::damaged;
    facts.push_back({std::string(key), std::move(*fact)});
    body.append(line).append("\n");
  }
  return lines.back().substr(backup_ending.size()) == hash_text(body) ? BackupStatus::merged
                                                                      : BackupStatus::damaged;
}

}  // namespace

std::string to_backup(const Library& library) {
  std::string body;
  for (const auto& [key, fact] : library.facts()) {
    if (key.starts_with(local_prefix) || key.starts_with(findings_prefix) ||
        std::holds_alternative<Deletion>(fact) || (key.starts_with(room_prefix) && !has_game(library, key)))
      continue;
    body.append(key).append(" ").append(to_text(fact)).append("\n");
  }
  std::string text(backup_heading);
  text.append(std::to_string(format_version)).append("\n").append(body);
  return text.append(backup_ending).append(hash_text(body)).append("\n");
}

BackupOutcome merge_backup(Library& library, std::string_view text) {
  std::vector<KeyedFact> facts;
  BackupOutcome outcome{read_backup(text, facts)};
  if (outcome.status != BackupStatus::merged) return outcome;
  for (const auto& [key, fact] : facts) {
    const Game* game = std::get_if<Game>(&fact);
    if (!(game != nullptr ? library.restore(*game) : library.save(key, fact))) continue;
    ++outcome.changed_count;
    if (game != nullptr) ++outcome.game_count;
  }
  return outcome;
}

}  // namespace connect4

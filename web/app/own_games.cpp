#include <connect4/app/own_games.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

constexpr std::size_t recent_count = 100;

bool is_own(const Game& game) {
  return !game.is_analysis && game.seats.opponent().computer && game.record().is_over() &&
         game.record().size() > game.given_count + 1;
}

// Null if there are none, or if the game has changed since.
const Findings* findings_of(const Library& library, const Game& game) {
  const auto* findings = library.find<Findings>(findings_prefix, game.id);
  return findings != nullptr && findings->revision == game.revision ? findings : nullptr;
}

// At once, then a day after the first go, two after the second, four after the third and so on. Empty once it
// has been solved cleanly.
std::optional<Date> due_date(const std::vector<const Attempt*>& attempts, const Record& mistake) {
  constexpr Date hour_ms = 3'600'000;
  constexpr Date longest_days = 64;
  Date due = 0;
  Date days = 1;
  for (const Attempt* attempt : attempts) {
    if (attempt->puzzle != mistake) continue;
    if (attempt->is_clean()) return std::nullopt;
    // A little early, for someone who plays at about the same time each day.
    due = attempt->date + (((24 * days) - 4) * hour_ms);
    days = std::min(2 * days, longest_days);
  }
  return due;
}

}  // namespace

void GameReviewer::settle(App& app) {
  for (const Game* game : app.library.games(0, recent_count)) {
    if (!is_own(*game) || findings_of(app.library, *game) != nullptr) continue;
    if (!review_ || game_id_ != game->id || review_->game() != game->record())
      review_.emplace(game->record(), game->given_count);
    game_id_ = game->id;
    return;
  }
  review_.reset();
}

void GameReviewer::take_reply(App& app, const Request& request, const Reply& reply) {
  const Game* game = app.library.find<Game>(game_prefix, game_id_);
  if (!review_ || request.task != Task::review || game == nullptr) return;
  review_->take_reply(request, reply);
  if (!review_->is_complete()) return;
  const Side side = game->seats.side();
  const auto* stale = app.library.find<Findings>(findings_prefix, game_id_);
  Findings findings{.revision = game->revision,
                    .accuracy_percent = review_->accuracy_percent(side),
                    .date = stale != nullptr ? stale->date + 1 : app.date};
  if (const std::optional<int> key = review_->key_moment(side);
      key && review_->move(*key)->is_named_error()) {
    findings.theme = review_->move(*key)->explanation->theme;
    findings.index = *key;
  }
  app.library.save(key_of(findings_prefix, game_id_), findings);
  // The next game is taken up only in `settle`. It may have the same moves, and if the same request were
  // wanted straight away, EngineLink would conclude that the engine had failed to answer it.
  review_.reset();
}

Form form_of(const Library& library, Date now) {
  Form form;
  std::array<int, move_theme_names.size()> counts{};
  const std::vector<const Attempt*> attempts = library.attempts();
  for (const Game* game : library.games(0, recent_count)) {
    const Findings* findings = is_own(*game) ? findings_of(library, *game) : nullptr;
    if (findings == nullptr) continue;
    form.accuracy_percents.insert(form.accuracy_percents.begin(), findings->accuracy_percent);
    if (!findings->theme) continue;
    if (const int count = ++counts[static_cast<std::size_t>(*findings->theme)];
        count > form.commonest_count) {
      form.commonest_error = findings->theme;
      form.commonest_count = count;
    }
    const Record mistake = game->record().prefix(findings->index);
    const std::optional<Date> due = due_date(attempts, mistake);
    if (!due || std::ranges::find(form.due_mistakes, mistake) != form.due_mistakes.end()) continue;
    if (*due <= now) {
      form.due_mistakes.push_back(mistake);
    } else {
      ++form.waiting_count;
    }
  }
  return form;
}

}  // namespace connect4

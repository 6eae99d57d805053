#include <connect4/app/analysis_screen.h>
#include <connect4/app/review_screen.h>

#include <algorithm>

namespace connect4 {

Place review_place(const Game& game) {
  // A finished game that came whole from a link was played by somebody, and all of it is reviewed.
  return {.mode = std::string(ReviewScreen::mode),
          .setup = game.is_analysis ? Setup{game.moves.line()} : setup_of(game.moves.line(), game),
          .given_count = game.has_own_moves() ? game.given_count : 0};
}

ReviewScreen::ReviewScreen(App& /*app*/, const Place& place)
    : setup_(place.setup),
      moves_(place.setup.position),
      given_count_(place.given_count),
      stepped_(place.move) {
  moves_.seek(place.move.value_or(cell_count));
}

Place ReviewScreen::place(const App& /*app*/) const {
  return {.mode = std::string(mode),
          .setup = setup_,
          .move = stepped_ ? std::optional(moves_.cursor()) : std::nullopt,
          .given_count = given_count_};
}

bool ReviewScreen::update(App& app, const Action& action) {
  if (const auto* seek = action.as<Seek>()) {
    moves_.seek(seek->move_count);
    stepped_ = true;
  } else if (action.is<TryAgain>()) {
    app.next = Go{place_of(second_try(app))};
  } else if (action.is<Analyse>()) {
    app.next = Go{analysis_place(moves_)};
  } else {
    return false;
  }
  return true;
}

std::optional<Request> ReviewScreen::wanted_request(const App& /*app*/) const {
  if (is_complete()) return std::nullopt;
  return Request{.task = Task::review, .record = moves_.line()};
}

void ReviewScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  if (!reply.judgement || reply.judgement->index < 0 || reply.judgement->index >= length()) return;
  judgements_[reply.judgement->index] = reply.judgement;
  if (!is_complete()) return;
  app.note_help(request.record);
  if (const std::optional<int> index = turning_point(); index && !stepped_) moves_.seek(*index + 1);
  stepped_ = true;
}

bool ReviewScreen::is_complete() const {
  return std::all_of(judgements_.begin(), judgements_.begin() + length(),
                     [](const auto& known) { return known.has_value(); });
}

std::optional<Judgement> ReviewScreen::judgement(int index) const {
  return index < 0 || is_given(index) ? std::nullopt : judgements_[index];
}

int ReviewScreen::count(Side side, Verdict verdict) const {
  int total = 0;
  for (int index = static_cast<int>(side); index < length(); index += 2) {
    if (judgement(index) && judgement(index)->verdict == verdict) ++total;
  }
  return total;
}

int ReviewScreen::accuracy_percent(Side side) const {
  const int best = count(side, Verdict::best);
  const int slower = count(side, Verdict::slower);
  const int moves = best + slower + count(side, Verdict::mistake);
  return moves == 0 ? 100 : (100 * best + 50 * slower + moves / 2) / moves;
}

std::optional<int> ReviewScreen::turning_point() const {
  for (int index = length() - 1; judgement(index); --index) {
    if (judgement(index)->verdict == Verdict::mistake) return index;
  }
  return std::nullopt;
}

std::optional<Score> ReviewScreen::standing(int move_count) const {
  const std::optional<Judgement>& known = judgements_[std::max(move_count - 1, 0)];
  if (!known) return std::nullopt;
  if (move_count == 0) return known->best;
  return side_to_move(known->index) == Side::first ? known->played : -known->played;
}

// It starts before the move on show if a person made it, and else at a person's next turn.
Game ReviewScreen::second_try(App& app) const {
  const int cursor = moves_.cursor();
  int move_count = std::max(cursor - 1, 0);
  Setup setup = setup_;
  if (setup.opponent && cursor > 0 && setup.seats()[side_to_move(move_count)].computer)
    move_count += cursor < length() ? 1 : -1;
  setup.position = moves_.line().prefix(move_count);
  Game game = app.new_game(setup.position, setup.seats());
  game.helped = true;
  game.counts = false;
  return game;
}

}  // namespace connect4

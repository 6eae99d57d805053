#include <connect4/app/analysis_screen.h>
#include <connect4/app/review_screen.h>

#include <algorithm>
#include <utility>

namespace connect4 {
namespace {

// The history keeps an aside as a game that is never stored. Its moves are the board, and its id is one of
// these.
constexpr std::string_view why_id = "why";
constexpr std::string_view better_id = "better";
constexpr std::string_view second_try_id = "second-try";

// A review has only the moves of its game. If a recent game has just those moves, this gives that game's
// whole tree, with the lines that were undone.
MoveTree lines_played(const Library& library, const Record& line) {
  constexpr std::size_t searched_count = 100;
  for (const Game* game : library.games(0, searched_count)) {
    if (game->moves.lines()[0] == line) return game->moves;
  }
  return MoveTree(line);
}

}  // namespace

Place review_place(const Game& game) {
  // A finished game that came whole from a link was played by somebody, and all of it is reviewed.
  return {.mode = std::string(ReviewScreen::mode),
          .setup = game.is_analysis ? Setup{game.moves.line()} : setup_of(game.moves.line(), game),
          .given_count = game.has_own_moves() ? game.given_count : 0};
}

ReviewScreen::ReviewScreen(App& /*app*/, const Place& place)
    : setup_(place.setup),
      moves_(place.setup.position),
      review_(place.setup.position, place.given_count),
      to_reopen_(place.game),
      stepped_(place.move) {
  moves_.seek(place.move.value_or(cell_count));
}

Place ReviewScreen::place(const App& /*app*/) const {
  return {.mode = std::string(mode),
          .setup = setup_,
          .move = stepped_ ? std::optional(cursor()) : std::nullopt,
          .given_count = review_.given_count(),
          .game = to_reopen_ ? to_reopen_ : aside_to_keep()};
}

bool ReviewScreen::update(App& app, const Action& action) {
  to_reopen_.reset();
  auto* trying = std::get_if<StrategyTry>(&aside_);
  const bool is_aside = aside<std::monostate>() == nullptr;
  if (const auto* target = action.as<Seek>()) {
    seek(target->move_count);
  } else if (const auto* dropped = action.as<Drop>(); dropped != nullptr && trying == nullptr) {
    drop(app, dropped->column);
  } else if (action.is<ShowWhy>()) {
    show_why();
  } else if (action.is<ShowBetterLine>()) {
    show_better_line();
  } else if (action.is<TryAgain>()) {
    try_again();
  } else if (action.is<TryStrategy>()) {
    try_strategy(app);
  } else if (action.is<BackToGame>() || (is_aside && action.is<CloseScreen>())) {
    aside_ = {};
  } else if (action.is<PlayOn>()) {
    play_on(app);
  } else if (action.is<Analyse>()) {
    const auto* line = aside<SideLine>();
    MoveTree tree = lines_played(app.library, moves_.line());
    tree.add_side_line(line != nullptr ? line->moves.line() : board());
    tree.go_to(board());
    app.next = Go{analysis_place(tree)};
  } else {
    return trying != nullptr && trying->drill.update(app, action);
  }
  return true;
}

void ReviewScreen::settle(App& app) {
  if (to_reopen_ && review_.is_complete()) reopen_aside();
  if (auto* trying = std::get_if<StrategyTry>(&aside_)) trying->drill.settle(app);
}

std::optional<double> ReviewScreen::next_wake_ms(const App& app) const {
  const auto* trying = aside<StrategyTry>();
  return trying != nullptr ? trying->drill.next_wake_ms(app) : std::nullopt;
}

std::optional<Request> ReviewScreen::wanted_request(const App& /*app*/) const {
  if (const auto* line = aside<SideLine>(); line != nullptr && !line->moves.line().is_over())
    return Request{.task = Task::line, .record = line->moves.line(), .explain = true};
  if (const auto* again = aside<SecondTry>(); again != nullptr && again->has_moved() && !again->judged)
    return attempt_request(again->board);
  return review_.wanted_request();
}

void ReviewScreen::take_reply(App& app, const Request& request, const Reply& reply) {
  if (request.task == Task::review) {
    review_.take_reply(request, reply);
    app.note_help(request.record);
    if (!review_.is_complete() || std::exchange(stepped_, true)) return;
    if (const std::optional<int> index = key_moment()) moves_.seek(*index + 1);
  } else if (auto* again = std::get_if<SecondTry>(&aside_)) {
    again->judged = judged_move(request, reply);
  } else if (auto* line = std::get_if<SideLine>(&aside_);
             line != nullptr && reply.line && reply.line->starts_with(request.record)) {
    line->moves = MoveTree({*reply.line}, line->moves.current());
    line->follow_up = reply.follow_up;
  }
}

const Record& ReviewScreen::board() const {
  if (const auto* line = aside<SideLine>()) return line->moves.current();
  if (const auto* again = aside<SecondTry>()) return again->board;
  if (const auto* trying = aside<StrategyTry>()) return trying->drill.board();
  return moves_.current();
}

bool ReviewScreen::accepts_moves(const App& app) const {
  if (app.covered) return false;
  if (const auto* trying = aside<StrategyTry>()) return trying->drill.is_players_turn();
  const auto* again = aside<SecondTry>();
  return again != nullptr && !again->has_moved();
}

std::optional<int> ReviewScreen::key_moment() const {
  Side side = other(review_.game().winner().value_or(Side::second));
  if (is_computer(side)) side = other(side);
  const std::optional<int> own = review_.key_moment(side);
  return own ? own : review_.key_moment(other(side));
}

std::optional<int> ReviewScreen::next_mistake() const {
  const int length = review_.game().size();
  for (int step = 0; step < length; ++step) {
    const int index = (cursor() + step) % length;
    const JudgedMove* move = review_.move(index);
    if (move != nullptr && move->mark() >= Mark::mistake && !is_computer(side_to_move(index))) return index;
  }
  return std::nullopt;
}

const FollowUp* ReviewScreen::strategy() const {
  if (const auto* trying = aside<StrategyTry>()) return &trying->strategy;
  if (const auto* line = aside<SideLine>()) return line->follow_up ? &*line->follow_up : nullptr;
  const FollowUp* found = nullptr;
  for (int index = review_.game().size() - 1; const JudgedMove* move = review_.move(index); --index) {
    if (!move->follow_up || move->follow_up->disc_count != index + 1) continue;
    if (index + 1 == cursor()) return &*move->follow_up;
    const bool wins = move->follow_up->outcome == Outcome::win;
    if (wins ? review_.game().winner() != other(side_to_move(index)) : !review_.game().winner())
      found = &*move->follow_up;
  }
  return found;
}

// A strategy being tried is left out, since its opponent plays differently each time.
std::optional<Game> ReviewScreen::aside_to_keep() const {
  const auto* line = aside<SideLine>();
  if (line == nullptr && aside<SecondTry>() == nullptr) return std::nullopt;
  const std::string_view id = line == nullptr ? second_try_id : line->is_better ? better_id : why_id;
  return Game{.id = std::string(id), .moves = MoveTree(board())};
}

// It is opened as its button would open it, and then taken to the board that was on show.
void ReviewScreen::reopen_aside() {
  if (aside<std::monostate>() != nullptr) {
    if (to_reopen_->id == why_id) show_why();
    if (to_reopen_->id == better_id) show_better_line();
    if (to_reopen_->id == second_try_id) try_again();
  }
  const Record& shown = to_reopen_->record();
  if (const auto* line = aside<SideLine>()) {
    // The engine has yet to give the rest of the line.
    if (!line->moves.line().is_over()) return;
    seek(shown.size());
  } else if (auto* again = std::get_if<SecondTry>(&aside_); again != nullptr && shown.size() > again->index) {
    again->board.play(shown[again->index]);
  }
  to_reopen_.reset();
}

void ReviewScreen::seek(int move_count) {
  stepped_ = true;
  if (auto* line = std::get_if<SideLine>(&aside_)) return line->moves.seek(std::max(move_count, line->from));
  aside_ = {};
  moves_.seek(move_count);
}

void ReviewScreen::show_why() {
  const JudgedMove* move = review_.move(cursor() - 1);
  if (move == nullptr || moves_.current().is_over()) return;
  const bool goes_on = move->explanation && move->explanation->line.starts_with(moves_.current());
  aside_ =
      SideLine{cursor(), MoveTree({goes_on ? move->explanation->line : moves_.current()}, moves_.current())};
  stepped_ = true;
}

void ReviewScreen::show_better_line() {
  const int index = cursor() - 1;
  const JudgedMove* move = review_.move(index);
  if (move == nullptr || move->mark() == Mark::best) return;
  Record line = moves_.line().prefix(index);
  if (move->explanation && !move->explanation->line.starts_with(moves_.current())) {
    line = move->explanation->line;
  } else {
    line.play(move->judgement.best_column);
  }
  aside_ = SideLine{.from = index, .moves = MoveTree({line}, line.prefix(index + 1)), .is_better = true};
  stepped_ = true;
}

// It starts before the move on show if a person made it. If the computer did, it starts at the person's next
// turn, or at their last one if the game ended there.
void ReviewScreen::try_again() {
  int index = std::max(cursor() - 1, 0);
  if (is_computer(side_to_move(index))) index += index + 1 < review_.game().size() || index == 0 ? 1 : -1;
  const Record before = moves_.line().prefix(index);
  aside_ = SecondTry{before.size(), before};
  stepped_ = true;
}

void ReviewScreen::try_strategy(App& app) {
  if (strategy() == nullptr) return;
  const FollowUp found = *strategy();
  const auto* line = aside<SideLine>();
  const auto* trying = aside<StrategyTry>();
  const Record start = trying != nullptr
                           ? trying->start
                           : (line != nullptr ? line->moves : moves_).line().prefix(found.disc_count);
  if (!start.is_over()) aside_ = StrategyTry{start, found, Drill(start, found, app.random)};
  stepped_ = true;
}

void ReviewScreen::drop(App& app, int column) {
  if (!accepts_moves(app) || !app.check_room(board(), column)) return;
  std::get_if<SecondTry>(&aside_)->board.play(column);
  app.effects.moves.push_back({board()});
}

void ReviewScreen::play_on(App& app) const {
  if (board().is_over()) return;
  Setup setup = setup_;
  setup.position = board();
  // Where nobody is named, the player keeps the side that they have just tried.
  if (const auto* again = aside<SecondTry>(); again != nullptr && !setup.opponent)
    setup.side = side_to_move(again->index);
  Game game = app.new_game(setup.position, setup.seats());
  game.helped = true;
  game.counts = false;
  app.next = Go{place_of(game)};
}

}  // namespace connect4

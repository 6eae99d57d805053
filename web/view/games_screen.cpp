// My games: a page of rows, each with its board, players, date and result.
#include <connect4/app/games_screen.h>
#include <connect4/app/online_games.h>
#include <connect4/app/review_screen.h>
#include <connect4/view/page.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <array>

namespace connect4 {
namespace {

std::string opponent_words(const Composer& out, const Game& game) {
  const Room* room = game.seats.is_online() ? find_room(out.app, room_of(game)) : nullptr;
  if (room == nullptr) return opponent_title(out, game.seats.opponent());
  const Agreement agreement(*room);
  const std::string name = name_of(*room, agreement, other(agreement.party.value_or(Party::host)));
  return name.empty() ? out.say(Message::friend_name) : name;
}

std::string players_words(const Composer& out, const Game& game) {
  if (game.is_analysis) return out.say(Message::analysis);
  const std::string opponent = opponent_words(out, game);
  return game.seats.two_people() ? opponent : out.say(Message::you_against, {{"opponent", opponent}});
}

// A game with a friend is shared as its invitation while it lasts, and afterwards as its review.
Place shared_place(const App& app, const Game& game) {
  const Room* room = game.seats.is_online() ? find_room(app, room_of(game)) : nullptr;
  if (room != nullptr && game.is_unfinished()) return online_place(link_of(*room, Agreement(*room)));
  return game.seats.is_online() ? review_place(game) : place_of(game);
}

struct GameStatus {
  std::string words;
  Ink ink = Ink::muted;
};

GameStatus online_status(const Composer& out, const Game& game) {
  if (game.result() == Result::draw) return {out.say(Message::draw), Ink::text};
  if (game.result()) {
    const bool has_won = (game.result() == Result::first) == (game.seats.side() == Side::first);
    return has_won ? GameStatus{out.say(Message::you_won), Ink::good}
                   : GameStatus{out.say(Message::you_lost), Ink::bad};
  }
  const Room* room = find_room(out.app, room_of(game));
  if (room != nullptr && Agreement(*room).guest.empty()) return {out.say(Message::online_not_joined)};
  if (game.record().position().mover() != game.seats.side()) return {out.say(Message::their_turn)};
  return {out.say(Message::your_turn), Ink::accent};
}

GameStatus status_of(const Composer& out, const Game& game) {
  if (game.seats.is_online()) return online_status(out, game);
  const Record& line = game.moves.line();
  const Record& record = game.record();
  if (game.is_analysis)
    return {line.is_over() ? result_words(out, line)
                           : out.say(Message::move_count, {{"count", line.size()}})};
  if (!record.is_over()) return {out.say(Message::unfinished), Ink::accent};
  if (game.seats.two_people() || !record.winner()) return {result_words(out, record), Ink::text};
  if (record.winner() == game.seats.side()) return {out.say(Message::you_won), Ink::good};
  return {out.say(Message::you_lost), Ink::bad};
}

// Two lines, or three where the result and the date do not fit on one.
void add_summary(Composer& out, Rect rect, const std::string& players, const GameStatus& status,
                 const std::string& date) {
  const Metrics sizes{rect.w >= 200 ? out.metrics.room : 0, out.metrics.zoom};
  const Style title{Font::strong, sizes.size(12, 15), Ink::text, Align::left};
  const Style result{Font::body, sizes.small(), status.ink, Align::left};
  const Style when{Font::body, sizes.small(), Ink::muted, Align::left};
  const float result_w = out.text_width(status.words, result) + (0.7F * result.size);
  const bool one_line = result_w + out.text_width(date, when) <= rect.w;
  const float line_h = result.size * line_spacing;
  rect = rect.centred(rect.w, (title.size * line_spacing) + (one_line ? line_h : 2 * line_h));
  out.add_users_text(rect.cut_top(title.size * line_spacing), players, title);
  out.add_text(one_line ? rect.cut_left(result_w) : rect.cut_top(line_h), status.words, result);
  out.add_text(rect, date, when);
}

std::array<Button, 3> tools_for(const App& app, const Game& game) {
  return {{{.name = Message::review,
            .icon = Icon::graph,
            .action = Go{review_place(game)},
            .enabled = game.is_analysis ? game.moves.line().is_over()
                                        : !game.is_unfinished() && !game.record().empty(),
            .look = Look::quiet},
           {.name = Message::share,
            .icon = Icon::share,
            .action = Share{shared_place(app, game)},
            .look = Look::quiet},
           {.name = Message::delete_game,
            .icon = Icon::trash,
            .action = DeleteGame{game.id},
            .look = Look::quiet}}};
}

// Returns the id of the button that opens the game.
std::string add_row(Composer& out, Rect rect, const Game& game, int number) {
  const Metrics& metrics = out.metrics;
  const std::string players = players_words(out, game);
  const GameStatus status = status_of(out, game);
  const std::string date = out.locale.date_text(game.changed);
  const std::string summary =
      out.say(Message::game_summary, {{"players", players}, {"result", status.words}, {"date", date}});
  // By its place on the page, so that focus stays there when a game is deleted.
  const std::string id = "game-" + std::to_string(number);
  out.add(Role::group, id, summary, rect, Look::panel);
  out.parent = id;

  const float side = std::min(rect.h, rect.w >= 360 ? 44 * metrics.zoom : 32);
  Rect tools = rect.cut_right(3 * side, 0).centred(3 * side, side);
  Node& open = out.add(Role::button, id + "-open", out.say(Message::open_game, {{"game", summary}}), rect,
                       Look::quiet);
  open.label = summary;
  open.action = Go{place_of(game)};
  rect = rect.inset(metrics.size(3, 7), 1);
  const float board_h = std::min(rect.h - metrics.size(4, 12), rect.w * 0.2F);
  const float board_w = board_h * column_count / row_count;
  Node& board =
      out.decorate(rect.cut_left(board_w, metrics.size(5, 10)).centred(board_w, board_h), Look::small_board);
  board.discs = game.record().position();
  board.blue_board = game.seats.is_online();
  const bool fits = out.text_width(players, {Font::strong}) <= rect.w;
  add_summary(out, rect, fits ? players : opponent_words(out, game), status, date);

  for (const Button& button : tools_for(out.app, game)) {
    Node& node = add_icon_button(out, tools.cut_left(side), button);
    node.id = id + "-" + node.id;
    node.description = summary;
    node.is_single = true;
  }
  out.parent.clear();
  return id + "-open";
}

// What the list is for, and the way to add to it, in the room that its rows leave.
void add_invitation_to_play(Composer& out, Rect rect) {
  const Metrics& metrics = out.metrics;
  const std::string words = out.say(out.is_kept ? Message::no_games : Message::no_games_unkept);
  const Style style{Font::body, metrics.body(), Ink::muted};
  const float width = std::min(rect.w - metrics.size(24, 80), 340 * metrics.zoom);
  const float gap = metrics.size(6, 18);
  const float words_h = out.text_height(words, style, width);
  const float least_h = words_h + gap + metrics.control();
  if (least_h + gap > rect.h) return;
  const float board_h = 132 * metrics.zoom;
  const bool has_board = board_h + least_h + (3 * gap) <= rect.h;
  out.decorate(rect, Look::panel);
  rect = rect.centred(width, least_h + (has_board ? board_h + gap : 0));
  if (has_board)
    out.decorate(rect.cut_top(board_h, gap).centred(board_h * column_count / row_count, board_h),
                 Look::small_board);
  out.add_text(rect.cut_top(words_h, gap), words, style, "no-games");
  add_buttons(
      out, rect.centred(std::min(width, 220 * metrics.zoom), rect.h),
      {{.name = Message::new_game, .icon = Icon::plus, .action = GoToWelcome{}, .look = Look::start}});
}

}  // namespace

template <>
void compose(Composer& out, const GamesScreen& shown) {
  const Metrics& metrics = out.metrics;
  const Library& library = out.app.library;
  Rect rest = begin_page(out, Message::my_games, 620);
  const Rect list =
      rest.cut_top(rest.h - pager_height(metrics) - metrics.control() - (2 * metrics.gap()), metrics.gap());
  const float row_gap = metrics.size(3, 6);
  const Page page =
      Page::holding(shown.listed(), static_cast<int>((list.h + row_gap) / (metrics.size(48, 64) + row_gap)),
                    static_cast<int>(library.game_count()));
  int number = 0;
  for (const Game* game : library.games(page.first, page.size)) {
    const std::string id = add_row(out, list.row(number, page.size, row_gap), *game, number);
    if (number++ == 0) out.scene.home = id;
  }
  if (page.total < page.size) add_invitation_to_play(out, list.row(number, page.size, row_gap).down_to(list));
  add_pager(out, rest.cut_top(pager_height(metrics), metrics.gap()), page);
  add_buttons(out, rest,
              {{.name = Message::undo_delete,
                .icon = Icon::undo,
                .action = Undo{},
                .shortcut = "U",
                .enabled = shown.can_undo(),
                .short_name = Message::undo},
               {.name = Message::save_to_file, .icon = Icon::save, .action = SaveBackup{}},
               {.name = Message::add_from_file, .icon = Icon::load, .action = ChooseBackup{}}});
}

}  // namespace connect4

#include <connect4/game/notation.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/controls.h>
#include <connect4/view/marks.h>
#include <connect4/view/move_list.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <vector>

namespace connect4 {
namespace {

// Before zoom. A move's button always has room for a verdict, so that nothing shifts as they come in.
constexpr float move_width = 43;
constexpr float list_row_height = 26;
constexpr float pager_width = 24;
constexpr float side_line_indent = 10;

struct PlacedMove {
  ListedMove listed;
  // "(7." and ")", around its button.
  std::string before;
  std::string after;
  int row = 0;
  float x = 0;
  // The next move on its row is a side line's too.
  bool goes_on = false;
};

struct ListRoom {
  float width = 0;
  int rows = 0;
};

Style list_style(const Composer& out) { return {Font::body, smallest_text * out.metrics.zoom, Ink::muted}; }

float label_width(const Composer& out, const std::string& label) {
  return label.empty() ? 0 : out.text_width(label, list_style(out)) + (2 * out.metrics.zoom);
}

float width_of(const Composer& out, const PlacedMove& move) {
  return label_width(out, move.before) + (move_width * out.metrics.zoom) + label_width(out, move.after);
}

// Where there are rows to spare, each side line of the main one has rows of its own.
std::vector<PlacedMove> place_moves(const Composer& out, const std::vector<ListedMove>& moves,
                                    ListRoom room) {
  constexpr int most_brackets = 4;
  const float zoom = out.metrics.zoom;
  const bool sets_apart = room.rows >= 4;
  std::vector<PlacedMove> placed;
  float x = 0;
  int row = 0;
  for (const ListedMove& listed : moves) {
    const ListedMove* previous = placed.empty() ? nullptr : &placed.back().listed;
    const bool follows_bracket = listed.opens || (previous != nullptr && previous->closes > 0);
    const std::string number = (listed.opens ? "(" : "") + std::to_string(listed.move.size()) + ".";
    const bool is_numbered = follows_bracket || listed.move.size() % 2 == 1;
    PlacedMove next{listed, is_numbered ? number : "",
                    std::string(std::min(listed.closes, most_brackets), ')')};
    const bool is_apart = sets_apart && follows_bracket && listed.depth == (listed.opens ? 1 : 0);
    if (previous != nullptr && (is_apart || x + width_of(out, next) > room.width)) {
      ++row;
      x = sets_apart && listed.depth > 0 ? side_line_indent * zoom : 0;
      next.before = number;
    }
    next.row = row;
    next.x = x;
    x += width_of(out, next);
    if (previous != nullptr) placed.back().goes_on = placed.back().row == row && listed.depth > 0;
    placed.push_back(std::move(next));
  }
  return placed;
}

// Beside a disc, a round badge would be taken for another, so only a blunder has one.
void add_listed_verdict(Composer& out, Rect rect, Mark mark) {
  if (mark == Mark::slower) out.add_icon(rect.square(rect.w * 0.8F), Icon::slower, Ink::text);
  if (mark == Mark::mistake) out.add_icon(rect.square(rect.w * 0.8F), Icon::cross, Ink::bad);
  if (mark == Mark::blunder) add_mark_badge(out, rect.square(rect.w), mark);
}

void add_listed_move(Composer& out, Rect rest, const PlacedMove& placed, const AnalysisScreen& screen) {
  const float zoom = out.metrics.zoom;
  const Record& move = placed.listed.move;
  const Side side = side_to_move(move.size() - 1);
  const bool is_current = move == screen.board();
  const bool is_main = placed.listed.depth == 0;
  const std::string comment = comment_on(screen.game(), move);
  if (!is_main) {
    // Each move's part of the band reaches under the next one's corners.
    const float width = width_of(out, placed) + (placed.goes_on ? 12 * zoom : 0);
    out.decorate(Rect{rest.x, rest.y, width, rest.h}.inset(0, zoom), Look::well);
  }
  if (!placed.before.empty())
    out.add_text(rest.cut_left(label_width(out, placed.before)), placed.before, list_style(out));
  Rect rect = rest.cut_left(move_width * zoom);
  if (!placed.after.empty())
    out.add_text(rest.cut_left(label_width(out, placed.after)), placed.after, list_style(out));

  if (is_current) out.decorate(rect, Look::cursor);
  std::string name =
      out.say(Message::listed_move,
              {{"number", move.size()}, {"colour", out.colour(side)}, {"column", move.last_column() + 1}});
  if (!is_main) name = out.with_remark(name, out.say(Message::side_line));
  Node& node = out.add(Role::button, "move-" + to_text(move), name, rect, Look::quiet);
  node.label = (placed.listed.opens ? "(" : "") + column_text(move.last_column()) + placed.after;
  node.description = sentences({verdict_sentence(out, screen, move), comment});
  node.action = ShowMove{move};
  node.on = is_current;
  // The arrows reach the others.
  node.skip_tab = !is_current;

  rect.cut_left(3 * zoom);
  if (!comment.empty()) out.decorate({rect.x, rect.bottom() - (4 * zoom), 23 * zoom, 2 * zoom}, Look::dash);
  out.add_disc(rect.cut_left(12 * zoom, zoom).square(12 * zoom), side);
  out.add_text(
      rect.cut_left(11 * zoom), column_text(move.last_column()),
      {is_main ? Font::strong : Font::body, 14 * zoom, is_main || is_current ? Ink::text : Ink::muted});
  add_listed_verdict(out, rect.cut_left(14 * zoom), screen.verdict(move).value_or(Mark::best));
}

void add_page_button(Composer& out, Rect rect, Message name, Icon icon, const PlacedMove* target) {
  add_icon_button(out, rect,
                  {.name = name,
                   .icon = icon,
                   .action = ShowMove{target != nullptr ? target->listed.move : Record()},
                   .enabled = target != nullptr,
                   .look = Look::quiet});
}

}  // namespace

std::string verdict_sentence(const Composer& out, const AnalysisScreen& screen, const Record& move) {
  const std::optional<Mark> mark = screen.verdict(move);
  if (!mark) return "";
  const std::string verdict = out.say(verdict_message(*mark), {{"number", move.size()}});
  return out.say(Message::headline_alone, {{"headline", verdict}});
}

void add_move_list(Composer& out, Rect rect, const AnalysisScreen& screen) {
  const float zoom = out.metrics.zoom;
  const std::vector<ListedMove> moves = list_moves(screen.moves().lines());
  out.add(Role::group, "moves", out.say(Message::moves), rect, Look::panel);
  if (moves.empty()) {
    out.add_text(rect, out.say(Message::play_both_sides), {Font::body, out.metrics.body(), Ink::muted});
    return;
  }
  out.parent = "moves";
  const float row_height = list_row_height * zoom;
  const int rows = std::max(static_cast<int>((rect.h - (4 * zoom)) / row_height), 1);
  Rect page = rect.centred(rect.w - (16 * zoom), static_cast<float>(rows) * row_height);
  std::vector<PlacedMove> placed = place_moves(out, moves, {page.w, rows});
  const bool is_paged = placed.back().row >= rows;
  if (is_paged) {
    page = page.centred(rect.w - (2 * pager_width * zoom), page.h);
    placed = place_moves(out, moves, {page.w, rows});
  }

  // It turns by whole pages, so that it mostly keeps still, but the last page is filled from the one before.
  const auto current = std::ranges::find(moves, screen.board(), &ListedMove::move);
  const int row = current == moves.end() ? 0 : placed[current - moves.begin()].row;
  const int top = std::min(row / rows * rows, std::max(placed.back().row + 1 - rows, 0));
  const auto first = std::ranges::find(placed, top, &PlacedMove::row);
  const auto last = std::ranges::find(placed, top + rows, &PlacedMove::row);
  if (is_paged) {
    add_page_button(out, rect.cut_left(pager_width * zoom), Message::earlier_moves, Icon::previous,
                    first != placed.begin() ? &first[-1] : nullptr);
  }
  for (const PlacedMove& move : std::span(first, last))
    add_listed_move(out, page.row(move.row - top, rows).moved(move.x, 0), move, screen);
  if (is_paged) {
    add_page_button(out, rect.cut_right(pager_width * zoom), Message::later_moves, Icon::next,
                    last != placed.end() ? &*last : nullptr);
  }
  out.parent.clear();
}

}  // namespace connect4

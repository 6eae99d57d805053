#include <connect4/game/notation.h>
#include <connect4/view/coach_words.h>
#include <connect4/view/controls.h>
#include <connect4/view/marks.h>
#include <connect4/view/move_list.h>
#include <connect4/view/words.h>

#include <algorithm>
#include <span>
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

// The area that the moves are set in, and how large they are.
struct ListArea {
  Rect rect;
  int rows = 0;
  float zoom = 1;
};

ListArea area_in(Rect panel, float side_margin, float zoom) {
  const float row_height = list_row_height * zoom;
  const int rows = std::max(static_cast<int>((panel.h - (4 * zoom)) / row_height), 1);
  return {panel.centred(panel.w - (2 * side_margin * zoom), static_cast<float>(rows) * row_height), rows,
          zoom};
}

Style list_style(float zoom) { return {Font::body, smallest_text * zoom, Ink::muted}; }

float label_width(const Composer& out, const std::string& label, float zoom) {
  return label.empty() ? 0 : out.text_width(label, list_style(zoom)) + (2 * zoom);
}

float width_of(const Composer& out, const PlacedMove& move, float zoom) {
  return label_width(out, move.before, zoom) + (move_width * zoom) + label_width(out, move.after, zoom);
}

// Where there are rows to spare, each side line of the main one has rows of its own.
std::vector<PlacedMove> place_moves(const Composer& out, std::span<const ListedMove> moves,
                                    const ListArea& area) {
  constexpr int most_brackets = 4;
  const float zoom = area.zoom;
  const bool sets_apart = area.rows >= 4;
  std::vector<PlacedMove> placed;
  float x = 0;
  int row = 0;
  for (const ListedMove& listed : moves) {
    const ListedMove* previous = placed.empty() ? nullptr : &placed.back().listed;
    const bool follows_bracket = listed.opens || (previous != nullptr && previous->closes > 0);
    const std::string number = (listed.opens ? "(" : "") + std::to_string(listed.move.size()) + ".";
    const bool is_numbered = previous == nullptr || follows_bracket || listed.move.size() % 2 == 1;
    PlacedMove next{listed, is_numbered ? number : "",
                    std::string(std::min(listed.closes, most_brackets), ')')};
    const bool is_apart = sets_apart && follows_bracket && listed.depth == (listed.opens ? 1 : 0);
    if (previous != nullptr && (is_apart || x + width_of(out, next, zoom) > area.rect.w)) {
      ++row;
      x = sets_apart && listed.depth > 0 ? side_line_indent * zoom : 0;
      next.before = number;
    }
    next.row = row;
    next.x = x;
    x += width_of(out, next, zoom);
    if (previous != nullptr) placed.back().goes_on = placed.back().row == row && listed.depth > 0;
    placed.push_back(std::move(next));
  }
  return placed;
}

// The largest print in which all the moves fit a panel of several rows, or else the usual one.
ListArea largest_area(const Composer& out, Rect panel, std::span<const ListedMove> moves) {
  constexpr float margin = 8;
  for (const float scale : {1.45F, 1.2F}) {
    const ListArea area = area_in(panel, margin, scale * out.metrics.zoom);
    if (area.rows >= 3 && place_moves(out, moves, area).back().row < area.rows) return area;
  }
  return area_in(panel, margin, out.metrics.zoom);
}

// The moves on show, which begin with move `first` of the list and with row 0.
struct MovesOnShow {
  std::size_t first = 0;
  std::vector<PlacedMove> moves;
};

// It turns by whole pages, so that it mostly keeps still, but the last page is filled from the one before.
MovesOnShow page_holding(const Composer& out, std::span<const ListedMove> moves, std::size_t current,
                         const ListArea& area) {
  if (area.rows == 1) {
    // A single row is filled a move at a time.
    std::size_t first = moves.size() - 1;
    while (first > 0 && place_moves(out, moves.subspan(first - 1), area).back().row == 0) --first;
    if (current >= first) return {first, place_moves(out, moves.subspan(first), area)};
  }
  const std::vector<PlacedMove> all = place_moves(out, moves, area);
  const int top =
      std::min(all[current].row / area.rows * area.rows, std::max(all.back().row + 1 - area.rows, 0));
  MovesOnShow page;
  for (PlacedMove move : all) {
    move.row -= top;
    if (move.row < 0) ++page.first;
    if (move.row >= 0 && move.row < area.rows) page.moves.push_back(std::move(move));
  }
  return page;
}

// Beside a disc, a round badge would be taken for another, so only a blunder has one.
void add_listed_verdict(Composer& out, Rect rect, Mark mark) {
  if (mark == Mark::slower) out.add_icon(rect.square(rect.w * 0.8F), Icon::slower, Ink::text);
  if (mark == Mark::mistake) out.add_icon(rect.square(rect.w * 0.8F), Icon::cross, Ink::bad);
  if (mark == Mark::blunder) add_mark_badge(out, rect.square(rect.w), mark);
}

void add_listed_move(Composer& out, Rect rest, const PlacedMove& placed, const AnalysisScreen& screen,
                     float zoom) {
  const Record& move = placed.listed.move;
  const Side side = side_to_move(move.size() - 1);
  const bool is_current = move == screen.board();
  const bool is_main = placed.listed.depth == 0;
  const std::string comment = comment_on(screen.game(), move);
  if (!is_main) {
    // Each move's part of the band reaches under the next one's corners.
    const float width = width_of(out, placed, zoom) + (placed.goes_on ? 12 * zoom : 0);
    out.decorate(Rect{rest.x, rest.y, width, rest.h}.inset(0, zoom), Look::well);
  }
  if (!placed.before.empty())
    out.add_text(rest.cut_left(label_width(out, placed.before, zoom)), placed.before, list_style(zoom));
  Rect rect = rest.cut_left(move_width * zoom);
  if (!placed.after.empty())
    out.add_text(rest.cut_left(label_width(out, placed.after, zoom)), placed.after, list_style(zoom));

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

void add_page_button(Composer& out, Rect rect, Message name, Icon icon, const ListedMove* target) {
  add_icon_button(out, rect,
                  {.name = name,
                   .icon = icon,
                   .action = ShowMove{target != nullptr ? target->move : Record()},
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
  ListArea area = largest_area(out, rect, moves);
  const bool is_paged = place_moves(out, moves, area).back().row >= area.rows;
  if (is_paged) area = area_in(rect, pager_width, zoom);
  const auto current = std::ranges::find(moves, screen.board(), &ListedMove::move);
  const MovesOnShow page =
      page_holding(out, moves, current == moves.end() ? 0 : current - moves.begin(), area);
  const std::size_t end = page.first + page.moves.size();
  if (is_paged) {
    add_page_button(out, rect.cut_left(pager_width * zoom), Message::earlier_moves, Icon::previous,
                    page.first > 0 ? &moves[page.first - 1] : nullptr);
  }
  for (const PlacedMove& move : page.moves)
    add_listed_move(out, area.rect.row(move.row, area.rows).moved(move.x, 0), move, screen, area.zoom);
  if (is_paged) {
    add_page_button(out, rect.cut_right(pager_width * zoom), Message::later_moves, Icon::next,
                    end < moves.size() ? &moves[end] : nullptr);
  }
  out.parent.clear();
}

}  // namespace connect4

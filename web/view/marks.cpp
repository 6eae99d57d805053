#include <connect4/view/board.h>
#include <connect4/view/marks.h>

#include <algorithm>
#include <cassert>

namespace connect4 {
namespace {

void add_label(Composer& out, const BoardPlace& place, Bitboard cell, Side side, std::string_view text) {
  const Rect whole = place.cell(cell);
  const Rect disc = whole.square(whole.w * 0.66F);
  out.decorate(disc, Look::planned).side = side;
  const Style style{Font::strong, std::max(whole.w * 0.3F, smallest_text)};
  // On a very small board the sentence has to do.
  if (whole.h >= style.size * line_spacing && out.text_width(text, style) <= whole.w)
    out.add_text(whole, text, style);
}

void add_threats(Composer& out, const BoardPlace& place, const std::vector<Threat>& threats) {
  for (const Threat& threat : threats) add_four(out, place, threat.four, threat.side);
  Bitboard ringed = 0;
  for (const Threat& threat : threats) {
    if ((ringed & threat.cell) != 0) continue;
    ringed |= threat.cell;
    const Rect cell = place.cell(threat.cell);
    out.decorate(cell.square(cell.w * 0.8F), Look::planned).side = threat.side;
    out.add_icon(cell.square(cell.w * 0.42F), Icon::target, Ink::text);
  }
}

// A disc for each side that threatens the cell, over "odd" or "even".
void add_odd_or_even_mark(Composer& out, Rect rect, Bitboard cell) {
  const Position& position = out.screen.board().position();
  const auto threatens = [&](Side side) { return (position.threats(side) & cell) != 0; };
  const bool is_odd = (cell & odd_rows) != 0;
  const Style style{Font::strong, std::max(rect.w * 0.19F, smallest_text)};
  const float disc = std::min(rect.w * 0.3F, (rect.w * 0.84F) - (style.size * line_spacing));
  const auto side_count = static_cast<float>(std::ranges::count_if(both_sides, threatens));
  Rect inside = rect.centred(rect.w, disc + (style.size * line_spacing));
  Rect discs = inside.cut_top(disc).centred(disc * side_count, disc);
  out.decorate(rect.square(rect.w * 0.82F), Look::threat);
  for (const Side side : both_sides) {
    if (!threatens(side)) continue;
    out.add_disc(discs.cut_left(disc), side);
    const std::string remark = out.say(is_odd ? Message::cell_odd_threat : Message::cell_even_threat,
                                       {{"colour", out.colour(side)}});
    Node& node = remark_on_cell(out, cell, remark);
    node.label = node.label.value_or("") + out.colour_initial(side) + "?";
  }
  const std::string odd = out.say(Message::odd);
  const std::string even = out.say(Message::even);
  const bool spelled = std::max(out.text_width(odd, style), out.text_width(even, style)) <= rect.w * 0.72F;
  const std::string letter = out.say(is_odd ? Message::odd_initial : Message::even_initial);
  out.add_text(inside, spelled ? (is_odd ? odd : even) : letter, style);
}

}  // namespace

void add_four(Composer& out, const BoardPlace& place, Bitboard four, Side side) {
  Node& node = out.decorate(place.grid, Look::four);
  node.side = side;
  node.discs = Position(four, four);
}

void add_odd_and_even_threats(Composer& out, const BoardPlace& place) {
  const Position& position = out.screen.board().position();
  if (position.is_over()) return;
  for (const Side side : both_sides) {
    for (const Threat& threat : threats_of(position, side)) add_four(out, place, threat.four, side);
  }
  for (Bitboard left = position.mover_threats() | position.opponent_threats(); left != 0; left &= left - 1)
    add_odd_or_even_mark(out, place.cell(left), left & -left);
}

void add_threat_rings(Composer& out, const BoardPlace& place, const Position& position, Bitboard cells) {
  if (position.is_over()) return;
  for (const Side side : both_sides) {
    std::vector<Threat> threats = threats_of(position, side);
    std::erase_if(threats, [cells](const Threat& threat) { return (threat.cell & cells) == 0; });
    add_threats(out, place, threats);
  }
}

void add_explanation(Composer& out, const BoardPlace& place, const Explanation& explanation, int from) {
  add_threats(out, place, explanation.threats());
  const Record& line = explanation.line;
  for (int index = from; index < explanation.shown_at(); ++index) {
    add_label(out, place, line.prefix(index).position().landing_cell(line[index]), side_to_move(index),
              std::to_string(index - from + 1));
  }
}

void add_verdict(Composer& out, const BoardPlace& place, const Record& record, Mark mark,
                 const std::optional<Explanation>& explanation) {
  assert(!record.empty());
  if (explanation) {
    int from = explanation->role == MoveRole::missed ? explanation->index : explanation->index + 1;
    // The move itself is what spoiled the threat, and no other is needed to see it.
    if (explanation->role == MoveRole::spoiled) from = cell_count;
    add_explanation(out, place, *explanation, from);
  }
  const Rect cell = place.cell(record.last_disc());
  add_mark_badge(out, cell.square(cell.w * 0.42F).moved(cell.w * 0.29F, -cell.w * 0.29F), mark);
}

void add_follow_up(Composer& out, const BoardPlace& place, const FollowUp& strategy, const Position& start) {
  // More would hide the board, and one is enough to win.
  const std::vector<Bitboard> fours = strategy.fours(start);
  for (std::size_t index = 0; index < std::min<std::size_t>(fours.size(), 2); ++index)
    add_four(out, place, fours[index], strategy.follower());
  std::string letter = "A";
  for (const Bitboard pair : strategy.pairs) {
    for (const Bitboard cell : {pair, std::bit_floor(pair)}) {
      if ((pair & out.screen.board().position().occupied()) == 0)
        add_label(out, place, cell, strategy.follower(), letter);
    }
    ++letter[0];
  }
}

void add_hint_marks(Composer& out, const BoardPlace& place, const TurnHint& hint) {
  if (!hint.found) return;
  const Position& position = out.screen.board().position();
  const auto& [advice, explanation, where, follow_up] = *hint.found;
  if (hint.step == HintStep::where && (where & ~position.occupied()) != 0) {
    Rect columns = place.cell(std::bit_floor(where)).down_to(place.grid);
    const float left = place.cell(where).x;
    columns = {left, columns.y, columns.right() - left, columns.h};
    out.decorate(columns, Look::target);
  } else if (hint.step == HintStep::where) {
    for (Bitboard rest = where; rest != 0; rest &= rest - 1) out.decorate(place.cell(rest), Look::target);
  } else if (hint.step == HintStep::column && explanation) {
    // A warning's line starts with some move that ignores it, which is beside the point.
    add_explanation(out, place, *explanation,
                    explanation->index + (explanation->role == MoveRole::allowed ? 1 : 0));
  }
}

void add_drill_board(Composer& out, const BoardPlace& place, const Drill& drill) {
  Columns columns;
  if (const std::optional<int> column = drill.shown_column())
    columns.advice = Advice{.column = *column, .score = {}};
  add_board(out, place);
  add_column_buttons(out, place, columns);
  add_lane_marks(out, place, columns);
  if (drill.is_wrong()) add_verdict(out, place, drill.board(), Mark::mistake, drill.refutation());
}

Look look_of(Mark mark) {
  constexpr std::array looks = {Look::good, Look::even, Look::bad, Look::danger};
  return looks[static_cast<std::size_t>(mark)];
}

void add_mark_badge(Composer& out, Rect rect, Mark mark) {
  constexpr std::array icons = {Icon::check, Icon::slower, Icon::cross, Icon::cross};
  out.decorate(rect, look_of(mark)).on = true;
  out.add_icon(rect.inset(rect.w * 0.16F), icons[static_cast<std::size_t>(mark)], ink_on(look_of(mark)));
}

}  // namespace connect4

#include <connect4/paint/board_painter.h>
#include <connect4/paint/confetti.h>
#include <connect4/paint/easing.h>
#include <connect4/paint/winning_lines.h>

#include <algorithm>
#include <cmath>

namespace connect4 {
namespace {

constexpr double mark_ms = 120;

double first_light_at(const BoardMotion& motion) { return motion.last_drop_ms() + first_light_ms; }

// Calls `visit` with the move's number, its column and its row.
void for_each_disc(const Record& record, const auto& visit) {
  std::array<int, column_count> heights{};
  for (int move = 0; move < record.size(); ++move) visit(move, record[move], heights[record[move]]++);
}

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const Scene& scene, Rect grid, double now_ms)
      : canvas_(canvas),
        scene_(scene),
        theme_(theme_for(scene.blue_board)),
        motion_(scene.board.motion),
        position_(motion_.record.position()),
        won_(position_.winning_discs()),
        is_covered_(std::ranges::count(scene.nodes, Look::scrim, &Node::look) > 0),
        colours_(is_covered_ ? theme_.covered_board : theme_.board),
        grid_(grid),
        cell_(grid.w / column_count),
        frame_(grid.inset(-rim_cells * cell_)),
        now_ms_(now_ms) {
    if (has_stand()) frame_.h += apron_cells * cell_;
  }

  bool paint() {
    paint_hand();
    paint_spilled(Part::below);
    paint_body();
    paint_spilled(Part::inside);
    paint_discs();
    paint_face();
    paint_last_move();
    paint_win();
    const double ends_ms =
        won_ != 0 ? first_light_at(motion_) + celebration_ms : motion_.last_drop_ms() + drop_ms + mark_ms;
    return now_ms_ < std::max(ends_ms, motion_.spilled_ms + spill_ms);
  }

 private:
  enum class Part : std::uint8_t { inside, below };

  bool has_stand() const { return !scene_.board.title.empty(); }
  Rect cell(int column, int row) const { return cell_rect(grid_, column, row); }

  void paint_disc(Rect place, Side side, Colour tint = white, float scale = 1) {
    if (is_covered_) tint = tint.faded(0.5F);
    canvas_.sprite(place.square(2 * disc_radius * cell_), {Sprite::Kind::disc, side, scene_.blue_board},
                   {tint, tint}, scale);
  }

  Gradient face_colours(Rect part) const {
    return {colours_.at((part.y - frame_.y) / frame_.h), colours_.at((part.bottom() - frame_.y) / frame_.h)};
  }

  // It waits where its fall will begin. Where the lane is too low for that, it sits in the slot.
  void paint_hand() {
    const std::optional<int> column = scene_.board.ghost_column;
    if (!column || !scene_.board.lane_top) return;
    Rect place = cell(*column, 0)
                     .moved(scene_.board.hand_offset * cell_, -static_cast<float>(drop_height_cells) * cell_);
    place.y = std::max(place.y, *scene_.board.lane_top - ((0.5F - disc_radius) * cell_));
    const Rect rim = place.square((2 * disc_radius * cell_) + 3);
    canvas_.fill(rim, rim.w, white.faded(0.85F));
    paint_disc(place, position_.mover());
  }

  void paint_body() {
    const float radius = 0.3F * cell_;
    const Colour edge = is_covered_ ? colours_.bottom.mixed(black, 0.25F) : theme_.board_edge;
    const Rect body{frame_.x, frame_.y, frame_.w, frame_.h + (foot_cells * cell_)};
    canvas_.shadow(body.inset(0.05F * cell_).moved(0, 0.14F * cell_), 0.42F * cell_, theme_.shadow);
    for (const int column : {0, column_count - 1}) {
      const Rect foot{cell(column, 0).x - (0.08F * cell_), body.bottom() - (0.2F * cell_), 1.16F * cell_,
                      (0.2F + stand_cells - apron_cells) * cell_};
      if (has_stand()) canvas_.fill(foot, 0.1F * cell_, {edge.mixed(black, 0.45F), edge.mixed(black, 0.1F)});
    }
    canvas_.fill({body.x, body.bottom() - cell_, body.w, cell_}, radius, edge);
    canvas_.fill(frame_, radius, colours_);
    canvas_.fill(grid_.inset(0.07F * cell_), 0, theme_.hole);
  }

  // The slider opens from the left, and each column drops through.
  void paint_spilled(Part part) {
    const float spilled = progress(now_ms_, motion_.spilled_ms, spill_ms);
    if (spilled == 1) return;
    for_each_disc(motion_.spilled, [&](int move, int column, int row) {
      const float time = std::max(spilled - (0.025F * static_cast<float>(column)), 0.0F);
      const Rect place = cell(column, row).moved(0, 12 * time * time * cell_);
      const float depth = (place.y - grid_.bottom()) / cell_;
      if ((depth < -0.8F) == (part == Part::inside))
        paint_disc(place, side_to_move(move), white.faded(std::clamp(2 - depth, 0.0F, 1.0F)));
    });
  }

  void paint_discs() {
    // The rest step back into shade as the winning line is drawn. Faded, red would turn purple over the blue.
    const Colour shade =
        white.mixed(Colour(0.64F, 0.58F, 0.62F, 0.86F),
                    won_ != 0 ? progress(now_ms_, first_light_at(motion_), 2 * light_ms) : 0);
    for_each_disc(motion_.record, [&](int move, int column, int row) {
      const Rect place =
          cell(column, row).moved(0, -drop_lift_cells(row, now_ms_ - motion_.dropped_ms[move]) * cell_);
      paint_disc(place, side_to_move(move), (won_ & cell_at(column, row)) != 0 ? white : shade);
    });
    if (const std::optional<int> column = scene_.board.ghost_column) {
      const Rect landing = cell(*column, position_.height(*column));
      if (scene_.blue_board) return paint_disc(landing, position_.mover(), white.faded(0.45F));
      canvas_.fill(landing.square(2 * disc_radius * cell_), cell_, white.faded(0.38F));
    }
  }

  // On the face alone, so that the discs keep their colour. It fades out towards both ends of the column.
  void paint_highlight(Rect tile, int row) {
    const Colour light = white.faded(scene_.blue_board ? 0.2F : 0.4F);
    canvas_.sprite(tile, {Sprite::Kind::tile},
                   {light.faded(row == row_count - 1 ? 0 : 1), light.faded(row == 0 ? 0 : 1)});
  }

  void paint_face() {
    // The top rim again, so that a falling disc goes into the board and not over it.
    const Rect lip{grid_.x + (0.16F * cell_), frame_.y, grid_.w - (0.32F * cell_), grid_.y - frame_.y};
    canvas_.fill(lip, 0, face_colours(lip));
    for (int column = 0; column < column_count; ++column) {
      for (int row = 0; row < row_count; ++row) {
        const Rect tile = cell(column, row);
        canvas_.sprite(tile, {Sprite::Kind::tile}, face_colours(tile));
        if (column == scene_.board.ghost_column) paint_highlight(tile, row);
        canvas_.sprite(tile, {Sprite::Kind::bevel});
      }
    }
    const Rect apron{lip.x, grid_.bottom(), lip.w, frame_.bottom() - grid_.bottom()};
    canvas_.fill(apron, 0, face_colours(apron));
    if (has_stand() && !is_covered_)
      canvas_.text(apron.moved(0, -0.04F * cell_), scene_.board.title, {Font::title, 0.44F * cell_},
                   theme_.board_title);
    canvas_.outline(frame_, 0.3F * cell_, 0.02F * cell_, white.faded(scene_.blue_board ? 0.14F : 0.4F));
  }

  // Around the hole, clear of the disc's emblem. Its dark edge sets it off from a yellow board.
  void paint_ring(Rect place, float opacity) {
    const Rect ring = place.square(0.92F * cell_);
    canvas_.outline(ring, ring.w, 0.075F * cell_, white.faded(opacity));
    canvas_.outline(ring.inset(-0.025F * cell_), ring.w, 0.03F * cell_, theme_.on_board.faded(opacity));
  }

  // Only once the disc is still.
  void paint_last_move() {
    if (motion_.record.empty() || won_ != 0) return;
    paint_ring(cell_rect(grid_, motion_.record.last_disc()),
               progress(now_ms_, motion_.last_drop_ms() + drop_ms, mark_ms));
  }

  // Shade alone would not tell Black's four from its other discs, so each is ringed.
  void paint_win() {
    if (won_ == 0 || is_covered_) return;
    double start_ms = first_light_at(motion_);
    for (Bitboard left = won_; left != 0; left &= left - 1, start_ms += light_step_ms) {
      const float lit = ease_out(progress(now_ms_, start_ms, 2 * light_ms));
      const Rect place = cell_rect(grid_, left);
      const Colour glow = white.faded(scene_.board.celebrates ? lit : 0);
      canvas_.sprite(place.square(48), {Sprite::Kind::blur}, {glow, glow}, 2 * cell_ / 48);
      if (lit > 0) paint_disc(place, other(position_.mover()), white, 1 + (lit * (1.04F - lit) * 0.9F));
      paint_ring(place, lit);
    }
    // Every outline first, so that two lines which cross make one shape.
    paint_lines(0.21F * cell_, Colour(0x0a1330).faded(0.85F));
    paint_lines(0.14F * cell_, white);
  }

  void paint_lines(float thickness, Colour colour) {
    const float drawn = progress(now_ms_, first_light_at(motion_), 4 * light_step_ms);
    for_each_winning_line(drawn > 0 ? won_ : 0, grid_, [&](Rect first, Rect last) {
      const ImVec2 from = centre_of(first);
      canvas_.line(from, from + ((centre_of(last) - from) * drawn), thickness, colour);
    });
  }

  Canvas& canvas_;
  const Scene& scene_;
  const Theme& theme_;
  const BoardMotion& motion_;
  const Position& position_;
  Bitboard won_;
  // A dialog lies over it.
  bool is_covered_;
  Gradient colours_;
  Rect grid_;
  float cell_;
  Rect frame_;
  double now_ms_;
};

}  // namespace

bool paint_board(Canvas& canvas, const Scene& scene, Rect grid, double now_ms) {
  return BoardPainter(canvas, scene, grid, now_ms).paint();
}

void paint_celebration(Canvas& canvas, const Scene& scene, Rect grid, double now_ms) {
  const BoardMotion& motion = scene.board.motion;
  const Bitboard won = motion.record.position().winning_discs();
  if (!scene.board.celebrates || scene.is_dialog || won == 0) return;
  ImVec2 sum;
  for (Bitboard left = won; left != 0; left &= left - 1) sum += centre_of(cell_rect(grid, left));
  paint_confetti(canvas, sum / static_cast<float>(std::popcount(won)), grid.w,
                 now_ms - first_light_at(motion));
}

// A quad for each cell. Discs this small have no room for shading or an emblem.
void paint_small_board(Canvas& canvas, const Theme& theme, Rect rect, const Position& discs) {
  const float cell = rect.w / column_count;
  const Rect grid = rect.inset(0.2F * cell, 0.2F * cell * row_count / column_count);
  canvas.fill(rect, 0.5F * cell, theme.board);
  for (int column = 0; column < column_count; ++column) {
    for (int row = 0; row < row_count; ++row) {
      const Bitboard here = cell_at(column, row);
      const Side side = (discs.discs(Side::first) & here) != 0 ? Side::first : Side::second;
      const bool empty = (discs.occupied() & here) == 0;
      const Colour colour = empty ? theme.well : theme.disc(side).body;
      canvas.sprite(cell_rect(grid, column, row).square(0.78F * cell), {Sprite::Kind::dot}, {colour, colour});
    }
  }
}

}  // namespace connect4

#include <connect4/paint/board_painter.h>
#include <connect4/paint/easing.h>

#include <algorithm>
#include <cmath>

namespace connect4 {
namespace {

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, const Scene& scene, Rect grid, double now_ms)
      : canvas_(canvas),
        scene_(scene),
        theme_(theme_for(scene.night)),
        motion_(scene.board.motion),
        position_(motion_.record.position()),
        grid_(grid),
        cell_(grid.w / column_count),
        frame_(grid.inset(-rim_cells * cell_)),
        now_ms_(now_ms),
        lights_ms_(motion_.last_drop_ms() + first_light_ms),
        pulse_start_ms_(lights_ms_ + (light_step_ms * std::popcount(position_.winning_discs()))) {}

  bool paint() {
    paint_body();
    paint_discs();
    paint_face();
    paint_marks();
    paint_lights();
    const bool won = position_.winning_discs() != 0;
    return now_ms_ < (won ? pulse_start_ms_ + (pulse_count * pulse_ms) : motion_.last_drop_ms() + drop_ms);
  }

 private:
  Rect cell(int column, int row) const { return cell_rect(grid_, column, row); }
  Rect disc_in(Rect place) const { return place.square(2 * disc_radius * cell_); }
  Sprite disc_of(Side side) const { return {Sprite::Kind::disc, side, scene_.night}; }

  Gradient face_colours(Rect part) const {
    return {theme_.board.at((part.y - frame_.y) / frame_.h),
            theme_.board.at((part.bottom() - frame_.y) / frame_.h)};
  }

  void paint_body() {
    const float radius = 0.3F * cell_;
    const Rect body{frame_.x, frame_.y, frame_.w, frame_.h + (foot_cells * cell_)};
    canvas_.shadow(body.inset(0.05F * cell_).moved(0, 0.14F * cell_), 0.42F * cell_, theme_.shadow);
    canvas_.fill({body.x, body.bottom() - cell_, body.w, cell_}, radius, theme_.board_edge);
    canvas_.fill(frame_, radius, theme_.board);
    canvas_.fill(grid_.inset(0.07F * cell_), 0, theme_.hole);
  }

  void paint_discs() {
    // The rest step back as the winning line lights up.
    const float dimming =
        position_.winning_discs() != 0 ? 0.2F * progress(now_ms_, lights_ms_, 2 * light_ms) : 0;
    std::array<int, column_count> heights{};
    for (int move = 0; move < motion_.record.size(); ++move) {
      const int column = motion_.record[move];
      const int row = heights[column]++;
      const double elapsed_ms = now_ms_ - motion_.dropped_ms[move];
      const bool winning = (position_.winning_discs() & cell_at(column, row)) != 0;
      const Colour tint = white.faded(winning ? 1 : 1 - dimming);
      const Rect place = cell(column, row).moved(0, -drop_lift_cells(row, elapsed_ms) * cell_);
      canvas_.sprite(disc_in(place), disc_of(side_to_move(move)), {tint, tint});
    }
    if (const std::optional<int> column = scene_.board.ghost_column) {
      const Colour tint = white.faded(0.5F);
      canvas_.sprite(disc_in(cell(*column, position_.height(*column))), disc_of(position_.mover()),
                     {tint, tint});
    }
  }

  // On the face alone, so that the discs keep their colour. It fades out towards both ends of the column.
  void paint_highlight(Rect tile, int row) {
    const Colour light = white.faded(scene_.night ? 0.2F : 0.4F);
    canvas_.sprite(tile, {Sprite::Kind::face},
                   {light.faded(row == row_count - 1 ? 0 : 1), light.faded(row == 0 ? 0 : 1)});
  }

  void paint_face() {
    // The top rim again, so that a falling disc goes into the board and not over it.
    const Rect lip{grid_.x + (0.16F * cell_), frame_.y, grid_.w - (0.32F * cell_), grid_.y - frame_.y};
    canvas_.fill(lip, 0, face_colours(lip));
    for (int column = 0; column < column_count; ++column) {
      for (int row = 0; row < row_count; ++row) {
        const Rect tile = cell(column, row);
        canvas_.sprite(tile, {Sprite::Kind::face}, face_colours(tile));
        if (column == scene_.board.ghost_column) paint_highlight(tile, row);
        canvas_.sprite(tile, {Sprite::Kind::bevel});
      }
    }
    canvas_.outline(frame_, 0.3F * cell_, 0.02F * cell_, white.faded(scene_.night ? 0.14F : 0.4F));
  }

  void paint_marks() {
    if (motion_.record.empty() || position_.winning_discs() != 0) return;
    const int column = motion_.record.last_column();
    const int row = position_.height(column) - 1;
    const float shown = progress(now_ms_, motion_.last_drop_ms() + drop_ms - 120, 120);
    const bool on_light_disc = scene_.night && position_.mover() == Side::first;
    const Rect dot = cell(column, row).square(0.15F * cell_);
    canvas_.fill(dot, dot.w, (on_light_disc ? theme_.hole.top : white).faded(shown));
  }

  void paint_lights() {
    const float pulses = pulse_count * progress(now_ms_, pulse_start_ms_, pulse_count * pulse_ms);
    const float beat = pulses - std::floor(pulses);
    const float swell = 4 * beat * (1 - beat);
    double start_ms = lights_ms_;
    for (Bitboard left = position_.winning_discs(); left != 0; left &= left - 1, start_ms += light_step_ms) {
      const float lit = ease_out(progress(now_ms_, start_ms, light_ms));
      if (lit == 0) continue;
      const Rect place = cell(column_of(left), row_of(left));
      const float flash = 4 * lit * (1 - lit);
      const float scale = 1 + (0.1F * flash) + (0.07F * swell * swell);
      const Colour glow = white.faded(lit * (0.75F + (0.25F * swell)));
      canvas_.sprite(place.square(48), {Sprite::Kind::blur}, {glow, glow}, 2 * cell_ / 48);
      canvas_.sprite(disc_in(place), disc_of(other(position_.mover())), {white, white}, scale);
      const Rect ring = place.square(0.96F * cell_ * scale);
      canvas_.fill(ring, ring.w, white.faded(0.5F * flash));
      canvas_.outline(ring, ring.w, 0.085F * cell_, white.faded(lit));
      canvas_.outline(ring.inset(-0.01F * cell_), ring.w, 0.045F * cell_, theme_.on_board.faded(lit));
      const Rect wave = place.square(cell_ * (0.94F + (0.6F * ease_out(beat))));
      if (beat > 0) canvas_.outline(wave, wave.w, 0.035F * cell_, theme_.on_board.faded(0.6F * (1 - beat)));
    }
  }

  Canvas& canvas_;
  const Scene& scene_;
  const Theme& theme_;
  const BoardMotion& motion_;
  const Position& position_;
  Rect grid_;
  float cell_;
  Rect frame_;
  double now_ms_;
  double lights_ms_;
  double pulse_start_ms_;
};

}  // namespace

bool paint_board(Canvas& canvas, const Scene& scene, Rect grid, double now_ms) {
  return BoardPainter(canvas, scene, grid, now_ms).paint();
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
      const Colour colour = empty ? theme.hole.top : theme.disc(side).body;
      canvas.sprite(cell_rect(grid, column, row).square(0.78F * cell), {Sprite::Kind::dot}, {colour, colour});
    }
  }
}

}  // namespace connect4

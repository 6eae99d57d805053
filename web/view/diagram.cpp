#include <connect4/view/board.h>
#include <connect4/view/diagram.h>

#include <utility>

namespace connect4 {
namespace {

// All that the board's table asks of a screen.
class StillBoard final : public Screen {
 public:
  explicit StillBoard(const Record& record) : record_(record) {}
  Place place(const App& /*app*/) const override { return {}; }
  const Record& board() const override { return record_; }

 private:
  Record record_;
};

}  // namespace

Scene compose_diagram(const Diagram& diagram, const Viewport& viewport, const Locale& locale,
                      const TextMeasure& measure) {
  const Rect grid = Rect{rim_cells, rim_cells, column_count, row_count}.scaled(diagram_cell);
  const Rect bounds{0, 0, grid.right() + grid.x, grid.bottom() + grid.y + (foot_cells * diagram_cell)};
  App app;
  app.settings.theme = diagram.theme;
  const StillBoard screen(diagram.record);
  const Interaction none;
  Composer out(app, screen, viewport, none, locale, measure, bounds);
  add_board(out, {.grid = grid, .lane = {}});
  for (Bitboard left = diagram.marks; left != 0; left &= left - 1)
    remark_on_cell(out, left & -left, out.say(Message::cell_marked));
  out.scene.width = bounds.w;
  out.scene.height = bounds.h;
  return std::move(out.scene);
}

}  // namespace connect4

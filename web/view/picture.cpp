// The board as a picture to save: its discs and its columns' numbers, with no control and nothing moving.
#include <connect4/app/state.h>
#include <connect4/view/board.h>
#include <connect4/view/marks.h>

namespace connect4 {

Scene compose_picture(const State& state, const Viewport& viewport, const Locale& locale,
                      const TextMeasure& measure) {
  constexpr float margin = 20;
  const Interaction no_interaction;
  Composer out(state.app, state.screen(), viewport, no_interaction, locale, measure,
               {0, 0, viewport.width, viewport.height});
  const BoardPlace place = place_board(out.bounds.inset(margin), Lane::digits);
  add_board(out, place);
  if (state.screen().place(state.app).threats) add_odd_and_even_threats(out, place);
  add_lane_marks(out, place);
  out.scene.board.motion.dropped_ms.fill(long_ago_ms);
  out.scene.width = viewport.width;
  out.scene.height = viewport.height;
  return out.scene;
}

}  // namespace connect4

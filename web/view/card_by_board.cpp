#include <connect4/view/board.h>
#include <connect4/view/card_by_board.h>

#include <algorithm>
#include <utility>

namespace connect4 {

CardByBoard add_card_by_board(Composer& out, Message title, const DialogFill& fill) {
  const float zoom = out.metrics.zoom;
  const Rect bounds = out.bounds;
  const float margin = std::clamp((std::min(bounds.w, bounds.h) * 0.06F) - 15, 4.0F, 32 * zoom);
  Rect picture = bounds.inset(margin);
  Rect card_area = picture;
  const bool beside = is_wide(out) && picture.w >= card_width(out) + 180;
  if (beside) {
    const float width = card_width(out);
    picture = picture.centred(std::min(picture.w, width + (1.5F * margin) + (picture.h * 1.05F)), picture.h);
    card_area = picture.cut_right(width, (1.5F * margin) + 4);
  }

  // The card decides what is left for the picture, but is painted over it.
  const Rect card = add_card(out, card_area, card_width(out), title, fill);
  const float left_over = picture.h - card.h - margin;
  std::vector<Node> card_nodes = std::exchange(out.scene.nodes, {});
  const bool above = !beside && left_over >= 150;
  if (above) {
    const float picture_height = std::min(left_over, picture.w * 1.06F);
    picture = picture.centred(picture.w, picture_height + margin + card.h);
    const float shift = picture.bottom() - card.bottom();
    for (Node& node : card_nodes) node.rect.y += shift;
    picture.h = picture_height;
  }
  const BoardPlace board = place_board(picture, Lane::hand);
  add_board_picture(out, board);
  if (!beside && !above) out.decorate(bounds, Look::scrim);
  out.scene.entering = out.scene.nodes.size();
  if (!out.app.covered) {
    out.scene.nodes.insert(out.scene.nodes.end(), card_nodes.begin(), card_nodes.end());
    // It stands for the screen, so in another site's page Tab must be able to leave it.
    out.scene.holds_focus = out.app.attributes.page;
  }
  return {card, board, beside || above};
}

}  // namespace connect4

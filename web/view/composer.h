// What every screen builds its scene with: the inputs, the sizes in force, and text.
#pragma once

#include <connect4/app/screen.h>
#include <connect4/view/view.h>

#include <string>
#include <string_view>
#include <vector>

namespace connect4 {

// Every size slides between a tight value, for a 320-pixel box, and a roomy one.
struct Metrics {
  float room = 1;
  // Above 1 on large screens.
  float zoom = 1;

  float size(float tight, float roomy) const { return (tight + ((roomy - tight) * room)) * zoom; }
  float control() const { return size(26, 48); }
  float gap() const { return size(4, 10); }
  float small() const { return size(12, 13); }
  float body() const { return size(12, 15); }
  float heading() const { return size(16, 24); }
};

class Composer {
 public:
  Composer(const App& the_app, const Screen& the_screen, const Viewport& the_viewport,
           const Interaction& the_interaction, const Locale& the_locale, const TextMeasure& measure,
           Rect the_bounds);

  const App& app;
  const Screen& screen;
  const Viewport& viewport;
  const Interaction& interaction;
  const Locale& locale;
  const Rect bounds;
  // The engine is held up by its download.
  bool awaiting_data = false;
  // Games outlive the visit.
  bool is_kept = false;
  Metrics metrics;
  Scene scene;
  // The parent of the nodes being added.
  std::string parent;

  // The reference lasts until the next node is added.
  Node& add(Role role, std::string_view id, std::string_view name, Rect rect, Look look = Look::none);
  Node& decorate(Rect rect, Look look = Look::none);
  void add_icon(Rect rect, Icon icon, Ink ink);
  void add_disc(Rect rect, Side side);
  void add_face(Rect rect, Face face) { decorate(rect, Look::face).face = face; }
  // Wrapped, and made smaller until it fits. Without an id it is painted but not announced.
  Node& add_text(Rect rect, std::string_view text, Style style, std::string_view id = "");
  // Never announced. The mirror shows it if it is too long to fit, or in a script that our fonts lack.
  void add_users_text(Rect rect, std::string_view text, const Style& style);
  void shortcut(std::string_view key, Action action);

  float text_width(std::string_view text, const Style& style) const;
  float text_height(std::string_view text, const Style& style, float width) const;

  // Low enough for the words about the board to be cut short.
  bool is_low() const { return bounds.h < 420; }
  // As low as a phone on its side, where a card must put side by side what it would otherwise stack.
  bool has_low_cards() const { return bounds.h < 440; }
  bool shows_keys() const { return viewport.hover && app.settings.key_hints; }
  std::string say(Message message, std::initializer_list<Slot> slots = {}) const;
  // "Column 4, suggested".
  std::string with_remark(std::string_view name, std::string_view remark) const;
  // Empty without a notice.
  std::string notice_words() const;
  // The notice is the screen's to show, unless a dialog lies over it.
  bool screen_has_notice() const { return app.notice && !app.covered; }
  // "Red", and "Black" or "Yellow" as the board has it.
  std::string colour(Side side) const;
  std::string colour_initial(Side side) const;

 private:
  std::vector<std::string> wrap(std::string_view text, const Style& style, float width) const;

  const TextMeasure& measure_;
};

// Each screen and dialog defines this for its own type, in its own file.
template <typename ScreenOrDialog>
void compose(Composer& out, const ScreenOrDialog& shown);

}  // namespace connect4

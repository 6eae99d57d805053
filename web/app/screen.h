// What every screen and dialog answers to. Shared code knows them only through these two interfaces.
#pragma once

#include <connect4/app/app.h>

#include <optional>

namespace connect4 {

// Besides these, a screen has a `mode` that names it in an address, a constructor from App and Place, and a
// `compose` in web/view.
class Screen {
 public:
  // Enough to open this screen again as it is now.
  virtual Place place(const App& app) const = 0;
  // Whether the address bar holds its link. If not, it holds the front door's.
  virtual bool shows_address() const { return true; }

  // In a list, the item whose link was the last to be shared. Embed then offers that, and not the list.
  virtual const Place* shared_item() const { return nullptr; }

  // Returns false for an action that is not its own.
  virtual bool update(App& /*app*/, const Action& /*action*/) { return false; }
  // After every event: does whatever has come due, and keeps its document and the library in step.
  virtual void settle(App& /*app*/) {}
  // When it will next change by itself. An idle screen has no such time.
  virtual std::optional<double> next_wake_ms(const App& /*app*/) const { return std::nullopt; }

  // What it is waiting for from the engine, without an id.
  virtual std::optional<Request> wanted_request(const App& /*app*/) const { return std::nullopt; }
  // Whatever does not fit the request must be dropped, so that a faulty engine cannot break a game.
  virtual void take_reply(App& /*app*/, const Request& /*request*/, const Reply& /*reply*/) {}
  // The engine has refused the request. Returns whether the screen can go on without it, and asks no more.
  virtual bool does_without(const Request& /*request*/) { return false; }
  // Lets the engine download while the player is still thinking.
  virtual bool needs_engine_soon() const { return false; }

  // The moves on the board.
  virtual const Record& board() const = 0;
  // Those that the element reports and Analyse opens. They differ where the board shows no game, as in the
  // demo.
  virtual Record reported_board(const App& /*app*/) const { return board(); }
  virtual std::optional<Result> result(const App& app) const { return result_of(reported_board(app)); }
  virtual bool accepts_moves(const App& /*app*/) const { return false; }
  // Nobody is in the middle of anything, so a new release may take over.
  virtual bool is_idle(const App& /*app*/) const { return false; }
  // Friends speak of their discs by colour, so those must not depend on either one's theme.
  virtual bool is_between_friends() const { return false; }

 protected:
  ~Screen() = default;
};

// Besides this, a dialog has a `name`, a constructor from App and the Screen under it, and a `compose`.
// One that has a Cancel button edits a draft, and only its confirming button changes anything.
class Dialog {
 public:
  virtual bool update(App& /*app*/, const Action& /*action*/) { return false; }

 protected:
  ~Dialog() = default;
};

// A reply's column, if it can be played.
inline std::optional<int> legal_column(const Request& request, const Reply& reply) {
  return reply.column && request.record.can_play(*reply.column) ? reply.column : std::nullopt;
}

}  // namespace connect4

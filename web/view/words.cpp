#include <connect4/game/notation.h>
#include <connect4/game/text.h>
#include <connect4/view/words.h>

#include <array>

namespace connect4 {

std::string_view opponent_title(Opponent opponent) {
  static constexpr std::array<std::string_view, 6> titles = {"Basic", "Easy",    "Medium",
                                                             "Hard",  "Perfect", "Two players"};
  return name_of(titles, opponent);
}

std::string counted(int count, std::string_view one, std::string_view many) {
  return std::to_string(count).append(" ").append(count == 1 ? one : many);
}

std::string clock_words(double clock_ms) {
  const int seconds = static_cast<int>(clock_ms / 1000);
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

std::string move_words(const Composer& out, const Record& record) {
  const int column = record.last_column();
  return out.colour(other(record.position().mover())) + " plays column " + column_text(column) + ", row " +
         row_text(record.position().height(column) - 1) + ".";
}

std::string prospect_words(const Composer& out, Score score, int disc_count) {
  if (score.outcome() == Outcome::draw) return "a draw";
  const Side mover = side_to_move(disc_count);
  return out.colour(score.outcome() == Outcome::win ? mover : other(mover)) + " wins in " +
         std::to_string(score.winner_moves(disc_count));
}

std::string result_words(const Composer& out, const Record& record) {
  const std::optional<Side> winner = record.winner();
  return winner ? out.colour(*winner) + " wins" : "Draw";
}

std::string advice_words(const Composer& out, const Advice& advice, const Position& position) {
  const std::string column = "Column " + column_text(advice.column);
  const std::string rival = out.colour(other(position.mover()));
  const std::string moves = std::to_string(advice.score.winner_moves(position.disc_count()));
  switch (advice.reason) {
    case Reason::wins_now: return column + " wins now.";
    case Reason::blocks_four: return column + " blocks a four by " + rival + ".";
    case Reason::two_threats: return column + " makes two threats at once.";
    case Reason::only_win: return column + " wins in " + moves + ", and no other column wins.";
    case Reason::quickest_win: return column + " wins in " + moves + ".";
    case Reason::only_draw: return column + " is the only move that holds the draw.";
    case Reason::holds_draw: return column + " holds the draw.";
    case Reason::longest_defence:
      return column + " holds out longest: " + rival + " can win in " + moves + ".";
  }
  return {};
}

std::string notice_words(const Notice& notice) {
  switch (notice.kind) {
    case NoticeKind::bad_attribute: return notice.detail + ".";
    case NoticeKind::bad_position: return "Not a position: " + notice.detail + ".";
    case NoticeKind::column_full: return "Column " + notice.detail + " is full.";
    case NoticeKind::link_copied: return "Link copied.";
    case NoticeKind::saved_unreadable:
      return "Your saved data could not be read. It is kept aside, and we start afresh.";
    case NoticeKind::saved_newer:
      return "Your saved data is from a newer version. It is left alone, and this visit is not saved.";
    case NoticeKind::cannot_save: return "This browser is refusing to save, so a reload will lose the game.";
  }
  return {};
}

std::string waiting_words(const State& state) {
  const std::optional<Errand>& errand = state.engine.for_screen;
  return errand && errand->awaiting_data ? "Loading the opening book…" : "";
}

}  // namespace connect4

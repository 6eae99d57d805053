#include <connect4/coach/guide.h>
#include <connect4/coach/strategy_proof.h>
#include <connect4/game/lesson.h>
#include <connect4/game/text.h>
#include <connect4/shipped/shipped.h>

#include <algorithm>
#include <set>

#include "engine/support/games.h"
#include "engine/support/grid.h"

namespace connect4 {
namespace {

class Lessons : public testing::Test {
 protected:
  bool fits_claim(const LessonStep& step, const Record& board, int column) {
    const Position& position = board.position();
    const Grid next = Grid::of(board).after(column);
    const bool loses_at_once = !board.after(column).is_over() && !next.winning_columns(next.mover()).empty();
    const auto reaches = [&](Score score) {
      return solver_.column_reaches(position, column, score, unlimited_).value();
    };
    if (step.claim == "safe") return !loses_at_once;
    if (step.claim == "unsafe") return loses_at_once;
    if (step.claim == "holds") return reaches(Score(0));
    if (step.claim == "wins") return reaches(Score(1));
    if (step.claim == "best") return reaches(solver_.solve(position));
    if (step.claim == "fastest") return step.line.winner() && reaches(Score::win_now(step.line.size() - 1));
    if (step.claim == "follows") return column == board.last_column() && reaches(Score(1));
    return step.claim == "any";
  }

  void check_own_move(const LessonStep& step, const Record& board) {
    const int scripted = step.line[board.size()];
    EXPECT_TRUE(step.accepts(board, scripted));
    if (step.claim == "fastest") {
      EXPECT_EQ(solver_.solve(board.position()), Score::win_now(step.line.size() - 1));
    }
    for (int column = 0; column < column_count; ++column) {
      if (!board.can_play(column) || (step.is_guided && !step.accepts(board, column))) continue;
      EXPECT_EQ(step.accepts(board, column), fits_claim(step, board, column)) << "column " << column + 1;
    }
  }

  void check_reply(const LessonStep& step, const Record& board) {
    if (step.claim == "any" || step.claim == "follows") return;
    const Position& position = board.position();
    EXPECT_EQ(solver_.solve_column(position, step.line[board.size()], unlimited_), solver_.solve(position));
  }

  void check_theme(const LessonStep& step) {
    const Position first = step.line.prefix(step.start.size() + 1).position();
    if (step.theme == "follow-up") {
      const auto strategy = find_follow_up(first, (-solver_.solve(first)).outcome());
      EXPECT_TRUE(strategy && strategy->pairs.empty());
    } else if (step.theme == "zugzwang") {
      const Position last = step.line.prefix(step.line.size() - 2).position();
      EXPECT_TRUE(step.line.winner() && (last.blocking_moves() | safe_moves(last)) == 0);
    } else if (step.theme != "-") {
      const auto explanation = Guide(step.start).advance(solver_, unlimited_).value().explanation;
      ASSERT_TRUE(explanation);
      EXPECT_EQ(name_of(move_theme_names, explanation->theme), step.theme);
      EXPECT_TRUE(step.marks == 0 || (explanation->cells & ~step.marks) == 0);
    }
  }

  // Each marked cell is a threat at some point of the line, or of the line that a wrong move allows.
  void check_marks(const LessonStep& step) {
    Bitboard threats = 0;
    for (int count = step.start.size(); count <= step.line.size(); ++count) {
      const Position position = step.line.prefix(count).position();
      threats |= position.mover_threats() | position.opponent_threats();
    }
    const auto danger = Guide(step.start).advance(solver_, unlimited_).value().explanation;
    EXPECT_EQ(step.marks & ~(threats | (danger ? danger->cells : 0)), 0U);
  }

  Solver solver_ = shipped_solver();
  Budget unlimited_;
};

TEST_F(Lessons, EachShowsAnIdeaAndThenSetsThreeToFiveExercises) {
  std::set<std::string> names;
  for (const Lesson& lesson : lessons()) {
    names.insert(lesson.name);
    const auto exercises = std::ranges::count(lesson.steps, false, &LessonStep::is_guided);
    EXPECT_TRUE(exercises >= 3 && exercises <= 5) << lesson.name;
    EXPECT_TRUE(lesson.steps.at(0).is_guided) << lesson.name;
    EXPECT_TRUE(std::ranges::is_partitioned(lesson.steps, &LessonStep::is_guided)) << lesson.name;
  }
  EXPECT_EQ(names.size(), 12U);
}

TEST_F(Lessons, TakeExactlyTheMovesThatTheirClaimsProve) {
  for (const Lesson& lesson : lessons()) {
    for (const LessonStep& step : lesson.steps) {
      EXPECT_TRUE(step.answers.count() == 1 || step.line.size() == step.start.size() + 1);
      for (int count = step.start.size(); count < step.line.size(); ++count) {
        const Record board = step.line.prefix(count);
        SCOPED_TRACE(lesson.name + " at " + to_text(board));
        (count - step.start.size()) % 2 == 0 ? check_own_move(step, board) : check_reply(step, board);
      }
    }
  }
}

TEST_F(Lessons, NameTheThemesAndMarkTheThreatsThatAreThere) {
  for (const Lesson& lesson : lessons()) {
    for (const LessonStep& step : lesson.steps) {
      SCOPED_TRACE(lesson.name + " at " + to_text(step.start));
      check_theme(step);
      if (step.marks != 0) check_marks(step);
    }
  }
}

TEST_F(Lessons, TellTheTruthOfTheFirstMove) {
  const ColumnScores scores = solver_.analyze(Position(), Precision::weak);
  const ColumnScores told = {Score(-1), Score(-1), Score(0), Score(1), Score(0), Score(-1), Score(-1)};
  EXPECT_EQ(scores, told);
}

TEST_F(Lessons, PassOverALineThatCannotBeRead) {
  const auto course = parse_lessons("ask - 4 4 - any - a b\nlesson one\nask 448 4 4 - any - a b\nask 4\n");
  ASSERT_EQ(course.size(), 1U);
  EXPECT_TRUE(course[0].steps.empty());
}

}  // namespace
}  // namespace connect4

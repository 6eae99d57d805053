#include <connect4/coach/best_line.h>
#include <connect4/coach/computer_move.h>
#include <connect4/coach/guide.h>
#include <connect4/coach/key_moment.h>
#include <connect4/coach/review.h>
#include <connect4/game/cell_names.h>
#include <connect4/shipped/shipped.h>

#include <set>

#include "engine/claims.h"
#include "engine/support/games.h"

namespace connect4 {
namespace {

using enum MoveTheme;
using enum MoveRole;
using Names = std::vector<std::string>;

std::optional<MoveTheme> plain_oversight(const Grid& grid, int column) {
  if (!grid.winning_columns(grid.mover()).empty())
    return grid.wins_at(grid.mover(), column) ? std::nullopt : std::optional(missed_win);
  const std::vector<int> fours = grid.winning_columns(grid.opponent());
  if (fours.size() == 1 && fours[0] != column) return missed_block;
  if (grid.after(column).wins_at(grid.opponent(), column) && !plain_safe_columns(grid).empty())
    return played_under;
  return std::nullopt;
}

bool has_forced_win(const Grid& grid, int limit = cell_count) {
  return std::ranges::any_of(centre_out, [&](int column) { return plain_forces_win(grid, column, limit); });
}

// The last theme in the table that the move may be given, if the board shows that it must have one.
std::optional<MoveTheme> theme_owed(const Grid& grid, int column, const Judgement& judgement) {
  if (grid.wins_at(grid.mover(), column)) return std::nullopt;
  const Grid next = grid.after(column);
  if (!next.winning_columns(next.mover()).empty()) return std::nullopt;
  if (next.winning_columns(grid.mover()).size() > 1) return double_threat;
  const bool is_error = judgement.verdict != Verdict::best;
  if (is_error && (has_forced_win(grid, 1) || has_forced_win(next, 1))) return stacked_threat;
  if (plain_forces_win(grid, column)) return forcing_line;
  if (judgement.verdict == Verdict::mistake && (has_forced_win(grid) || has_forced_win(next)))
    return forcing_line;
  if (next.discs < cell_count && plain_safe_columns(next).empty()) return zugzwang;
  return std::nullopt;
}

class Explanations : public testing::Test {
 protected:
  // One move in `random_in` falls anywhere, so that every kind of oversight comes up.
  Record play(Strength first, Strength second, int random_in) {
    Record record;
    while (!record.is_over()) {
      const Strength mover = record.position().mover() == Side::first ? first : second;
      record.play(random_.below(random_in) == 0
                      ? random_.below(column_count)
                      : computer_move(solver_, record.position(), mover, random_.next()));
    }
    return record;
  }

  void check_role(const Record& record, const Explanation& explanation, const Judgement& judgement) {
    const int index = judgement.index;
    ASSERT_EQ(explanation.index, index);
    ASSERT_TRUE(explanation.line.starts_with(record.prefix(index)));
    const bool shows_another_move = explanation.role == missed || explanation.role == spoiled;
    EXPECT_EQ(explanation.line[index] != record[index], shows_another_move);
    if (shows_another_move) {
      EXPECT_GT(solver_.solve_column(record.prefix(index).position(), explanation.line[index], unlimited_),
                judgement.played);
    }
    if (explanation.role == spoiled) {
      EXPECT_EQ(explanation.cells,
                cell_at(record[index], Grid::of(record.prefix(index + 1)).height(record[index])));
      EXPECT_LE(explanation.made_at(), index);
    }
    // A missed block is named even where blocking would have lost as soon.
    if (explanation.role == allowed && explanation.theme != missed_block) {
      EXPECT_GT(judgement.best, judgement.played);
    }
    if (explanation.role == made && !explanation.is_forced() && explanation.theme != zugzwang) {
      EXPECT_EQ(explanation.made_at(), index + 1);
    }
  }

  void check_explanation(const Explanation& explanation) {
    check_pattern(explanation);
    check_play(solver_, explanation);
    kinds_.insert({explanation.theme, explanation.role});
  }

  void check_move(const Record& record, const ReviewedMove& move) {
    const int index = move.judgement.index;
    SCOPED_TRACE("move " + to_text(record.prefix(index + 1)));
    const Grid grid = Grid::of(record.prefix(index));
    const auto theme = move.explanation ? std::optional(move.explanation->theme) : std::nullopt;
    const auto oversight = plain_oversight(grid, record[index]);
    EXPECT_EQ(theme <= played_under ? theme : std::nullopt, oversight);
    if (const auto owed = oversight ? oversight : theme_owed(grid, record[index], move.judgement)) {
      EXPECT_TRUE(theme && theme <= owed);
    }
    EXPECT_EQ(move.best_columns[record[index]], move.judgement.verdict == Verdict::best);
    if (move.explanation) {
      check_explanation(*move.explanation);
      check_role(record, *move.explanation, move.judgement);
    }
    if (move.follow_up) {
      EXPECT_EQ(move.follow_up->outcome, move.judgement.played.outcome());
      check_follow_up(record.prefix(index + 1), *move.follow_up);
      pair_counts_.insert(move.follow_up->pairs.size());
    }
  }

  void check_hint(const Record& record) {
    SCOPED_TRACE("hint at " + to_text(record));
    const auto [explanation, where, hint, follow_up] = Guide(record).advance(solver_, unlimited_).value();
    EXPECT_EQ(hint, find_hint(solver_, record.position(), unlimited_));
    if (follow_up) check_follow_up(record.after(hint.column).prefix(follow_up->disc_count), *follow_up);
    const bool is_on_discs = where != 0 && (where & ~record.position().occupied()) == 0;
    EXPECT_TRUE(is_on_discs || (where & column_cells(hint.column)) != 0);
    if (!explanation) return;
    check_explanation(*explanation);
    EXPECT_EQ(explanation->index, record.size());
    EXPECT_TRUE(explanation->line.starts_with(record));
    EXPECT_EQ(explanation->line[record.size()] != hint.column, explanation->role == allowed);
    if (explanation->role == kept) {
      EXPECT_LE(explanation->made_at(), record.size());
    }
    if (explanation->role == allowed && explanation->theme > played_under) {
      EXPECT_FALSE(has_forced_win(Grid::of(record.after(hint.column))));
    }
  }

  void check_ending(const Record& record) {
    const auto ending = ending_of(record);
    ASSERT_EQ(ending.has_value(), record.winner().has_value());
    if (!ending) return;
    check_pattern(*ending);
    const int last = record.size() - 2;
    const auto oversight = plain_oversight(Grid::of(record.prefix(last)), record[last]);
    EXPECT_TRUE(oversight ? ending->theme == oversight : ending->line == record);
  }

  static void check_key_moments(const std::vector<ReviewedMove>& moves) {
    const KeyMoments keys = key_moments(moves);
    for (const ReviewedMove& move : moves) {
      const auto key = keys[move.judgement.index % 2];
      if (key == move.judgement.index) {
        EXPECT_NE(move.judgement.verdict, Verdict::best);
      }
      if (move.judgement.verdict != Verdict::mistake) continue;
      ASSERT_TRUE(key && *key % 2 == move.judgement.index % 2);
      if (move.explanation) {
        EXPECT_TRUE(moves[*key].explanation);
      }
    }
  }

  void check_games(int game_count) {
    for (int round = 0; round < game_count && !HasFailure(); ++round) {
      const Record record = play(round % 4 == 0 ? Level::easy : Level::medium,
                                 round % 4 == 1 ? Level::easy : Level::medium, round % 3 == 0 ? 4 : 12);
      SCOPED_TRACE(to_text(record));
      const std::vector<ReviewedMove> moves = review_game(solver_, record);
      for (const ReviewedMove& move : moves) {
        check_move(record, move);
        check_hint(record.prefix(move.judgement.index));
      }
      check_ending(record);
      check_key_moments(moves);
    }
  }

  ReviewedMove last_move_of(std::string_view moves) {
    const Record record = game(moves);
    const ReviewedMove move = MoveReview(record, record.size() - 1).advance(solver_, unlimited_).value();
    check_move(record, move);
    return move;
  }

  void expect_last_move(std::string_view moves, MoveTheme theme, MoveRole role, const Names& cells) {
    const auto explanation = last_move_of(moves).explanation;
    ASSERT_TRUE(explanation) << moves;
    EXPECT_EQ(explanation->theme, theme) << moves;
    EXPECT_EQ(explanation->role, role) << moves;
    EXPECT_EQ(cell_names(explanation->cells), cells) << moves;
  }

  Solver solver_ = shipped_solver();
  Budget unlimited_;
  Random random_{1};
  std::set<std::pair<MoveTheme, MoveRole>> kinds_;
  std::set<std::size_t> pair_counts_;
};

TEST_F(Explanations, AreTrueThroughoutSeededGames) {
  check_games(40);
  std::set<MoveTheme> themes;
  for (const auto& [theme, role] : kinds_) themes.insert(theme);
  EXPECT_EQ(themes.size(), move_theme_names.size());
  EXPECT_TRUE(pair_counts_.contains(0) && pair_counts_.contains(1));
}

// It takes minutes. docs/coach.md says how to run it.
TEST_F(Explanations, DISABLED_AreTrueThroughoutThousandsOfGames) {
  check_games(3000);
  for (const MoveTheme theme : {odd_threat, even_threat}) {
    for (const MoveRole role : {made, kept, allowed, missed, spoiled})
      EXPECT_TRUE(kinds_.contains({theme, role}));
  }
}

TEST_F(Explanations, NameWhatAMoveDid) {
  expect_last_move("1212127", missed_win, missed, {"a4"});
  expect_last_move("414147", missed_block, allowed, {"d4"});
  expect_last_move("42433425", played_under, allowed, {"e2"});
  expect_last_move("4434", double_threat, allowed, {"b1", "f1"});
  expect_last_move("44345", double_threat, made, {"b1", "f1"});
  expect_last_move("44344", double_threat, missed, {"b1", "f1"});
  expect_last_move("433743334445", stacked_threat, allowed, {"f1", "f2"});
}

TEST_F(Explanations, TellABlunderFromAMissedChance) {
  const auto mark = [this](const char* moves) {
    const ReviewedMove move = last_move_of(moves);
    return mark_of(move.judgement.verdict, move.explanation);
  };
  for (const char* moves : {"1212127", "414147", "42433425", "4434"})
    EXPECT_EQ(mark(moves), Mark::blunder) << moves;
  for (const char* moves : {"44344", "44345", "644454553"}) EXPECT_NE(mark(moves), Mark::blunder) << moves;
}

TEST_F(Explanations, InventNoReasonForAnOpeningMistake) {
  const ReviewedMove move = last_move_of("1");
  EXPECT_EQ(move.judgement.verdict, Verdict::mistake);
  EXPECT_FALSE(move.explanation);
}

TEST_F(Explanations, TellALongWinByItsThreatAndItsFollowUp) {
  const Record record = game("64544526565422145564661211112277");
  expect_last_move(to_text(record.prefix(8)), even_threat, made, {"c2"});
  expect_last_move(to_text(record.prefix(30)), zugzwang, made, {"c2", "g2"});
  EXPECT_EQ(last_move_of(to_text(record.prefix(24))).follow_up, (FollowUp{24, Outcome::win}));
  EXPECT_EQ(last_move_of(to_text(record.prefix(8))).follow_up,
            (FollowUp{8, Outcome::win, {cell_at(1, 1) | cell_at(3, 3)}}));
  EXPECT_EQ(ending_of(record), (Explanation{even_threat, made, 7, record, cell_at(6, 1)}));
}

TEST_F(Explanations, AHintWarnsOfTheOpenThree) {
  const GuidedHint guided = Guide(game("443")).advance(solver_, unlimited_).value();
  ASSERT_TRUE(guided.explanation);
  EXPECT_EQ(guided.explanation->theme, double_threat);
  EXPECT_EQ(guided.explanation->role, allowed);
  EXPECT_EQ(cell_names(guided.where), (Names{"c1", "d1"}));
  EXPECT_EQ(column_text(guided.hint.column), "5");
}

TEST_F(Explanations, AReviewOpensAtTheErrorThatCouldBeSeen) {
  const Record record = game("4141474");
  EXPECT_EQ(key_moments(review_game(solver_, record)), (KeyMoments{std::nullopt, 5}));
  EXPECT_EQ(key_moments(review_game(solver_, record, 6)), KeyMoments{});
}

TEST_F(Explanations, MostCasualLossesOpenOnATheme) {
  constexpr int loss_count = 60;
  int named = 0;
  for (int losses = 0; losses < loss_count;) {
    const Side side = side_to_move(losses);
    const Record record =
        side == Side::first ? play(Level::easy, Level::medium, 50) : play(Level::medium, Level::easy, 50);
    if (record.winner() != other(side)) continue;
    const std::vector<ReviewedMove> moves = review_game(solver_, record);
    const auto key = key_moments(moves)[losses++ % 2];
    if (key && moves[*key].explanation) ++named;
  }
  EXPECT_GE(named, loss_count * 9 / 10);
}

TEST_F(Explanations, ABestLineKeepsTheScoreAndEndsInNoOversight) {
  for (int round = 0; round < 20; ++round) {
    const Record start = easy_opening(random_, 14 + round / 2);
    Record line = start;
    ASSERT_TRUE(play_best_line(solver_, line, unlimited_) && line.is_over() && line.starts_with(start));
    const Score score = solver_.solve(line.position());
    for (int count = line.size() - 1; count >= start.size(); --count) {
      EXPECT_EQ(solver_.solve(line.prefix(count).position()),
                (line.size() - count) % 2 == 0 ? score : -score);
      EXPECT_FALSE(plain_oversight(Grid::of(line.prefix(count)), line[count]));
    }
    if (const auto strategy = first_follow_up(line, start.size()))
      check_follow_up(line.prefix(strategy->disc_count), *strategy);
  }
}

TEST(Threats, AreTheGridsEachWithItsFour) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const Record record = easy_opening(random, 8 + round % 20);
    const Grid grid = Grid::of(record);
    for (const auto& [side, player] : {std::pair(Side::first, 1), {Side::second, 2}}) {
      const std::vector<Threat> threats = threats_of(record.position(), side);
      const auto is_three = [&](const Grid::Line& line) {
        return grid.count(line, player) == 3 && grid.count(line, 0) == 1;
      };
      EXPECT_EQ(std::ssize(threats), std::ranges::count_if(Grid::lines(), is_three));
      for (const Threat& threat : threats) {
        check_threat(grid, threat);
        EXPECT_EQ(threat.is_on_own_row(), (row_of(threat.cell) + 1) % 2 == player % 2);
      }
    }
  }
}

}  // namespace
}  // namespace connect4

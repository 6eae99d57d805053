#include <gtest/gtest.h>

#include "web/rig.h"

namespace connect4 {
namespace {

void judge_all(Rig& rig, const std::function<Verdict(int index)>& verdict_of) {
  for (int index = rig.request().record.size() - 1; index >= 0; --index)
    rig.answer(
        {.status = Status::part, .judgement = Judgement{index, verdict_of(index), Score(index), Score(9)}});
}

TEST(Review, OpensAtTheLastMistakeAndTriesAgainWithoutCountingTwice) {
  Rig rig(against("medium"));
  rig.play_both("12121272");
  rig.act(Go{review_place(rig.game())});
  judge_all(rig, [](int index) {
    return index == 1 || index == 6 ? Verdict::mistake : index == 2 ? Verdict::slower : Verdict::best;
  });
  const auto& review = rig.screen<ReviewScreen>();
  EXPECT_EQ(rig.shown(), "1212127");
  EXPECT_EQ(review.accuracy_percent(Side::first), 63);
  EXPECT_EQ(review.accuracy_percent(Side::second), 75);
  EXPECT_EQ(review.standing(0), Score(9));
  EXPECT_EQ(review.standing(4), Score(-3));
  rig.act(TryAgain{});
  EXPECT_EQ(rig.shown(), "121212");
  rig.drop("1");
  EXPECT_EQ(rig.tally("medium"), (std::array{0, 0, 1, 0}));
  EXPECT_EQ(rig.library().game_count(), 2);
}

TEST(Review, JudgesOnlyTheMovesThatWerePlayed) {
  Rig rig("pos=226744515337&opponent=human");
  rig.drop("1212121");
  rig.act(Go{review_place(rig.game())});
  const int own_count = rig.request().record.size() - 12;
  judge_all(rig, [](int /*index*/) { return Verdict::mistake; });
  const auto& review = rig.screen<ReviewScreen>();
  EXPECT_EQ(review.count(Side::first, Verdict::mistake) + review.count(Side::second, Verdict::mistake),
            own_count);
}

}  // namespace
}  // namespace connect4

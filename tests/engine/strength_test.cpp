#include <connect4/game/level.h>
#include <gtest/gtest.h>

namespace connect4 {
namespace {

TEST(Strength, ReadsWhatItWrites) {
  for (const std::string_view text : {"basic", "easy", "medium", "hard", "perfect", "100", "937", "2000"}) {
    EXPECT_EQ(to_text(parse_strength(text).value()), text);
  }
}

TEST(Strength, IsReadAsPeopleTypeIt) {
  EXPECT_EQ(parse_strength(" Medium\n"), Level::medium);
  EXPECT_EQ(parse_strength("900 "), Strength::rated(900));
}

TEST(Strength, RefusesAnythingElse) {
  for (const char* text : {"", "99", "2001", "-900", "900.5", "9 00", "med", "auto", "99999999999999"}) {
    EXPECT_FALSE(parse_strength(text)) << text;
  }
}

TEST(Strength, IsOrderedByRating) {
  EXPECT_EQ(rating_of(Level::medium), 1500);
  EXPECT_NE(Strength::rated(1500), Level::medium);
  EXPECT_LT(Strength::rated(1499), Level::medium);
  EXPECT_GT(Strength::rated(1501), Level::medium);
}

}  // namespace
}  // namespace connect4

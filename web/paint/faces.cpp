#include <connect4/paint/faces.h>
#include <connect4/paint/strokes.h>

#include <algorithm>
#include <array>
#include <string_view>

namespace connect4 {
namespace {

// Each part is the path of some strokes. The patches are pale, and the eyes and the lines dark.
struct Drawing {
  Colour colour;
  Strokes head;
  std::string_view ears, patches, eyes, lines;
};

constexpr Strokes round_head{"12,13 12,13", 8.6F};
constexpr Strokes wide_head{"10,13 14,13 14,14 10,14", 6.6F};
constexpr Strokes square_head{"10,11 14,11 14,15 10,15 10,11", 6.6F};
constexpr std::string_view two_eyes = "9,12 9,12;15,12 15,12";

// In the order of Face.
constexpr std::array<Drawing, 11> drawings = {{
    {0xffd84a, round_head, "12,5 11,2;12,5 14,3", "", two_eyes, "10,15 12,14 14,15 12,17 10,15"},
    {0xe0a868, round_head, "5,6 2,11 2,15;19,6 22,11 22,15", "12,17 12,17", two_eyes,
     "11,15 13,15 12,16 12,17;11,17,1,0,150;13,17,1,30,180"},
    {0xf08a6c, square_head, "7,4 8,4;16,4 17,4", "", two_eyes, "9,17 15,17;7,9 10,9;14,9 17,9"},
    {0xc9b2f7, wide_head, "5,9 5,3 9,7;19,9 19,3 15,7", "", two_eyes,
     "11,15,1,0,160;13,15,1,20,180;4,14 7,15;5,18 7,17;20,14 17,15;19,18 17,17"},
    {0x74d67c, wide_head, "7,6,2,0,360;17,6,2,0,360", "7,6 7,6;17,6 17,6", "7,6 7,6;17,6 17,6",
     "12,10,7,35,145;11,11 11,11;13,11 13,11"},
    {0xff9440, round_head, "5,9 4,2 9,6;19,9 20,2 15,6", "7,16 11,19;17,16 13,19",
     "9,13 9,13;15,13 15,13;12,18 12,18", "7,10 10,11;17,10 14,11"},
    {0xb98a62, round_head, "5,5,1,0,360;19,5,1,0,360", "11,17 13,17", "9,11 9,11;15,11 15,11;12,15 12,15",
     "12,16,2,30,150"},
    {0x6fd0d6, round_head, "6,7 4,3;18,7 20,3", "8,11 8,12;16,11 16,12", "8,12 8,12;16,12 16,12",
     "8,12,3,0,360;16,12,3,0,360;11,16 12,18 13,16"},
    {0xaab6cc, round_head, "5,10 5,2 10,6;19,10 19,2 14,6", "12,16 12,19",
     "9,12 9,12;15,12 15,12;12,16 12,16", "7,9 11,11;17,9 13,11;10,19 14,19"},
    {0xf7b8e0, round_head, "6,6 5,2;12,5 12,2;18,6 19,2", "", "12,9 12,9",
     "8,12,2,20,160;16,12,2,20,160;12,15,3,50,130"},
    {0x9fd4ff, square_head, "12,5 12,2;2,12 2,14;22,12 22,14", "8,12 16,12", two_eyes, "12,14,4,50,130"},
}};

static_assert(drawings.size() == static_cast<std::size_t>(Face::robot) + 1);

const Drawing& drawing_of(Face face) { return drawings[static_cast<std::size_t>(face)]; }

}  // namespace

FacePicture::FacePicture(Face face, int size)
    : colour_(drawing_of(face).colour),
      head_(coverage_of(drawing_of(face).head, size)),
      ears_(coverage_of({drawing_of(face).ears, 1.7F}, size)),
      patches_(coverage_of({drawing_of(face).patches, 2.4F}, size)),
      eyes_(coverage_of({drawing_of(face).eyes, 1.2F}, size)),
      lines_(coverage_of({drawing_of(face).lines, 0.48F}, size)) {}

Colour FacePicture::pixel(int index, float y) const {
  constexpr Colour ink = 0x1a1f33;
  const float head = head_[index];
  const float dark = std::max(eyes_[index], lines_[index]);
  const float opacity = std::max(std::max(head, ears_[index]), dark);
  if (opacity == 0) return colour_.faded(0);
  const Colour skin = colour_.mixed(ink, 0.16F).mixed(colour_.mixed(white, 0.12F * (1 - y)), head);
  return skin.mixed(white, 0.85F * patches_[index]).mixed(ink, dark).faded(opacity);
}

}  // namespace connect4

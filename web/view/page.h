// The frame of a screen that has no board, and the turning of its pages.
#pragma once

#include <connect4/view/controls.h>

#include <algorithm>

namespace connect4 {

// Sets the metrics and adds the header. Returns the room that is left, which is no wider than `most_width`.
Rect begin_page(Composer& out, Message title, float most_width);

// The items of a list that are on show.
struct Page {
  int first = 0;
  int size = 1;
  int total = 0;

  // The page of this size that holds item `listed`.
  static Page holding(int listed, int size, int total);
  int end() const { return std::min(first + size, total); }
};

// High enough for any notice, so that no row moves when one comes.
float pager_height(const Metrics& metrics);
// What has just happened or where the page stands, between the buttons that turn it, if there are more.
void add_pager(Composer& out, Rect rect, const Page& page);

}  // namespace connect4

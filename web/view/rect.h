// Rectangles in CSS pixels, and the cuts that layouts are made of.
#pragma once

namespace connect4 {

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  float centre_x() const { return x + (w / 2); }
  float centre_y() const { return y + (h / 2); }
  bool holds_centre_of(const Rect& other) const {
    return other.centre_x() > x && other.centre_x() < right() && other.centre_y() > y &&
           other.centre_y() < bottom();
  }

  Rect inset(float dx, float dy) const { return {x + dx, y + dy, w - (2 * dx), h - (2 * dy)}; }
  Rect inset(float by) const { return inset(by, by); }
  Rect moved(float dx, float dy) const { return {x + dx, y + dy, w, h}; }
  Rect scaled(float by) const { return {x * by, y * by, w * by, h * by}; }
  Rect centred(float width, float height) const { return inset((w - width) / 2, (h - height) / 2); }
  Rect square(float side) const { return centred(side, side); }
  Rect down_to(const Rect& lower) const { return {x, y, w, lower.bottom() - y}; }

  // One of `count` equal parts.
  Rect column(int index, int count, float gap = 0) const {
    const float pitch = (w + gap) / static_cast<float>(count);
    return {x + (pitch * static_cast<float>(index)), y, pitch - gap, h};
  }
  Rect row(int index, int count, float gap = 0) const {
    const float pitch = (h + gap) / static_cast<float>(count);
    return {x, y + (pitch * static_cast<float>(index)), w, pitch - gap};
  }

  // Each returns a strip and keeps the rest.
  Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace connect4

// Vectors as plain JavaScript arrays. Embind's own wrapper for a vector has to be deleted by hand.
#pragma once

#include <emscripten/bind.h>

#include <vector>

namespace connect4 {

// A type of its own for each kind of item, so that `register_type` can give it a name in TypeScript.
template <typename Item>
struct List : emscripten::val {
  explicit List(const emscripten::val& array) : emscripten::val(array) {}
  explicit List(const std::vector<Item>& items) : emscripten::val(array()) {
    for (const Item& item : items) call<void>("push", val(item));
  }

  std::vector<Item> items() const { return emscripten::vecFromJSArray<Item>(*this); }
};

// A field of a value object that only ever goes to JavaScript.
template <auto member>
struct ListField;

template <typename Owner, typename Item, std::vector<Item> Owner::* member>
struct ListField<member> {
  static List<Item> get(const Owner& owner) { return List<Item>(owner.*member); }
  static void set(Owner& /*owner*/, List<Item> /*list*/) {}
};

template <auto member, typename Owner>
void add_list(emscripten::value_object<Owner>& object, const char* name) {
  object.field(name, &ListField<member>::get, &ListField<member>::set);
}

}  // namespace connect4

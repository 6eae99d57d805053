#include <connect4/app/embed_dialog.h>
#include <connect4/store/fields.h>

namespace connect4 {
namespace {

struct TagAttribute {
  std::string name;
  std::string value;
};

// The attributes of an element that opens at this place.
std::vector<TagAttribute> attributes_of(const Place& place) {
  std::vector<TagAttribute> attributes;
  const std::string query = to_query(place);
  for (const auto& [name, value] : split_fields(query, "&")) {
    if (value.empty() || name == "listed" || value == welcome_mode) continue;
    attributes.push_back({std::string(is_position_name(name) ? "position" : name), std::string(value)});
  }
  // A link goes straight to its game, but an element starts with the welcome dialog unless it is told not to.
  if (place.mode == play_mode) attributes.push_back({"welcome", "off"});
  return attributes;
}

std::string quoted_value(std::string_view value) {
  std::string text = "\"";
  for (const char symbol : value)
    text += symbol == '&' ? "&amp;" : symbol == '"' ? "&quot;" : std::string(1, symbol);
  return text + "\"";
}

Place diagram_place(const App& app, const Screen& screen) {
  const Place* item = screen.shared_item();
  const Record board = item != nullptr ? item->setup.position.prefix(item->move.value_or(cell_count))
                                       : screen.reported_board(app);
  return {.mode = std::string(diagram_mode), .setup = {board}};
}

std::string site_folder(const App& app) { return app.page_url.substr(0, app.page_url.rfind('/') + 1); }

}  // namespace

Place embedded_place(const App& app, const Screen& screen) {
  Place place = screen.shared_item() != nullptr ? *screen.shared_item() : screen.place(app);
  return place.invitation.empty() ? place : diagram_place(app, screen);
}

EmbedDialog::EmbedDialog(App& app, const Screen& screen)
    : screen_(embedded_place(app, screen)), diagram_(diagram_place(app, screen)) {}

bool EmbedDialog::update(App& app, const Action& action) {
  if (const auto* choice = action.as<EmbedAsDiagram>()) {
    is_diagram_ = choice->on;
  } else if (const auto* copy = action.as<CopySnippet>()) {
    app.effects.copy = copy->text;
  } else if (const auto* ended = action.as<ExportEnded>()) {
    app.notice = ended->has_worked ? Message::embed_copied : Message::embed_not_copied;
  } else {
    return false;
  }
  return true;
}

std::string embed_snippet(const App& app, const Place& place, std::string_view link_words) {
  std::string tag = "<connect-four";
  for (const auto& [name, value] : attributes_of(place))
    tag.append(" ").append(name).append("=").append(quoted_value(value));
  if (app.page_url.empty())
    return R"(<script src="connect-four.standalone.js"></script>)" + tag + "></connect-four>";

  return R"(<script type="module" src=)" + quoted_value(site_folder(app) + "connect-four.js") + "></script>" +
         tag + "><a href=" + quoted_value(app.link_to(place)) + ">" + std::string(link_words) +
         "</a></connect-four>";
}

std::string embed_page_url(const App& app, const Place& place) {
  if (app.page_url.empty()) return "";
  FieldWriter query("", '&');
  for (const auto& [name, value] : attributes_of(place)) query.text(name, value);
  return site_folder(app) + "embed.html?" + query.str();
}

}  // namespace connect4

// The dialogs that belong to no one screen.
#pragma once

#include <connect4/app/screen.h>

#include <string>

namespace connect4 {

// For a dialog whose buttons all do what they would anywhere.
class PlainDialog : public Dialog {
 public:
  PlainDialog(App& /*app*/, const Screen& /*screen*/) {}

 protected:
  ~PlainDialog() = default;
};

struct MenuDialog final : PlainDialog {
  static constexpr std::string_view name = "menu";
  using PlainDialog::PlainDialog;
};

struct OptionsDialog final : PlainDialog {
  static constexpr std::string_view name = "options";
  using PlainDialog::PlainDialog;
};

struct OpenPositionDialog final : PlainDialog {
  static constexpr std::string_view name = "open-position";
  using PlainDialog::PlainDialog;
  bool update(App& app, const Action& action) override;

  std::string draft;
};

// Shows a link that could be neither shared nor copied.
struct ShareLinkDialog final : Dialog {
  static constexpr std::string_view name = "share-link";
  ShareLinkDialog(App& app, const Screen& screen);

  std::string link;
};

}  // namespace connect4

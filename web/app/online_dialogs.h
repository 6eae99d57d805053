// The dialogs of a game with a distant friend.
#pragma once

#include <connect4/app/dialogs.h>

#include <string>

namespace connect4 {

struct ResignDialog final : PlainDialog {
  static constexpr std::string_view name = "resign";
  using PlainDialog::PlainDialog;
};

// The invitation as a QR code.
class CodeDialog final : public Dialog {
 public:
  static constexpr std::string_view name = "qr-code";
  CodeDialog(App& app, const Screen& screen);
  bool update(App& app, const Action& action) override;

  const std::string& link() const { return link_; }
  // Row by row, "1" for dark. Empty until it has been made.
  const std::string& modules() const { return modules_; }

 private:
  std::string link_;
  std::string modules_;
};

// An action: the browser has made the code.
struct TakeCode {
  std::string modules;
};

}  // namespace connect4

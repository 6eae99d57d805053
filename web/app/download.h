// How far the download of something that loads when first needed has got.
#pragma once

#include <cstdint>

namespace connect4 {

enum class Download : std::uint8_t { unasked, asked, failed, done };

// For a screen that needs it, after every event. `effect` is the one that asks the browser for it.
inline void ask_once(Download& download, bool& effect) {
  if (download != Download::unasked) return;
  download = Download::asked;
  effect = true;
}

inline void retry_if_failed(Download& download) {
  if (download == Download::failed) download = Download::unasked;
}

}  // namespace connect4

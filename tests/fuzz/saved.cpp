// Whatever is read from storage is written back as a text that reads the same.
#include <connect4/app/saved.h>

#include "checks.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace connect4;
  const auto saved = parse_saved({data, size});
  if (!saved) {
    require_plain(saved.cause());
    return 0;
  }
  require(!is_newer_format({data, size}));
  const auto again = parse_saved(to_text(*saved));
  require(again && to_text(*again) == to_text(*saved));
  return 0;
}

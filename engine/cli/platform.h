// What a native process and one under Node do differently.
#pragma once

#include <connect4/service/service.h>

namespace connect4::cli {

bool is_terminal(int descriptor);

// From any thread or callback, without a word.
[[noreturn]] void exit_at_once(int status);

// The engine command: the worker's protocol on standard input and output, until every request has its
// answer. As in a browser, it searches on a thread where there are threads, and otherwise in slices.
void run_session(Service service);

}  // namespace connect4::cli

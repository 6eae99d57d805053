# shellcheck shell=bash
# Sourced by ./dev. Looks for what it cannot install, so that all of it is named before a long build.

lacking=""
skipped=""

# lack WHAT HOW
lack() { lacking+="Missing: $1. $2"$'\n'; }

# skip WHAT HOW, for what only some tests need. CI may leave out none.
skip() {
  if [[ ${CI-} ]]; then lack "$@"; else skipped+="Skipped, for lack of $1. $2"$'\n'; fi
}

stop_if_lacking() {
  [[ $lacking ]] || return 0
  printf %s "$lacking" >&2
  exit 1
}

# What need_emscripten and the others will call on.
# shellcheck disable=SC2154
check_installers() {
  has git || lack git "On Debian or Ubuntu: apt install git"
  if uses_own_emcc; then
    check_node
  elif [[ $conda ]]; then
    return
  else
    has xz || [[ $OSTYPE != linux* ]] || lack "xz, to unpack the emsdk" "On Debian or Ubuntu: apt install xz-utils"
    has python3 || lack "Python 3, to run the emsdk" "On Debian or Ubuntu: apt install python3"
  fi
  has_build_tools || python3 -c 'import ensurepip' 2>/dev/null ||
    lack "Python's venv, to install CMake, Ninja and fontTools" "On Debian or Ubuntu: apt install python3-venv"
}

# The first that has Zstandard, for the standalone scripts.
check_node() {
  local version oldest=22.15
  version=$(node --print process.versions.node 2>/dev/null) || version=0
  { has npm && is_at_least $oldest "$version"; } ||
    lack "Node $oldest or later, with npm" "Get it from nodejs.org."
}

# The solver needs these two, which GCC has from 12 on and Clang's library from 19.
check_compiler() {
  local probe='#include <atomic>
    typedef int V __attribute__((vector_size(16)));
    int f(int& n, V v) { return std::atomic_ref(n).load() + __builtin_shufflevector(v, v, 3, 2, 1, 0)[0]; }'
  "${CXX:-c++}" -std=c++20 -fsyntax-only -x c++ - <<<"$probe" 2>/dev/null ||
    lack "GCC 12, or Clang with libc++ 19, or later" "Install one (on Ubuntu 22.04, g++-12), and name it in CXX."
}

# Sanitizers abort where addresses are as random as Ubuntu's desktops make them.
without_random_addresses() {
  if setarch -R true 2>/dev/null; then setarch -R "$@"; else "$@"; fi
}

# find_sanitizer PRESET KINDS adds the preset to $sanitizers if a program that is built so runs here.
find_sanitizer() {
  mkdir -p build
  if { "${CXX:-c++}" -fsanitize="$2" -x c++ - -o build/probe <<<'int main() {}' &&
    without_random_addresses build/probe; } 2>/dev/null; then
    sanitizers+=" $1"
  else
    skip "a working -fsanitize=$2" "Install the compiler's runtime: libasan, libubsan and libtsan, or libclang-rt-dev."
  fi
}

find_sanitizers() {
  sanitizers=""
  find_sanitizer sanitize address,undefined
  find_sanitizer tsan thread
}

check_chromium() {
  node --import tsx --input-type=module --eval '
    import { chromium } from "@playwright/test";
    import { chromiumOptions } from "./tests/browser/support/browsers.ts";
    await chromium.launch(chromiumOptions).then(
      (browser) => browser.close(),
      (error) => { console.error(error.message); process.exit(1); },
    );' || lack "a Chromium that starts" "Install Chromium or Chrome (on Debian: apt install chromium), or name one in CHROMIUM."
}

# Its tests run if FIREFOX names it. Ubuntu has a `firefox` that only says how to install it.
find_firefox() {
  export FIREFOX=${FIREFOX:-$(type -P firefox-esr firefox | head -n 1)}
  if ! "$FIREFOX" --version &>/dev/null; then
    FIREFOX=""
    skip Firefox "Install it (on Debian: apt install firefox-esr), or name it in FIREFOX."
  fi
}

# Its tests run if WEBKIT_DRIVER names it.
find_webkit() {
  export WEBKIT_DRIVER=${WEBKIT_DRIVER:-WebKitWebDriver}
  if ! { has "$WEBKIT_DRIVER" && has Xvfb; }; then
    WEBKIT_DRIVER=""
    skip "WebKit's driver and Xvfb" "On Debian or Ubuntu: apt install webkit2gtk-driver xvfb"
  fi
}

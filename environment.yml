# What ./dev installs from conda-forge. Binaryen and the linters get prefixes of their own, and are
# pinned in cmake/setup.sh.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=4.0.9
  - nodejs=26
  - cmake=4.4
  - ninja=1.13
  - fonttools=4.67
  - cli11=2.7.2

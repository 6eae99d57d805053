# Writes a file's bytes as a C++ function. Run by connect4_embed.
file(READ ${input} hex HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
file(WRITE ${output} "#include <span>
namespace connect4 {
std::span<const unsigned char> ${name}() {
  static const unsigned char bytes[] = \"${escaped}\";
  return {bytes, sizeof bytes - 1};
}
}
")

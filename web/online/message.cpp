#include <connect4/game/text.h>
#include <connect4/online/match.h>
#include <connect4/online/message.h>
#include <connect4/store/fields.h>

#include <algorithm>

namespace connect4 {
namespace {

constexpr std::string_view message_version = "1";
constexpr std::size_t key_length = 64;
// Enough for the longest log, with a key and a name.
constexpr std::size_t message_limit = offer_limit + 400;
constexpr std::size_t link_limit = 3 * message_limit;

bool is_key(std::string_view text) { return text.size() == key_length && consists_of(text, hex_digits); }

bool is_link_symbol(char symbol) {
  return is_digit(symbol) || is_letter(static_cast<char>(symbol | 0x20)) || contains(".-_", symbol);
}

// Controls, line breaks and the marks that set the direction of text, as UTF-8.
bool is_control(std::string_view character) {
  const auto within = [&](std::string_view first, std::string_view last) {
    return character >= first && character <= last;
  };
  return character < " " || within("\x7f", "\xc2\x9f") || within("\xe2\x80\xa8", "\xe2\x80\xae") ||
         within("\xe2\x81\xa6", "\xe2\x81\xa9");
}

}  // namespace

std::string clean_name(std::string_view typed) {
  std::string name;
  for (int count = 0; count < name_limit && !typed.empty();) {
    const std::string_view character = take_character(typed);
    if (is_control(character)) continue;
    name.append(character);
    ++count;
  }
  return name;
}

std::string to_message(const Claim& claim) {
  FieldWriter out(message_version);
  return out.text("guest", claim.guest).text("log", claim.log).text("name", to_hex(claim.name)).str();
}

std::optional<Claim> parse_message(std::string_view text) {
  if (text.size() > message_limit) return std::nullopt;
  const FieldReader in(text);
  const std::string_view guest = in.text("guest");
  if (in.fields().empty() || in.fields()[0].name != message_version || !(guest.empty() || is_key(guest)))
    return std::nullopt;
  return Claim{std::string(guest), std::string(in.text("log")), clean_name(from_hex(in.text("name")))};
}

std::string to_text(const Link& link) {
  const Invitation& invitation = link.invitation;
  std::string text(1, (link.is_taken ? "FS" : "fs")[invitation.host_side == Side::first ? 0 : 1]);
  text.append(to_hex(invitation.host_name)).append(".").append(invitation.secret);
  text.append(".").append(invitation.host_key);
  return link.parcel.empty() ? text : text.append(".").append(link.parcel);
}

std::optional<Link> parse_link(std::string_view text) {
  text = text.substr(0, std::ranges::find_if_not(text, is_link_symbol) - text.begin());
  text = text.substr(0, text.find_last_not_of(".-_") + 1);
  const std::vector<std::string_view> parts = split(text, ".");
  if (text.size() > link_limit || parts.size() < 3 || !contains("fsFS", parts[0][0]) || !is_key(parts[1]) ||
      !is_key(parts[2]))
    return std::nullopt;
  return Link{.invitation = {.secret = std::string(parts[1]),
                             .host_key = std::string(parts[2]),
                             .host_side = contains("fF", parts[0][0]) ? Side::first : Side::second,
                             .host_name = clean_name(from_hex(parts[0].substr(1)))},
              .is_taken = contains("FS", parts[0][0]),
              .parcel = parts.size() > 3 ? std::string(text.substr(parts[3].data() - text.data())) : ""};
}

}  // namespace connect4

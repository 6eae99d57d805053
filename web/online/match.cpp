#include <connect4/game/text.h>
#include <connect4/online/match.h>

#include <cassert>
#include <utility>

namespace connect4 {
namespace {

constexpr char lower_case_bit = 0x20;

Deed deed_of(char entry) { return static_cast<Deed>(entry | lower_case_bit); }

}  // namespace

char entry_for(int column) {
  assert(column >= 0 && column < column_count);
  return static_cast<char>('1' + column);
}

char entry_for(Party party, Deed deed) {
  return static_cast<char>(static_cast<int>(deed) - (party == Party::host ? lower_case_bit : 0));
}

Match::Match(Side host_side, std::string_view log) : Match(host_side) {
  for (const char entry : log) {
    if (!add(entry)) break;
  }
}

Party Match::author_of(char entry) const {
  if (is_digit(entry)) return round().mover();
  return is_letter(entry) ? Party::guest : Party::host;
}

bool Match::allows(char entry) const {
  const bool is_over = round().result.has_value();
  if (is_digit(entry)) return !is_over && round().record.can_play(entry - '1');
  const Party party = author_of(entry);
  switch (const Deed deed = deed_of(entry)) {
    case Deed::resign: return !is_over;
    case Deed::draw: return !is_over && (is_offered_to(party, deed) || may_offer(party, deed));
    case Deed::takeback: return !is_over && takeback_count(party) >= 0 && may_offer(party, deed);
    case Deed::grant: return is_offered_to(party, Deed::takeback);
    case Deed::decline: return offer_ && offer_->party != party;
    case Deed::rematch: return is_over && (is_offered_to(party, deed) || may_offer(party, deed));
  }
  return false;
}

bool Match::add(char entry) {
  if (!allows(entry)) return false;
  const Party party = author_of(entry);
  log_ += entry;
  ends_[static_cast<std::size_t>(party)] = log_.size();
  declined_.reset();
  if (is_digit(entry)) {
    play(party, entry - '1');
  } else {
    perform(party, deed_of(entry));
  }
  if (round().result && offer_ && offer_->deed != Deed::rematch) offer_.reset();
  return true;
}

bool Match::may_offer(Party party, Deed deed) const {
  return !offer_ && log_.size() < offer_limit && !contains(offered_, entry_for(party, deed));
}

bool Match::is_offered_to(Party party, Deed deed) const {
  return offer_ && offer_->party != party && offer_->deed == deed;
}

int Match::takeback_count(Party party) const {
  return round().record.size() - (round().mover() == party ? 2 : 1);
}

void Match::play(Party party, int column) {
  Round& now = rounds_.back();
  now.record.play(column);
  now.result = result_of(now.record);
  offered_.clear();
  // A move answers an offer. As over a real board, a draw may be offered before one's own move.
  if (offer_ && offer_->party != party) declined_ = offer_;
  if (declined_ || (offer_ && offer_->deed != Deed::draw)) offer_.reset();
}

// `allows` has passed it, so a draw or a rematch while an offer stands is the acceptance of that offer.
void Match::perform(Party party, Deed deed) {
  Round& now = rounds_.back();
  if (deed == Deed::resign) {
    now.result = now.side_of(party) == Side::first ? Result::second : Result::first;
  } else if (deed == Deed::decline) {
    declined_ = std::exchange(offer_, std::nullopt);
  } else if (deed == Deed::grant) {
    now.record = now.record.prefix(takeback_count(other(party)));
    offer_.reset();
    offered_.clear();
  } else if (!offer_) {
    offer_ = Offer{party, deed};
    offered_ += entry_for(party, deed);
  } else if (deed == Deed::draw) {
    now.result = Result::draw;
  } else {
    rounds_.push_back({other(now.host_side)});
    offer_.reset();
    offered_.clear();
  }
}

}  // namespace connect4

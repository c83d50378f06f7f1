// The one number of an animator that every update touches.
#pragma once

#include <cstdint>

#include "animgraph/detail/core/hardware.hpp"
#include "animgraph/detail/core/ticks.hpp"

namespace animgraph::detail {

// The ticks until the animator next needs attention, and work that calls have left pending:
//
//   | 63 62 | 61     | 60    | 59     | 58 .. 56 | 55 .. 0              |
//   | visit | settle | entry | number | zero     | ticks left, less one |
//
//   visit    the next update must look at the animator, whatever the time
//   settle   its conditions must be looked at
//   entry    a request has set its state; the sequence is yet to be started
//   number   its state has a `rate` or a `frame`, so the ticks do not count to the end of the frame
//
// An update subtracts its time from every countdown and visits only those that are then negative: the ones that ran
// out, and the ones with `visit` set. So pending work costs the other entities nothing. `visit` is two bits because
// the subtraction may borrow from the lower one. Adding the time back undoes any borrow.
class Countdown {
 public:
  constexpr Countdown() = default;

  // `ticks` is from 1 to kLongest.
  constexpr explicit Countdown(Ticks ticks, bool visit = false, bool settle = false, bool number = false)
      : bits_((ticks - 1) | (visit ? kVisit : 0) | (settle ? kSettle : 0) | (number ? kNumber : 0)) {}

  static constexpr Ticks kLongest = Ticks{1} << 55;

  // Between updates, or with the update's time added back -------------------------------------------------------

  constexpr Ticks ticks_left() const { return (bits_ & kTicksMask) + 1; }
  constexpr bool visit_pending() const { return (bits_ & kVisit) != 0; }
  constexpr bool settle_pending() const { return (bits_ & kSettle) != 0; }
  constexpr bool entry_pending() const { return (bits_ & kEntry) != 0; }
  constexpr bool follows_number() const { return (bits_ & kNumber) != 0; }
  constexpr bool only_settle_pending() const { return (bits_ & ~kTicksMask) == (kVisit | kSettle); }

  constexpr void RequestSettle() { bits_ |= kVisit | kSettle; }

  // These two have no branch, since no CPU could predict it.
  ANIMGRAPH_DETAIL_INLINE void RequestSettleIf(bool wanted) { bits_ |= MaskIf(wanted) & (kVisit | kSettle); }
  ANIMGRAPH_DETAIL_INLINE void RequestEntry(std::uint64_t mask_if_wanted) {
    bits_ |= mask_if_wanted & (kVisit | kEntry);
  }

  // Whether the library could have written it.
  constexpr bool well_formed() const {
    const std::uint64_t visit = bits_ & kVisit;
    return (bits_ & ~(kVisit | kSettle | kEntry | kNumber | kTicksMask)) == 0 &&
           (visit == kVisit || (visit == 0 && !entry_pending()));
  }

  // During an update ---------------------------------------------------------------------------------------------

  constexpr Countdown operator-(Ticks ticks) const { return FromBits(bits_ - ticks); }
  constexpr Countdown operator+(Ticks ticks) const { return FromBits(bits_ + ticks); }

  // Due if either is.
  constexpr Countdown operator|(Countdown other) const { return FromBits(bits_ | other.bits_); }

  // 1 if the animator needs a visit, else 0.
  constexpr std::uint64_t due() const { return bits_ >> 63; }

  // Of one that is due: 1 if it merely ran out, which sets all of its top byte, and 0 if `visit` is set.
  constexpr std::uint64_t ran_out() const { return ((bits_ >> 56) + 1) >> 8; }

  // It is due for its `number` and nothing else, and has not run out.
  constexpr bool only_follows_number() const { return bits_ >> 56 == (kVisit | kNumber) >> 56; }

  // Of one that merely ran out.
  constexpr Ticks ticks_past_end() const { return ~bits_; }

  friend constexpr bool operator==(Countdown, Countdown) = default;

 private:
  static constexpr std::uint64_t kVisit = std::uint64_t{3} << 62;
  static constexpr std::uint64_t kSettle = std::uint64_t{1} << 61;
  static constexpr std::uint64_t kEntry = std::uint64_t{1} << 60;
  static constexpr std::uint64_t kNumber = std::uint64_t{1} << 59;
  static constexpr std::uint64_t kTicksMask = (std::uint64_t{1} << 56) - 1;

  static constexpr Countdown FromBits(std::uint64_t bits) {
    Countdown countdown;
    countdown.bits_ = bits;
    return countdown;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace animgraph::detail

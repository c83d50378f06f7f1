// The values that `frame()` and `progress()` take in some states, as far as a message tells them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <set>
#include <string>

#include "animgraph/detail/analysis/moment.hpp"
#include "animgraph/detail/core/number.hpp"
#include "animgraph/detail/core/text.hpp"

namespace animgraph::detail {

class ReachedPlaces {
 public:
  void Add(const Moment& moment) {
    last_frame_ = (std::max)(last_frame_, moment.frame);
    AddProgress(moment.progress);
  }

  void Add(const ReachedPlaces& other) {
    last_frame_ = (std::max)(last_frame_, other.last_frame_);
    has_gap_ = has_gap_ || other.has_gap_;
    for (const float value : other.progress_) AddProgress(value);
  }

  // A clip that plays can show each of its frames, so none is missing in between.
  std::string DescribeFrames() const { return last_frame_ == 0 ? "0" : "0 to " + FormatFloat(last_frame_); }

  // Such as `0, 0.5 or 1`.
  std::string DescribeProgress() const {
    std::string text;
    for (const float value : progress_) {
      const bool last = value == *progress_.rbegin();
      text += Join({text.empty() ? "" : !last ? ", " : has_gap_ ? " and so on up to " : " or ", FormatFloat(value)});
    }
    return text;
  }

 private:
  static constexpr std::size_t kMostListed = 6;

  void AddProgress(float value) {
    progress_.insert(value);
    if (progress_.size() <= kMostListed) return;
    progress_.erase(std::prev(progress_.end(), 2));
    has_gap_ = true;
  }

  float last_frame_ = 0;
  std::set<float> progress_;  // the lowest, and the highest
  bool has_gap_ = false;      // some before the highest are left out
};

}  // namespace animgraph::detail

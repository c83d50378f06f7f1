#include "preview/tape.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "preview/widgets.hpp"

namespace animgraph::preview {

Tape::Moment Tape::Now(Duration dt) const {
  const Character::Actor& actor = character_.actor();
  return {actor,   actor == left_ ? nullptr : std::make_shared<const Character::Actor>(left_),
          offset_, character_.system().CurrentStateName(Character::kEntity),
          end_,    dt};
}

void Tape::ForgetIfStale() {
  if (std::exchange(generation_, character_.generation()) == generation_) return;
  moments_.clear();
  left_ = character_.actor();
  next_ = 0;
}

void Tape::GoTo(std::size_t index) {
  if (!in_past()) present_ = Now({});
  next_ = index;
  const Moment& moment = in_past() ? moments_[next_] : present_;
  character_.actor() = moment.actor;
  left_ = moment.untouched ? *moment.untouched : moment.actor;
  offset_ = moment.offset;
  character_.system().DiscardEvents();
}

// Sets again what was set at that moment, and keeps the result in its place.
void Tape::Replay(Moment& moment) {
  left_ = character_.actor();
  if (moment.untouched) character_.RepeatCalls(*moment.untouched, moment.actor);
  const Duration time = moment.time;
  moment = Now(moment.dt);
  moment.time = time;
}

void Tape::Play(Duration dt, const std::function<void(Duration)>& update) {
  ForgetIfStale();
  if (in_past()) {
    for (owed_ += dt; in_past() && owed_ > moments_[next_].dt / 2;) {
      owed_ -= moments_[next_].dt;
      update(moments_[next_++].dt);
      Replay(in_past() ? moments_[next_] : present_);
    }
    return;
  }
  moments_.push_back(Now(dt));
  end_ += dt;
  while (moments_.size() > 1 && moments_.front().time < end_ - kLength) moments_.pop_front();
  next_ = moments_.size();
  owed_ = {};
  update(dt);
  left_ = character_.actor();
}

void Tape::TakeOver() {
  if (!in_past()) return;
  end_ = moments_[next_].time;
  moments_.resize(next_);
}

float Tape::XOf(Duration time, const RectF& strip) const {
  return std::round(strip.x + strip.w * static_cast<float>(1 - (end_ - time) / kLength));
}

void Tape::PaintStates(const RectF& strip) const {
  for (auto first = moments_.begin(); first != moments_.end();) {
    const auto last =
        std::find_if(first, moments_.end(), [&](const Moment& moment) { return moment.state != first->state; });
    const float left = XOf(first->time, strip);
    const RectF bar{left, strip.y, std::max(XOf(last == moments_.end() ? end_ : last->time, strip) - left - 1, 1.0F),
                    strip.h};
    const auto hue = static_cast<float>(std::hash<std::string_view>{}(first->state) % 24) / 24;
    ui::Fill(bar, ImColor::HSV(hue, 0.36F, 0.38F));
    if (bar.w > ui::Ems(1.5F)) ui::Write(ui::Padded(bar, -ui::Dots(4)), ui::PlainColour(), first->state);
    first = last;
  }
}

bool Tape::Draw(float width) {
  ForgetIfStale();
  ImGui::InvisibleButton("tape", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
  ui::Hint(
      "The last ten seconds. Drag back, and Play repeats the same inputs, with your edits. Touch a control to go on "
      "from there.");
  const RectF whole = ui::LastItem();
  const RectF strip{whole.x, whole.y, std::max(whole.w - ui::Ems(3.6F), 1.0F), whole.h};
  const bool dragged = ImGui::IsItemActive();
  if (dragged) {
    const auto is_earlier = [&](const Moment& moment) { return XOf(moment.time, strip) < ui::Mouse().x; };
    GoTo(static_cast<std::size_t>(std::partition_point(moments_.begin(), moments_.end(), is_earlier) -
                                  moments_.begin()));
    owed_ = {};
  }
  ui::Fill(strip, kInk);
  PaintStates(strip);
  const Duration time = in_past() ? moments_[next_].time : end_;
  const float x = XOf(time, strip);
  ui::Fill({x, strip.y, strip.x + strip.w - x, strip.h}, ui::WithAlpha(kInk, 140));
  ui::Fill({x - ui::Dots(1), strip.y - ui::Dots(2), ui::Dots(3), strip.h + ui::Dots(4)},
           in_past() ? kWarningText : ui::PlainColour());
  const std::string when = in_past() ? tools::Concat("-", std::round((end_ - time).count() * 10) / 10, " s") : "now";
  ui::Write({strip.x + strip.w + ui::Ems(0.5F), strip.y, ui::Ems(3.1F), strip.h},
            in_past() ? kWarningText : ui::DimColour(), when);
  return dragged;
}

}  // namespace animgraph::preview

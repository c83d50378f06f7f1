// Validates the `data` of one bank's events and clips, and puts it into the manager's pool.
#pragma once

#include <algorithm>
#include <cfloat>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/bank_definition.hpp"
#include "animgraph/detail/compile/bank/data_pool.hpp"
#include "animgraph/detail/compile/validation.hpp"

namespace animgraph::detail {

class DataCompiler {
 public:
  DataCompiler(NamePool& names, DataPool& pool, Reporter& reporter) : names_(names), pool_(pool), reporter_(reporter) {}

  // The name to put in events, which leads to the data.
  std::string_view EventName(std::string_view name, const DataDefinition& data) {
    if (data.empty()) return names_.Keep(name);
    const auto [known, is_new] = compiled_.try_emplace(&data);
    if (is_new) known->second = pool_.Keep(name, Entries(data));
    return known->second;
  }

  std::string_view MotionName(double x, double y) { return pool_.Keep("motion", {{"x", x}, {"y", y}}); }

  EventData OfClip(const DataDefinition& data) { return pool_.DataOf(EventName({}, data)); }

 private:
  std::vector<EventData::Entry> Entries(const DataDefinition& data) const {
    std::vector<EventData::Entry> entries;
    NameTable keys;
    for (const DataEntryDefinition& entry : data) {
      if (Declare(entry.key, "key of 'data'", keys, names_, reporter_))
        entries.push_back({entry.key.value, ValueOf(entry)});
    }
    std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.key < b.key; });
    return entries;
  }

  EventData::Value ValueOf(const DataEntryDefinition& entry) const {
    if (const auto* flag = std::get_if<bool>(&entry.value)) return *flag;
    if (const auto* text = std::get_if<std::string>(&entry.value)) return std::string_view{*text};
    if (const auto* whole = std::get_if<int>(&entry.value)) return static_cast<double>(*whole);
    const double number = *std::get_if<double>(&entry.value);
    if (!IsWithin(number, DBL_MAX)) {
      reporter_.Error(DiagnosticCode::kBadValue, entry.key.at,
                      Join({Quote(entry.key.value), " must be a finite number"}));
    }
    return number;
  }

  NamePool& names_;
  DataPool& pool_;
  Reporter& reporter_;
  std::unordered_map<const DataDefinition*, std::string_view> compiled_;  // so that copies cost no more work
};

}  // namespace animgraph::detail

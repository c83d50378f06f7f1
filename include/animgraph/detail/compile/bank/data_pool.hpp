// Keeps the `data` of events and clips, each distinct one once, for the manager's whole life.
#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <variant>
#include <vector>

#include "animgraph/detail/core/name_table.hpp"
#include "animgraph/event_data.hpp"

namespace animgraph::detail {

// An Event has no room for data. So each name with data has its own copy of the name's text, and the address of that
// copy leads back to the data.
class DataPool {
 public:
  // The name to put in events. `entries` are sorted by key, and their texts are copied.
  std::string_view Keep(std::string_view name, std::vector<EventData::Entry> entries) {
    std::string identity;
    const auto keep_text = [&](std::string_view text) {
      const std::string_view kept = texts_.Keep(text);
      const void* address = kept.data();
      AppendBytes(identity, address);
      return kept;
    };
    keep_text(name);
    for (auto& [key, value] : entries) {
      key = keep_text(key);
      identity += static_cast<char>(value.index());
      if (auto* text = std::get_if<std::string_view>(&value)) *text = keep_text(*text);
      if (auto* number = std::get_if<double>(&value)) AppendBytes(identity, *number = WithoutNegativeZero(*number));
      if (auto* flag = std::get_if<bool>(&value)) AppendBytes(identity, *flag);
    }
    const auto [place, is_new] = by_identity_.try_emplace(std::move(identity));
    Record& record = place->second;
    if (is_new) {
      record = {std::string{name}, std::move(entries)};
      by_address_.emplace(record.name.data(), &record);
    }
    return record.name;
  }

  // Empty unless `name` is a view that Keep gave.
  EventData DataOf(std::string_view name) const {
    const auto found = by_address_.find(name.data());
    if (found == by_address_.end()) return {};
    return Access::Make<EventData>(std::span<const EventData::Entry>{found->second->entries});
  }

 private:
  struct Record {
    std::string name;
    std::vector<EventData::Entry> entries;
  };

  template <class T>
  static void AppendBytes(std::string& bytes, T value) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  }

  // On the bits, since -ffast-math takes both zeros for the same.
  static double WithoutNegativeZero(double number) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    return std::bit_cast<double>(bits << 1 == 0 ? std::uint64_t{0} : bits);
  }

  NamePool texts_;  // equal texts have one address, which stands for them in an identity
  std::unordered_map<std::string, Record> by_identity_;
  std::unordered_map<const char*, const Record*> by_address_;
};

}  // namespace animgraph::detail

// Writes a C++ header with a constant for each name in a manager's graphs and banks.
#pragma once

#include <array>
#include <cstdio>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animgraph/manager.hpp"

namespace animgraph::detail {

// Keywords, and the lower-case macros of common systems.
inline bool IsReservedWord(std::string_view word) {
  constexpr std::string_view kWords =
      " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
      " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
      " contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float for"
      " friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
      " protected public register reinterpret_cast requires return short signed sizeof static static_assert static_cast"
      " struct switch template this thread_local throw true try typedef typeid typename typeof union unsigned using"
      " virtual void volatile wchar_t while xor xor_eq"
      " cdecl emit errno far i386 interface linux near pascal signals slots small std stderr stdin stdout sun unix ";
  return kWords.find(Join({" ", word, " "})) != std::string_view::npos;
}

// Such as `game::names`.
inline bool IsNamespaceName(std::string_view name) {
  const std::size_t end = name.find("::");
  const std::string_view first = name.substr(0, end);
  return !first.empty() && !IsDigit(first.front()) && !IsReservedWord(first) &&
         std::all_of(first.begin(), first.end(), IsWordCharacter) &&
         (end == std::string_view::npos || IsNamespaceName(name.substr(end + 2)));
}

inline std::string Formatted(const char* format, unsigned long long number) {
  std::array<char, 24> text{};
  std::snprintf(text.data(), text.size(), format, number);
  return text.data();
}

// Runs of ASCII letters and digits; each other letter is a word of its own, by its code.
inline std::vector<std::string> WordsOf(std::string_view name) {
  std::vector<std::string> words;
  for (bool in_word = false; !name.empty();) {
    const Character next = FirstCharacter(name);
    const bool plain = IsWordCharacter(name.front()) && name.front() != '_';
    if (plain && !in_word) words.emplace_back();
    if (plain) words.back() += name.front();
    if (!IsAscii(name.front())) words.push_back(Formatted("u%04llx", next.code));
    in_word = plain;
    name.remove_prefix(next.bytes == 0 ? 1 : next.bytes);
  }
  return words;
}

// The `k` keeps it clear of keywords and macros.
inline std::string ConstantFor(std::string_view name) {
  std::string constant = "k";
  for (std::string word : WordsOf(name)) {
    if (word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
    constant += word;
  }
  return constant.size() > 1 ? constant : "kUnnamed";
}

inline std::string NamespaceFor(std::string_view id) {
  std::string name;
  for (const std::string& word : WordsOf(id)) name += Join({name.empty() ? "" : "_", word});
  const bool safe = !name.empty() && name[0] >= 'a' && name[0] <= 'z' && !IsReservedWord(name);
  return safe ? name : name.empty() ? "graph" : "graph_" + name;
}

// Names that would share an identifier all get their hash added. A count would let a reordered file swap two.
inline std::vector<std::string> DistinctIdentifiers(std::span<const std::string_view> names, auto identifier_for) {
  std::vector<std::string> identifiers;
  for (const std::string_view name : names) identifiers.push_back(identifier_for(name));
  for (bool clash = true; std::exchange(clash, false);) {
    std::map<std::string, int> uses;
    for (const std::string& identifier : identifiers) ++uses[identifier];
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (uses[identifiers[i]] == 1) continue;
      clash = true;
      const std::uint64_t salt = identifiers[i].size() > identifier_for(names[i]).size() ? i : 0;
      identifiers[i] += Formatted("_%06llx", Mix(KeyOf(names[i]) + salt) >> 40);
    }
  }
  return identifiers;
}

// In ASCII, so that it has the same bytes whatever the compiler takes the file's encoding to be.
inline std::string StringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\' && c != '?';
    literal += plain ? std::string(1, c) : Formatted("\\%03llo", static_cast<unsigned char>(c));
  }
  literal += '"';
  const bool has_zero = text.find('\0') != std::string_view::npos;
  return has_zero ? Join({"::std::string_view{", literal, ", ", std::to_string(text.size()), "}"}) : literal;
}

inline std::string NameConstants(std::string_view kind, std::span<const std::string_view> names) {
  if (names.empty()) return {};
  const std::vector<std::string> constants = DistinctIdentifiers(names, ConstantFor);
  std::string text = Join({"\nnamespace ", kind, " {\n"});
  for (std::size_t i = 0; i < names.size(); ++i)
    text += Join({"inline constexpr ::animgraph::HashedName ", constants[i], "{", StringLiteral(names[i]), "};\n"});
  return Join({text, "}  // namespace ", kind, "\n"});
}

inline std::string BankConstants(const Bank& bank) {
  const BankData& data = Access::DataOf(bank);
  NameTable events;
  NameTable boxes;
  NameTable curves;
  NameTable keys;
  std::set<const EventData::Entry*> seen;  // copies of a clip share their data, which may be large
  const auto add_keys = [&](const EventData& entries) {
    if (entries.empty() || !seen.insert(&*entries.begin()).second) return;
    for (const EventData::Entry& entry : entries) keys.Add(entry.key);
  };
  for (const std::string_view event : data.events.items()) {
    events.Add(event);
    add_keys(data.data_pool->DataOf(event));
  }
  for (const ClipExtras& extras : data.extras) {
    for (const ClipCurve& curve : extras.curves) curves.Add(curve.name);
    add_keys(extras.data);
  }
  for (const Box& box : data.boxes.items()) boxes.Add(box.name);
  return Join({NameConstants("clip", bank.clip_names()), NameConstants("event", events.names()),
               NameConstants("window", bank.window_names()), NameConstants("box", boxes.names()),
               NameConstants("curve", curves.names()), NameConstants("key", keys.names())});
}

// A namespace inside `value` for each string that lists its `values`.
inline std::string ValueConstants(const Graph& graph) {
  std::vector<std::string_view> names = {graph.parameter_names().begin(), graph.parameter_names().end()};
  std::erase_if(names, [&graph](std::string_view name) { return graph.ViewParameter(name)->Values().empty(); });
  const std::vector<std::string> namespaces = DistinctIdentifiers(names, NamespaceFor);
  std::string text;
  for (std::size_t i = 0; i < names.size(); ++i)
    text += NameConstants("value::" + namespaces[i], graph.ViewParameter(names[i])->Values());
  return text;
}

// A graph that reads a parameter outside its conditions runs only as automatic. One whose conditions are notes in free
// text never does.
inline std::string RoomConstants(const GraphData& graph) {
  const auto constant = [&graph](std::string_view name, bool automatic) {
    return Join({"inline constexpr ::std::size_t ", name, " = ", std::to_string(graph.RoomFor(automatic)), ";\n"});
  };
  return Join({constant("kRoom", graph.automatic || graph.first_reader),
               graph.condition_faults.ok() ? constant("kAutomaticRoom", true) : ""});
}

// A namespace for each id, inside `outer`, which must be a namespace's name. A graph and a bank may share one.
inline std::string NameHeader(const AnimationManager& manager, std::string_view outer) {
  NameTable ids;
  for (const std::string_view id : manager.GraphIds()) ids.Add(id);
  for (const std::string_view id : manager.BankIds()) ids.Add(id);
  const std::vector<std::string> namespaces = DistinctIdentifiers(ids.names(), NamespaceFor);
  std::string text =
      "// Generated by `animgraph header`. Edit the data, not this file.\n"
      "#pragma once\n\n#include <animgraph/name.hpp>\n#include <cstddef>\n#include <string_view>\n";
  for (Index i = 0; i < ids.size(); ++i) {
    const std::string name = Join({outer, "::", namespaces[i]});
    text +=
        Join({"\nnamespace ", name, " {\n\ninline constexpr ::std::string_view kId = ", StringLiteral(ids[i]), ";\n"});
    if (const Graph* graph = manager.GetGraph(ids[i])) {
      text += Join({RoomConstants(Access::DataOf(*graph)), NameConstants("state", graph->state_names()),
                    NameConstants("group", graph->group_names()), NameConstants("parameter", graph->parameter_names()),
                    NameConstants("direction", graph->direction_names()), ValueConstants(*graph)});
    }
    if (const Bank* bank = manager.GetBank(ids[i])) text += BankConstants(*bank);
    text += Join({"\n}  // namespace ", name, "\n"});
  }
  return text;
}

}  // namespace animgraph::detail

#include "support/support.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "common/script_player.hpp"

namespace animgraph::test {

const std::string_view kHeroGraph =
    "{'id': 'g', 'defaultState': 'idle', 'states': ["
    "{'name': 'idle', 'animation': 'idle', 'transitions': [{'to': 'walk'}, {'to': 'swing'}, {'to': 'death'}]},"
    "{'name': 'walk', 'animation': 'walk', 'transitions': [{'to': 'idle'}, {'to': 'walk'}]},"
    "{'name': 'swing', 'animation': 'swing', 'transitions': [{'to': 'idle'}]},"
    "{'name': 'death', 'animation': 'death', 'transitions': []}]}";

const std::string_view kHeroBank =
    "{'id': 'b', 'spritesheetPath': 'hero.png', 'frameWidth': 10, 'frameHeight': 10, 'columns': 8, 'animations': ["
    "{'name': 'idle', 'loop': true, 'frameRange': {'start': 0, 'end': 3, 'frameDuration': 0.1}},"
    "{'name': 'walk', 'loop': true, 'frameRange': {'start': 8, 'end': 11, 'frameDuration': 0.1}},"
    "{'name': 'swing', 'loop': false, 'frameRange': {'start': 16, 'end': 19, 'frameDuration': 0.1},"
    " 'nextAnimation': 'idle', 'events': [{'frame': 1, 'name': 'whoosh'}],"
    " 'windows': [{'name': 'blade', 'start': 1, 'end': 2}],"
    " 'boxes': [{'name': 'hit', 'start': 1, 'end': 1, 'rect': {'x': 6, 'y': 2, 'w': 4, 'h': 3}}]},"
    "{'name': 'death', 'loop': false, 'frameRange': {'start': 24, 'end': 25, 'frameDuration': 0.1}}]}";

std::string Json(std::string_view text) {
  std::string json{text};
  std::replace(json.begin(), json.end(), '\'', '"');
  std::replace(json.begin(), json.end(), '`', '\'');
  return json;
}

std::string Edited(std::string_view text, std::string_view from, std::string_view to) {
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string_view::npos);
  return std::string{text}.replace(at, from.size(), to);
}

void Load(AnimationManager& manager, std::string_view json) {
  const Report report = LoadText(manager, Json(json), "test.json");
  INFO(report.ToString());
  REQUIRE(report.ok());
}

Lines Places(const Report& report) {
  Lines places;
  for (const Diagnostic& found : report.diagnostics) {
    places.push_back(
        detail::Join({std::to_string(found.line), ":", std::to_string(found.column), " ", ToString(found.code)}));
  }
  return places;
}

Lines Codes(const Report& report) {
  Lines codes;
  for (const Diagnostic& found : report.diagnostics) codes.emplace_back(ToString(found.code));
  return codes;
}

Report Check(std::string_view json, const Limits& limits) {
  AnimationManager manager{limits};
  return {.diagnostics = LoadText(manager, Json(json), "test.json").diagnostics};
}

void ExpectFault(std::string_view json, std::string_view code, std::string_view token, std::string_view words) {
  const Report report = Check(json);
  INFO(report.ToString());
  const std::size_t column = detail::CountCharacters(json.substr(0, json.rfind(token))) + 1;
  REQUIRE(Places(report) == Lines{detail::Join({"1:", std::to_string(column), " ", code})});
  CHECK(report.diagnostics[0].message.find(words) != std::string::npos);
}

std::string BankOf(std::string_view clips) {
  return detail::Join(
      {"{'id': 'b', 'spritesheetPath': 's.png', 'frameWidth': 10, 'frameHeight': 10, 'columns': 8, 'animations': [",
       clips, "]}"});
}

std::string ClipOf(std::string_view name, bool loop, int start, int end, std::string_view more) {
  return detail::Join({"{'name': '", name, "', 'loop': ", loop ? "true" : "false",
                       ", 'frameRange': {'start': ", std::to_string(start), ", 'end': ", std::to_string(end),
                       ", 'frameDuration': 0.1}, ", more, "},"});
}

std::string GraphIf(std::string_view condition, std::string_view more) {
  return detail::Join({"{'id': 'g', 'defaultState': 'a', 'automatic': true, ", more, more.empty() ? "" : ", ",
                       "'states': [{'name': 'b', 'animation': 'b', 'transitions': []}, ",
                       "{'name': 'a', 'animation': 'a', 'transitions': [{'to': 'b', 'condition': '", condition,
                       "'}]}]}"});
}

Lines SplitLines(const std::string& text) {
  Lines lines;
  std::istringstream stream{text};
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

std::string ReadText(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  INFO(path.string());
  REQUIRE(file.is_open());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

Lines PlayText(const std::string& graph, const std::string& bank, bool automatic, const std::string& script) {
  AnimationManager manager;
  Report report;
  for (const std::string& text : {graph, bank}) {
    if (!text.empty()) report.Append(LoadText(manager, text));
  }
  const auto first = [](const std::vector<std::string_view>& ids) {
    return ids.empty() ? std::string_view{} : ids.front();
  };
  const Binding binding = manager.Bind({first(report.graphs), first(report.banks), automatic});
  const tools::Script parsed = tools::ParseScript(script, "script");
  report.Append(binding.report());
  report.Append(parsed.report);
  INFO(report.ToString());
  REQUIRE(report.ok());
  std::ostringstream trace;
  tools::PlayScript(manager, binding, parsed, trace);
  return SplitLines(trace.str());
}

Lines Trace(std::string_view graph, std::string_view bank, std::string script) {
  std::replace(script.begin(), script.end(), ';', '\n');
  Lines lines = PlayText(Json(graph), Json(bank), false, script);
  for (std::string& line : lines) {
    const std::size_t space = line.find(' ');
    if (space == 0) continue;
    const std::size_t last = line.find_last_not_of('0', space - 1);
    const std::size_t end = line[last] == '.' ? last : last + 1;
    line.erase(end, space - end);
  }
  return lines;
}

TempFolder::TempFolder()
    : path_(std::filesystem::temp_directory_path() / ("animgraph-" + std::to_string(std::random_device{}()))) {
  REQUIRE(std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string TempFolder::path() const { return path_.generic_string(); }

std::string TempFolder::Write(std::string_view name, std::string_view bytes) const {
  const std::filesystem::path file = path_ / std::u8string{name.begin(), name.end()};
  std::filesystem::create_directories(file.parent_path());
  std::ofstream{file, std::ios::binary} << bytes;
  return detail::Join({path(), "/", name});
}

}  // namespace animgraph::test

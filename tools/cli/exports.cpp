// The commands that start from an export: `convert` and `init`.
#include <algorithm>
#include <filesystem>
#include <iostream>
#include <span>
#include <string>
#include <vector>

#include "animgraph/generate.hpp"
#include "animgraph/limits.hpp"
#include "animgraph/messages.hpp"
#include "cli/commands.hpp"
#include "common/bank_writer.hpp"
#include "common/data_files.hpp"
#include "common/output.hpp"
#include "common/text.hpp"

namespace animgraph::cli {
namespace {

namespace fs = std::filesystem;
using tools::Concat;
using tools::JsonString;

// The clips that can be states, the default first: one called idle, else one that loops.
std::vector<const ClipDefinition*> StarterClips(const BankDefinition& bank) {
  std::vector<const ClipDefinition*> clips;
  for (const ClipDefinition& clip : bank.animations) {
    if (clip.name.value.find("{direction}") == std::string::npos) clips.push_back(&clip);
  }
  const auto fitness = [](const ClipDefinition* clip) {
    const std::string name = tools::LowerCase(clip->name.value);
    return (name == "idle" ? 4 : 0) + (name.find("idle") != std::string::npos ? 2 : 0) + (clip->loop == true ? 1 : 0);
  };
  const auto best =
      std::max_element(clips.begin(), clips.end(), [&](auto* a, auto* b) { return fitness(a) < fitness(b); });
  if (best != clips.end()) std::rotate(clips.begin(), best, best + 1);
  clips.resize((std::min)(clips.size(), kMaxStates));
  return clips;
}

std::string StarterBank(const std::string& id, const std::string& import,
                        const std::vector<const ClipDefinition*>& clips) {
  std::string entries;
  for (const ClipDefinition* clip : clips) {
    const bool returns = clip != clips.front() && clip->loop == false;
    entries += Concat(entries.empty() ? "" : ",", "\n    { \"name\": ", JsonString(clip->name.value),
                      returns ? ", \"nextAnimation\": " + JsonString(clips.front()->name.value) : "", " }");
  }
  return Concat(
      "{\n  \"id\": ", JsonString(id),
      ",\n  \"description\": \"Give an entry loop, speed, frameDuration, nextAnimation, events, windows or boxes.\"",
      ",\n  \"import\": ", JsonString(import), ",\n  \"animations\": [", entries, "\n  ]\n}\n");
}

// The default state leads to every other, and each of those back to it.
std::string StarterGraph(const std::string& id, const std::vector<const ClipDefinition*>& clips) {
  const auto to = [](const ClipDefinition* clip) { return Concat("{ \"to\": ", JsonString(clip->name.value), " }"); };
  std::string outward;
  for (const ClipDefinition* clip : std::span{clips}.subspan(1))
    outward += Concat(outward.empty() ? "" : ",", "\n      ", to(clip));
  if (!outward.empty()) outward += "\n    ";
  std::string states;
  for (const ClipDefinition* clip : clips) {
    const std::string name = JsonString(clip->name.value);
    states += Concat(states.empty() ? "" : ",", "\n    { \"name\": ", name, ", \"animation\": ", name,
                     ", \"transitions\": [", clip == clips.front() ? outward : to(clips.front()), "] }");
  }
  return Concat("{\n  \"id\": ", JsonString(id + "_fsm"),
                ",\n  \"defaultState\": ", JsonString(clips.front()->name.value), ",\n  \"states\": [", states,
                "\n  ]\n}\n");
}

Report WriteStarters(const InitOptions& options, const tools::BankFile& source) {
  const std::vector<const ClipDefinition*> clips = StarterClips(source.definition);
  if (!source.is_export || clips.empty()) {
    return tools::FileError(
        DiagnosticCode::kUnknownKind,
        source.is_export ? "no clip's name suits a state" : "init needs an export, but this is a bank",
        options.export_file);
  }
  const fs::path export_path = tools::FromUtf8(options.export_file);
  const fs::path folder = options.folder.empty() ? export_path.parent_path() : tools::FromUtf8(options.folder);
  const auto full = [](const fs::path& path) { return (fs::current_path() / path).lexically_normal(); };
  const std::string import = tools::ToUtf8(full(export_path).lexically_proximate(full(folder / "")));
  const std::string id = options.id.empty() ? IdFromFileName(options.export_file) : options.id;
  const std::vector<tools::OutputFile> files{{folder / (id + "_animbank.json"), StarterBank(id, import, clips)},
                                             {folder / (id + "_animgraph.json"), StarterGraph(id, clips)}};
  Report report = tools::WriteFiles(files, source.files, tools::IfExists::kRefuse);
  if (!report.ok()) {
    report.diagnostics.front().message += " (--id and --out name the files)";
    return report;
  }
  std::cout << "Wrote bank " << QuoteName(id) << " to " << Printable(tools::ToUtf8(files[0].path)) << '\n'
            << "Wrote graph " << QuoteName(id + "_fsm") << " to " << Printable(tools::ToUtf8(files[1].path))
            << ", with states for " << clips.size() << " of " << source.definition.animations.size() << " clips\n";
  return report;
}

}  // namespace

int Init(const InitOptions& options) {
  Report report;
  if (const auto source = tools::ReadBankFile(options.export_file, report))
    report.Append(WriteStarters(options, *source));
  std::cerr << report.ToString();
  return report.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli

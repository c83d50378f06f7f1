// The `pack` command: Aseprite's own files become sheets and exports.
#include "art/pack.hpp"

#include <algorithm>
#include <iostream>
#include <map>

#include "animgraph/messages.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"

namespace animgraph::cli {

int Pack(const PackOptions& options) {
  Report report;
  std::vector<std::filesystem::path> sources;
  std::vector<tools::OutputFile> files;
  std::map<std::string, std::string> source_of;  // by an output's name, whose case counts for nothing on some systems
  std::string summary;
  for (const std::string& name : options.paths) {
    const std::filesystem::path source = tools::FromUtf8(name);
    std::error_code ignored;
    const auto is_same = [&](const std::filesystem::path& other) {
      return other.filename() == source.filename() && std::filesystem::equivalent(other, source, ignored);
    };
    if (std::any_of(sources.begin(), sources.end(), is_same)) continue;
    sources.push_back(source);
    for (tools::OutputFile& file : art::PackSprite(source, tools::FromUtf8(options.folder), {options.parts}, report)) {
      const std::string path = tools::ToUtf8(file.path);
      const auto [entry, is_new] = source_of.emplace(tools::LowerCase(path), name);
      if (!is_new) {
        report.Append(tools::FileError(DiagnosticCode::kDuplicateId,
                                       tools::Concat("this and ", QuoteName(entry->second), " would both make ",
                                                     QuoteName(path), "; rename one, or pack it into another folder"),
                                       name));
        break;
      }
      if (file.path.extension() == ".json") {
        summary += Printable(tools::Concat("Packed ", name, " into ", path, " and ", tools::ToUtf8(files.back().path)));
        summary += '\n';
      }
      files.push_back(std::move(file));
    }
  }
  if (report.ok()) report.Append(tools::WriteFiles(files, sources, tools::IfExists::kReplace));
  std::cerr << report.ToString();
  if (report.ok()) std::cout << summary;
  return report.ok() ? kSuccess : kBadData;
}

}  // namespace animgraph::cli

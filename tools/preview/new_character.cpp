// Opening an art file alone.
#include <iostream>
#include <optional>

#include "animgraph/files.hpp"
#include "art/starter/starter.hpp"
#include "common/data_files.hpp"
#include "common/text.hpp"
#include "preview/options.hpp"

namespace animgraph::preview {

bool StartFromArt(Options& options, const art::StarterArguments& arguments) {
  const std::filesystem::path art = tools::FromUtf8(options.graph);
  Report report;
  std::optional<art::Starter> starter;
  if (const ParsedFile file = ParseFile(art);
      file.graph() != nullptr || (file.bank() != nullptr && !file.is_export())) {
    report =
        tools::FileError(DiagnosticCode::kUnknownKind,
                         "this is no art file; to open a character, name its graph and then its bank", options.graph);
  } else {
    starter = art::MakeStarter(art, art::OptionsFrom(arguments), report);
  }
  if (starter) {
    options.graph = tools::ToUtf8(starter->graph.path);
    options.bank = tools::ToUtf8(starter->bank.path);
    const bool is_new = !std::filesystem::exists(starter->graph.path) || !std::filesystem::exists(starter->bank.path);
    if (is_new) report.Append(art::WriteStarter(*starter));
    if (report.ok())
      std::cout << (is_new ? "Wrote " : "Opening ") << Printable(options.graph) << " and " << Printable(options.bank)
                << '\n'
                << std::flush;
  }
  std::cerr << report.ToString();
  return report.ok();
}

}  // namespace animgraph::preview

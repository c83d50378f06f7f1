// `init`: a starter bank and graph for an artist's file.
#include <iostream>
#include <span>
#include <string>

#include "animgraph/messages.hpp"
#include "art/plain/strip_name.hpp"
#include "art/starter/starter.hpp"
#include "cli/commands.hpp"
#include "common/data_files.hpp"

namespace animgraph::cli {
namespace {

void PrintSummary(const art::Starter& starter) {
  const auto shown = [](const tools::OutputFile& file) { return Printable(tools::ToUtf8(file.path)); };
  for (const tools::OutputFile& file : starter.packed) std::cout << "Wrote " << shown(file) << '\n';
  std::cout << "Wrote bank " << QuoteName(starter.id) << " to " << shown(starter.bank);
  if (starter.guessed_cell)
    std::cout << ", with frames of " << starter.guessed_cell->w << 'x' << starter.guessed_cell->h
              << " (--grid sets another size)";
  std::cout << "\nWrote graph " << QuoteName(starter.id + "_fsm") << " to " << shown(starter.graph)
            << ", with states for " << starter.clips_played << " of " << starter.clips << " clips";
  for (const std::string& direction : starter.directions)
    std::cout << (&direction == starter.directions.data() ? ", in the directions " : ", ") << Printable(direction);
  std::cout << '\n';
}

}  // namespace

bool IsCellSize(std::string_view text) { return art::ParseCellSize(text).has_value(); }

int Init(const InitOptions& options) {
  const art::StarterOptions wanted{tools::FromUtf8(options.folder),
                                   options.id,
                                   {art::ParseCellSize(options.cell), options.spacing, options.margin},
                                   options.row_names};
  Report report;
  const std::optional<art::Starter> starter = art::MakeStarter(tools::FromUtf8(options.art), wanted, report);
  if (starter) report.Append(art::WriteStarter(*starter));
  std::cerr << report.ToString();
  if (!report.ok()) return kBadData;
  PrintSummary(*starter);
  return kSuccess;
}

}  // namespace animgraph::cli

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
  for (const auto& [cell, strips] : starter.guesses) {
    std::cout << "Took frames of " << art::Spelt(cell) << " for "
              << QuoteName(tools::ToUtf8(strips.front().filename()));
    if (strips.size() > 1) std::cout << " and " << strips.size() - 1 << " more";
    std::cout << "; --grid sets another size\n";
  }
  std::cout << "Wrote bank " << QuoteName(starter.id) << " to " << shown(starter.bank) << '\n';
  std::cout << "Wrote graph " << QuoteName(starter.id + "_fsm") << " to " << shown(starter.graph)
            << ", with states for " << starter.clips_played << " of " << starter.clips << " clips";
  for (const std::string& direction : starter.directions)
    std::cout << (&direction == starter.directions.data() ? ", in the directions " : ", ") << Printable(direction);
  std::cout << '\n';
}

}  // namespace

int Init(const InitOptions& options) {
  Report report;
  const std::optional<art::Starter> starter =
      art::MakeStarter(tools::FromUtf8(options.art), art::OptionsFrom(options.starter), report);
  if (starter) report.Append(art::WriteStarter(*starter));
  std::cerr << report.ToString();
  if (!report.ok()) return kBadData;
  PrintSummary(*starter);
  return kSuccess;
}

}  // namespace animgraph::cli

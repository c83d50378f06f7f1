#include "fuzz/atlas_targets.hpp"

#include <cstdio>
#include <cstdlib>

#include "animgraph/json.hpp"
#include "animgraph/messages.hpp"
#include "art/any_bank.hpp"
#include "common/bank_writer.hpp"

namespace animgraph::test::fuzz {
namespace {

constexpr std::string_view kAtlasFolder = ANIMGRAPH_SOURCE_DIR "/tests/cli/atlases";

void PromiseOfAtlas(bool kept, const char* what, const Report& report) {
  if (kept) return;
  std::fprintf(stderr, "broken promise: %s\n%s", what, report.ToString().c_str());
  std::abort();
}

}  // namespace

// The bytes stand for a file among the seeds, so that a map finds its tileset.
bool Atlases(std::string_view bytes) {
  Report report;
  const std::optional<art::BankOrGraph> read = art::ConvertBytes(bytes, std::string{kAtlasFolder} + "/any", report);
  if (!read) return false;
  for (const Diagnostic& diagnostic : report.diagnostics) {
    PromiseOfAtlas(Printable(diagnostic.message) == diagnostic.message, "output is safe for a terminal", report);
    PromiseOfAtlas(diagnostic.line > 0 || diagnostic.severity == Severity::kWarning, "an error has a place", report);
  }
  const auto* bank = std::get_if<tools::BankFile>(&*read);
  const auto* graph = std::get_if<art::ConvertedGraph>(&*read);
  PromiseOfAtlas(report.ok() == (bank != nullptr || graph != nullptr), "a file converts, or says why not", report);
  if (!report.ok()) return false;
  AnimationManager manager;
  const Report loaded = LoadText(manager, bank != nullptr ? tools::WriteBank(bank->definition) : graph->json);
  PromiseOfAtlas(loaded.ok(), "what was converted loads", loaded);
  return true;
}

}  // namespace animgraph::test::fuzz

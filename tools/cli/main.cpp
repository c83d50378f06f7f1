// The `animgraph` command: its arguments.
#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <exception>
#include <iostream>

#include "animgraph/messages.hpp"
#include "art/starter/flags.hpp"
#include "cli/commands.hpp"
#include "common/output.hpp"
#include "common/script.hpp"

namespace animgraph::cli {
namespace {

constexpr const char* kAutomaticHelp = "Run conditions even if the graph's file does not ask for it";

bool IsCodeName(std::string_view name) {
  for (int code = 0; !ToString(static_cast<DiagnosticCode>(code)).empty(); ++code) {
    if (ToString(static_cast<DiagnosticCode>(code)) == name) return true;
  }
  return false;
}

// CLI11's own validators, without their names in the help.
CLI::Validator Existing() { return CLI::Validator{CLI::ExistingPath}.description(""); }

CLI::Validator TwoIds(const std::string& example) {
  const auto fault = [example](const std::string& pair) {
    const std::size_t sign = pair.find('=');
    return sign > 0 && sign < pair.size() - 1 ? "" : "write two ids, as in " + example;
  };
  return CLI::Validator{fault, ""};
}

void AddOut(CLI::App& command, std::string& out) {
  command.add_option("--out", out, "Write this file instead, if its text would change")->type_name("FILE");
}

void AddCheck(CLI::App& app, CheckOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("check", "Report every mistake in graphs and banks");
  command->add_option("PATH", options.paths, "Files, or folders to search for .json, .tsj and .tmj files")
      ->required()
      ->type_name("")
      ->check(Existing());
  command->add_option("--bank", options.bank, "Also check that each graph fits this bank")
      ->type_name("FILE")
      ->check(Existing());
  command
      ->add_option("--bind", options.binds,
                   "Check that this graph fits this bank, by ids or patterns with *; may be repeated")
      ->type_name("GRAPH=BANK")
      ->allow_extra_args(false)
      ->check(TwoIds("hero_fsm=hero"));
  command
      ->add_option("--part", options.parts,
                   "Check that this bank fits that one as a part, by ids or patterns with *; may be repeated")
      ->type_name("PART=BANK")
      ->allow_extra_args(false)
      ->check(TwoIds("helmet=hero"));
  command->add_flag("--sheets", options.sheets,
                    "Look for the image files of all banks, not just of those with a graph");
  command->add_flag("--automatic", options.automatic, kAutomaticHelp);
  command->add_option("--allow", options.allowed, "Leave out warnings with this code; may be repeated")
      ->type_name("CODE")
      ->allow_extra_args(false)
      ->check([](const std::string& name) { return IsCodeName(name) ? "" : "no diagnostic has this code"; });
  command->add_option("--budget", options.budget, "Steps for each graph's proofs")
      ->type_name("N")
      ->check(CLI::Range(1, 1'000'000'000).description(""));
  command->add_flag("--strict", options.strict, "Fail on warnings too");
  command->add_flag("--json", options.json, "Print one JSON object, for tools");
  command->callback([&] { status = Check(options); });
}

void AddRun(CLI::App& app, RunOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("run", "Play a script on one entity and print its trace");
  CLI::Option* graph =
      command->add_option("--graph", options.graph, "The graph to attach")->type_name("FILE")->check(Existing());
  command->add_option("--bank", options.bank, "The bank with its clips")->type_name("FILE")->check(Existing());
  command->add_flag("--automatic", options.automatic, kAutomaticHelp)->needs(graph);
  command->add_option("SCRIPT", options.script, "A file, or - for standard input")
      ->required()
      ->type_name("")
      ->check([](std::string path) { return path == "-" ? std::string{} : CLI::ExistingPath(path); });
  command->footer("Script lines ('#' starts a comment; a name with spaces goes in double quotes):\n" +
                  tools::DescribeVerbs());
  command->callback([&] {
    if (options.graph.empty() && options.bank.empty()) throw CLI::RequiredError{"--graph or --bank"};
    status = Run(options);
  });
}

void AddConvert(CLI::App& app, ConvertOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("convert", "Print an export, an atlas or a bank as a bank with explicit frames");
  command
      ->add_option("FILE", options.path,
                   "A bank, a JSON export, Tiled's or Sparrow XML, a libGDX atlas, or an Olympe bank or graph")
      ->required()
      ->type_name("")
      ->check(Existing());
  AddOut(*command, options.out);
  command->add_option("--id", options.id, "Another id for the bank")->type_name("NAME")->check(art::WhyNoId);
  command->callback([&] { status = Convert(options); });
}

void AddInit(CLI::App& app, InitOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("init", "Write a starter bank and graph for an art file");
  command
      ->add_option("ART", options.art,
                   "An Aseprite file, an export, an atlas, a tileset, a picture or a folder of strips")
      ->required()
      ->type_name("")
      ->check(Existing());
  art::AddStarterFlags(*command, options.starter);
  command->callback([&] { status = Init(options); });
}

void AddPack(CLI::App& app, PackOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("pack", "Write a packed sheet and an export for each Aseprite file");
  command->add_option("FILE", options.paths, ".aseprite or .ase files")->required()->type_name("")->check(Existing());
  command->add_option("--out", options.folder, "Where to write them")->required()->type_name("FOLDER");
  command
      ->add_option("--part", options.parts,
                   "Pack this layer or group apart, for a paper doll: a name, a path or a pattern; may be repeated")
      ->type_name("LAYER")
      ->allow_extra_args(false);
  command->callback([&] { status = Pack(options); });
}

void AddRepack(CLI::App& app, RepackOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("repack", "Pack again the Aseprite files that these banks and exports came from");
  command->add_option("PATH", options.paths, "Files, or folders to search")
      ->required()
      ->type_name("")
      ->check(Existing());
  command->callback([&] { status = Repack(options); });
}

void AddDiagram(CLI::App& app, DiagramOptions& options, int& status) {
  CLI::App* command = app.add_subcommand("diagram", "Print a graph for Graphviz or Mermaid");
  command->add_option("GRAPH", options.graph, "The graph's file")->required()->type_name("")->check(Existing());
  command->add_option("--format", options.format, "dot, for Graphviz, is the default")
      ->type_name("")
      ->check(CLI::IsMember({"dot", "mermaid"}));
  command->add_flag("--automatic", options.automatic, "Draw it as an automatic graph");
  AddOut(*command, options.out);
  command->callback([&] { status = Diagram(options); });
}

void AddHeader(CLI::App& app, HeaderOptions& options, int& status) {
  CLI::App* command =
      app.add_subcommand("header", "Print a C++ header with a constant for each name in graphs and banks");
  command->add_option("GRAPH", options.paths, "Files, or folders to search")
      ->required()
      ->type_name("")
      ->check(Existing());
  command->add_option("--namespace", options.outer_namespace, "Around the graphs' own; anim by default")
      ->type_name("NAME")
      ->check(
          [](const std::string& name) { return IsNamespaceName(name) ? "" : "this is no name for a C++ namespace"; });
  AddOut(*command, options.out);
  command->callback([&] { status = Header(options); });
}

int Main(int argc, char** argv) {
  CLI::App app{"Checks, plays, draws and imports animation graphs and banks.", "animgraph"};
  app.set_version_flag("--version", "animgraph " ANIMGRAPH_CLI_VERSION);
  app.require_subcommand(0, 1);
  // An argument may be a file's name, with anything in it.
  app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
    return Printable(error.what()) + "\nRun with --help for more information.\n";
  });
  int status = kSuccess;
  CheckOptions check;
  RunOptions run;
  ConvertOptions convert;
  InitOptions init;
  PackOptions pack;
  RepackOptions repack;
  DiagramOptions diagram;
  HeaderOptions header;
  AddCheck(app, check, status);
  AddRun(app, run, status);
  AddInit(app, init, status);
  AddConvert(app, convert, status);
  AddPack(app, pack, status);
  AddRepack(app, repack, status);
  AddDiagram(app, diagram, status);
  AddHeader(app, header, status);
  app.footer("Exit status: 0 on success, 1 for errors in the data, 2 for wrong use.");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? kSuccess : kWrongUse;
  }
  if (app.get_subcommands().empty()) {
    std::cerr << app.help();
    return kWrongUse;
  }
  return status;
}

}  // namespace
}  // namespace animgraph::cli

int main(int argc, char** argv) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // so that a limit on the size of files fails a write, which can then be undone
#endif
  try {
    animgraph::tools::WatchedOutput output{std::cout};
    const int status = animgraph::cli::Main(argc, argv);
    const std::string fault = output.Finish();
    if (fault.empty()) return status;
    std::cerr << "animgraph: cannot write to standard output: " << fault << '\n';
    return animgraph::cli::kBadData;
  } catch (const std::exception& error) {
    std::cerr << "animgraph: " << animgraph::Printable(error.what()) << '\n';
    return animgraph::cli::kBadData;
  }
}

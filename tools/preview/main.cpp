// The `animgraph-preview` program: its arguments.
#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "animgraph/messages.hpp"
#include "preview/options.hpp"

int main(int argc, char** argv) {
  try {
    CLI::App app{"Plays a graph with a bank, and reloads them when they are saved.", "animgraph-preview"};
    animgraph::preview::Options options;
    const CLI::Validator existing = CLI::Validator{CLI::ExistingFile}.description("");
    app.set_version_flag("--version", "animgraph-preview " ANIMGRAPH_PREVIEW_VERSION);
    app.add_option("GRAPH", options.graph, "The graph's file")->required()->type_name("")->check(existing);
    app.add_option("BANK", options.bank, "A bank, or an export of Aseprite, TexturePacker or Tiled")
        ->required()
        ->type_name("")
        ->check(existing);
    app.add_option("--part", options.parts, "A bank to draw over the character; repeat it for more, the lowest first")
        ->type_name("BANK")
        ->allow_extra_args(false)
        ->check(existing);
    app.add_flag("--automatic", options.automatic, "Run conditions even if the graph's file does not ask for it");
    app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
      return animgraph::Printable(error.what()) + "\nRun with --help for more information.\n";
    });
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    animgraph::preview::Run(options);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "animgraph-preview: " << error.what() << '\n';
    return 1;
  }
}

// The `animgraph-preview` program: its arguments.
#include <CLI/CLI.hpp>
#include <exception>
#include <iostream>

#include "animgraph/messages.hpp"
#include "art/starter/flags.hpp"
#include "preview/options.hpp"

int main(int argc, char** argv) {
  try {
    CLI::App app{"Plays and edits a graph with a bank, or starts both from an art file.", "animgraph-preview"};
    animgraph::preview::Options options;
    animgraph::art::StarterArguments starter;
    const CLI::Validator existing = CLI::Validator{CLI::ExistingFile}.description("");
    app.set_version_flag("--version", "animgraph-preview " ANIMGRAPH_PREVIEW_VERSION);
    app.add_option("GRAPH", options.graph, "The graph's file; or alone, any art that `animgraph init` takes")
        ->required()
        ->type_name("")
        ->check(CLI::Validator{CLI::ExistingPath}.description(""));
    CLI::Option* bank = app.add_option("BANK", options.bank, "A bank, or an export of Aseprite, TexturePacker or Tiled")
                            ->type_name("")
                            ->check(existing);
    app.add_option("--part", options.parts, "A bank to draw over the character; repeat it for more, the lowest first")
        ->type_name("BANK")
        ->allow_extra_args(false)
        ->check(existing);
    app.add_flag("--automatic", options.automatic, "Run conditions even if the graph's file does not ask for it");
    app.add_option("--scale", options.scale, "The size of the window's contents; by default it suits the screen")
        ->type_name("1..4")
        ->check(CLI::Range(1.0, 4.0).description(""));
    CLI::App* for_art =
        app.add_option_group("For an art file", "It gets a new graph and bank, as from `animgraph init`");
    animgraph::art::AddStarterFlags(*for_art, starter);
    for (CLI::Option* flag : for_art->get_options([](CLI::Option* option) { return option->get_type_size() > 0; }))
      bank->excludes(flag);
    app.failure_message([](const CLI::App* /*app*/, const CLI::Error& error) {
      return animgraph::Printable(error.what()) + "\nRun with --help for more information.\n";
    });
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app.exit(error) == 0 ? 0 : 2;
    }
    if (options.bank.empty() && !animgraph::preview::StartFromArt(options, starter)) return 2;
    animgraph::preview::Run(options);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "animgraph-preview: " << error.what() << '\n';
    return 1;
  }
}

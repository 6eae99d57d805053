#include "options.h"

#include <connect4/game/text.h>

#include <CLI/CLI.hpp>
#include <cctype>
#include <iostream>
#include <random>

namespace connect4::cli {
namespace {

constexpr int usage_status = 2;

constexpr const char* notation_help =
    "A position is the columns played in order, 1 to 7 from the left: 4453. A score is for the side to move: "
    "0 is a draw, a win is 22 minus the discs that the winner has played at the end, and a loss is the "
    "negative of that.";

void add_shared_options(CLI::App& app, Options& options) {
  app.add_flag("--no-book", options.no_book, "Search the opening instead of looking it up");
  app.add_option("--threads", options.solver.threads, "Threads for the solver (always one as wasm)")
      ->check(CLI::Range(1, SolverOptions::max_threads))
      ->capture_default_str();
  app.add_option("--table-mb", options.solver.table_mb, "The most memory for the solver's table")
      ->check(CLI::Range(SolverOptions::min_table_mb, SolverOptions::max_table_mb))
      ->capture_default_str();
  app.add_flag("--weak", options.weak, "Give each score's sign alone");
  app.add_flag("--cold", options.cold, "Empty the table before each position, outside the timed part");
  app.add_flag("--stats", options.stats, "Append nodes and microseconds to each answer");
  app.add_flag("--json", options.json, "Print one JSON object a line");
}

CLI::App& add_command(CLI::App& app, Options& options, Command command, const char* name, const char* help) {
  CLI::App& subcommand = *app.add_subcommand(name, help);
  subcommand.callback([&options, command] { options.command = command; });
  add_shared_options(subcommand, options);
  return subcommand;
}

// Not "-1", which gets a position's message, nor a grid whose empty cells are dashes.
bool is_option(std::string_view argument) {
  const std::size_t name = argument.find_first_not_of('-');
  return (name == 1 || name == 2) && std::isalpha(static_cast<unsigned char>(argument[name])) != 0 &&
         argument.size() < cell_count;
}

// Positions are taken as extras, because CLI11 would read the argument "[4, 4, 5, 3]" as four.
CLI::App& with_positions(CLI::App& command, Options& options) {
  command.allow_extras();
  command.usage("Usage: connect4 " + command.get_name() + " [OPTIONS] [POSITION...]");
  command.footer("Without positions, they are read from the file or from standard input.");
  command.add_option("--file", options.file, "Read positions from a list or a table")->type_name("FILE");
  command.add_option("--column", options.column, "The table's column of positions")->type_name("NAME");
  command.parse_complete_callback([&command, &options] {
    for (const std::string& extra : command.remaining()) {
      if (extra == "--") continue;
      if (is_option(extra)) throw CLI::ExtrasError(command.get_name(), std::vector{extra});
      options.positions.push_back(extra);
    }
    for (const char* name : {"--file", "--column"}) {
      if (command.count(name) > 0 && !options.positions.empty()) throw CLI::ExcludesError(name, "POSITION");
    }
  });
  return command;
}

void add_move_options(CLI::App& command, Options& options) {
  std::string levels;
  for (const std::string_view name : level_names) levels.append(name).append(", ");
  levels += "or a rating from " + std::to_string(min_rating) + " to " + std::to_string(max_rating);
  const auto set_level = [&options, levels](const std::string& text) {
    const auto strength = parse_strength(text);
    if (!strength) throw CLI::ValidationError("--level", "the level is " + levels);
    options.level = *strength;
  };
  command.add_option_function<std::string>("--level", set_level, "Who plays: " + levels)->required();

  const auto set_seed = [&options](const CLI::results_t& texts) {
    // A page's seed may be negative.
    auto seed = parse_integer<std::uint64_t>(texts[0]);
    if (!seed) seed = parse_integer<std::int64_t>(texts[0]);
    options.seed = seed.value_or(0);
    return seed.has_value();
  };
  command.add_option("--seed", set_seed, "Makes the random choices repeat")->type_name("INT");
}

}  // namespace

std::variant<Options, int> parse_options(int argc, char** argv) {
  Options options;
  options.seed = std::random_device()();
  CLI::App app("Exact scores and computer moves for Connect Four.", "connect4");
  app.set_version_flag("--version", "connect4 " CONNECT4_VERSION);
  app.footer(notation_help);
  app.require_subcommand(0, 1);
  add_shared_options(app, options);

  with_positions(add_command(app, options, Command::solve, "solve", "Print MOVES SCORE"), options);
  with_positions(add_command(app, options, Command::analyze, "analyze",
                             "Print MOVES and each column's score, -1000 if it is full"),
                 options);
  add_move_options(
      with_positions(add_command(app, options, Command::move, "move", "Print MOVES COLUMN"), options),
      options);
  with_positions(add_command(app, options, Command::review, "review",
                             "Print each move's verdict and theme, and each side's key moment"),
                 options);
  add_command(app, options, Command::engine, "engine",
              "Speak the worker's protocol on standard input and output");
  add_command(app, options, Command::bench, "bench", "Print a fixed workload's node count and speed");

  try {
    app.parse(argc, argv);
    if (options.command == Command::review && (options.weak || options.stats))
      throw CLI::ExcludesError(options.weak ? "--weak" : "--stats", "review");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_status;
  }
  if (!app.get_subcommands().empty()) return options;
  std::cerr << app.help();
  return usage_status;
}

}  // namespace connect4::cli

#pragma once

// The subcommands that need no window, one source file each. They throw InputError for bad input, and another
// exception for any other failure.

#include <filesystem>
#include <functional>
#include <iosfwd>

#include "games/game_registry.hpp"
#include "storage/store.hpp"

namespace brolly::cli {

inline constexpr std::size_t kMaxSimLineLength = 1000;

/// `options` apply to the action `bot`.
void run_sim(games::GameDefinition& definition, const games::GameConfig& config, const games::BotOptions& options,
             std::istream& in, std::ostream& out);

void run_review(games::GameDefinition& definition, const games::GameConfig& config, const games::BotOptions& options,
                std::istream& in, std::ostream& out);

/// A config without a level is a deal, so its code holds the seed.
void run_code(const games::GameDefinition& definition, games::GameConfig config, std::ostream& out);

/// Game i uses `config.seed` + i. `progress_out` may be null.
void run_bot(games::GameDefinition& definition, const games::GameConfig& config, int game_count,
             const games::BotOptions& options, std::ostream& out, std::ostream* progress_out);

void run_show(games::GameDefinition& definition, storage::Store& store, std::ostream& out);

void run_records(const games::GameRegistry& registry, storage::Store& store, ZonedTimestamp now, std::ostream& out);

void run_export(storage::Store& store, const std::filesystem::path& path, std::ostream& out);

/// Reports a recovery of the save on `error_out`.
void run_import(const games::GameRegistry& registry, storage::Store& store, const std::filesystem::path& path,
                ZonedTimestamp now, std::ostream& out, std::ostream& error_out);

/// Applies the action on each line of `in`, and passes whether it was accepted to `on_action`.
void apply_action_lines(games::AnyGameInstance& instance, const games::BotOptions& options, std::istream& in,
                        const std::function<void(bool)>& on_action);

/// Prints the state line that `sim` and `show` share.
void print_state(games::AnyGameInstance& instance, bool is_accepted, std::ostream& out);

/// Keeps an unreadable save from being reported as an empty one.
void throw_on_save_error(storage::Store& store);

}  // namespace brolly::cli

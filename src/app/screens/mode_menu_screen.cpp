#include "app/screens/mode_menu_screen.hpp"

#include <algorithm>
#include <ranges>
#include <variant>

#include "app/screens/tutorial_screen.hpp"
#include "app/session/session_data.hpp"
#include "core/level_progress.hpp"
#include "ui/layout.hpp"

namespace brolly::app {
namespace {

constexpr float kFooterRowHeight = 46;

/// Returns the number of `buttons` if each has room for its label in one row of `width`, and otherwise 2.
std::size_t choose_footer_column_count(ui::Canvas& canvas, float width, std::span<const ui::Button> buttons) {
  const float label_width = Rect{.width = width}.get_column(0, static_cast<int>(buttons.size()), ui::kGap).width - 24;
  const auto can_fit = [&](const ui::Button& button) {
    return canvas.measure_text_width(button.label, {.size = 16}) <= label_width;
  };
  return std::ranges::all_of(buttons, can_fit) ? buttons.size() : 2;
}

}  // namespace

ModeMenuScreen::ModeMenuScreen(Navigator& navigator, GameController& controller, DataLoader& loader, AppGameHost host,
                               const PlatformServices& platform, std::optional<int> size,
                               const games::ModeInfo* parent_mode)
    : navigator_(navigator),
      controller_(controller),
      loader_(loader),
      host_(std::move(host)),
      platform_(platform),
      parent_mode_(parent_mode),
      date_watcher_(platform),
      size_(size) {
  load_entries();
}

void ModeMenuScreen::update(Duration /*elapsed*/) {
  if (date_watcher_.poll_date_change()) {
    load_entries();
  }
}

std::vector<ModeMenuScreen::Entry> ModeMenuScreen::list_entries() const {
  const auto resolve_option = [this](const games::ModeInfo& mode, const games::ModeOption& option) {
    return controller_.resolve_config({.mode = mode.id, .option = option.id});
  };
  std::vector<Entry> entries;
  if (parent_mode_ != nullptr) {
    for (const games::ModeOption& option : parent_mode_->options) {
      const games::GameConfig config = resolve_option(*parent_mode_, option);
      entries.push_back({parent_mode_, &option, config, {config}});
    }
    return entries;
  }
  for (const games::ModeInfo& mode : controller_.get_info().modes) {
    const bool has_size = size_ && std::ranges::contains(mode.sizes, *size_);
    const games::GameConfig config =
        controller_.resolve_config({.mode = mode.id, .size = has_size ? size_ : std::nullopt});
    entries.push_back({&mode, nullptr, config, {config}});
    for (const games::ModeOption& option : mode.options | std::views::drop(1)) {
      entries.back().variants.push_back(resolve_option(mode, option));
    }
  }
  return entries;
}

void ModeMenuScreen::load_entries() {
  // The entries can be used before their saved games and best scores have loaded.
  entries_ = list_entries();
  load_ = loader_.load_async(
      [game_id = controller_.get_info().id, entries = entries_](storage::Connection& connection) {
        std::vector<Entry> loaded_entries = entries;
        for (Entry& entry : loaded_entries) {
          const auto saved_game = find_game_to_resume(connection, game_id, entry.config, false);
          entry.can_continue = saved_game && saved_game->status.is_started;
          entry.best_score = load_single_variant_stats(connection, game_id, entry.config.get_variant_key()).best;
          for (const games::GameConfig& variant : entry.variants) {
            entry.played_count +=
                load_single_variant_stats(connection, game_id, variant.get_variant_key()).played_count;
          }
        }
        return loaded_entries;
      },
      [this](std::vector<Entry> loaded_entries) { entries_ = std::move(loaded_entries); });
}

bool ModeMenuScreen::has_option_list(const Entry& entry) const {
  return std::ranges::any_of(entry.variants | std::views::drop(1), [this](const games::GameConfig& variant) {
    return !controller_.get_definition().is_locked(variant, controller_.get_progress());
  });
}

void ModeMenuScreen::start_mode(const Entry& entry) {
  if (has_option_list(entry)) {
    navigator_.push_screen(
        std::make_unique<ModeMenuScreen>(navigator_, controller_, loader_, host_, platform_, std::nullopt, entry.mode));
  } else if (auto level_select = controller_.get_definition().make_level_select_screen(*entry.mode, host_)) {
    navigator_.push_screen(std::move(level_select));
  } else {
    controller_.start_new_game(entry.config);
  }
}

LocalisedText ModeMenuScreen::format_status(const Entry& entry) const {
  const games::GameDefinition& definition = controller_.get_definition();
  const ProgressStore& progress = controller_.get_progress();
  if (definition.is_locked(entry.config, progress)) {
    return tr("Not reached yet");
  }
  if (const int level_count = entry.mode->level_count; level_count > 0) {
    return tr_count("{1} of {0} star", "{1} of {0} stars", level_count * kMaxStarCount,
                    sum_level_stars(progress, 1, level_count));
  }
  for (const games::GameConfig& variant : entry.variants | std::views::reverse) {
    if (LocalisedText status = definition.format_variant_status(variant, progress); !status.empty()) {
      return status;
    }
  }
  if (entry.mode->is_scored && entry.best_score > 0) {
    return tr("Best {}", definition.format_score(entry.config.mode, entry.best_score));
  }
  return entry.played_count > 0 ? tr_count("{} game played", "{} games played", entry.played_count) : LocalisedText{};
}

std::vector<ui::Button> ModeMenuScreen::make_card_buttons(const Entry& entry) {
  if (controller_.get_definition().is_locked(entry.config, controller_.get_progress())) {
    return {};
  }
  std::vector<ui::Button> buttons;
  if (entry.can_continue) {
    buttons.push_back({.label = tr("Continue"),
                       .on_activate = [this, config = entry.config] { controller_.open_game(config); },
                       .is_primary = entry.config.is_daily()});
  }
  // A daily in progress can only be continued: a second instance would reveal its random values.
  if (!entry.can_continue || !entry.config.is_daily()) {
    buttons.push_back({.label = entry.can_continue && entry.mode->level_count == 0 ? tr("New") : tr("Play"),
                       .on_activate = [this, entry] { start_mode(entry); },
                       .is_primary = true});
  }
  return buttons;
}

ModeCard ModeMenuScreen::make_card(const Entry& entry) {
  const games::ModeInfo& mode = *entry.mode;
  games::GameConfig picture_config = entry.config;
  picture_config.option = entry.option != nullptr ? std::optional{entry.option->id} : std::nullopt;
  ModeCard card{.title = entry.option != nullptr ? entry.option->title : mode.title,
                .description = entry.option != nullptr ? entry.option->description : mode.description,
                .status = format_status(entry),
                .draw_picture =
                    [this, picture_config](ui::DrawContext& context, Rect rect) {
                      controller_.get_definition().draw_mode_picture(context, rect, picture_config);
                    },
                .buttons = make_card_buttons(entry),
                .sizes = mode.sizes,
                .selected_size = entry.config.size.value_or(0),
                .on_select_size =
                    [this](int size) {
                      size_ = size;
                      load_entries();
                    }};
  if (mode.level_count > 0) {
    card.progress = LevelProgress{count_won_levels(controller_.get_progress(), mode.level_count), mode.level_count};
  }
  return card;
}

std::vector<ui::Button> ModeMenuScreen::make_footer_buttons() {
  std::vector<ui::Button> buttons = controller_.get_definition().make_menu_buttons(host_);
  buttons.push_back(make_recent_games_button(navigator_, controller_));
  buttons.push_back(make_tutorial_button(navigator_, controller_.get_info()));
  return buttons;
}

void ModeMenuScreen::handle_gesture(const Gesture& gesture) {
  const auto* tap = std::get_if<Tap>(&gesture);
  for (const auto& [bounds, entry] : std::views::zip(card_bounds_, entries_)) {
    if (tap != nullptr && bounds.contains(tap->position)) {
      if (const std::vector<ui::Button> buttons = make_card_buttons(entry); !buttons.empty()) {
        buttons.front().on_activate();
      }
      return;
    }
  }
}

void ModeMenuScreen::draw(ui::DrawContext& context) {
  constexpr float kMaxWideHeight = 620;
  Rect area = ui::begin_page(context, parent_mode_ != nullptr ? parent_mode_->title : controller_.get_info().title,
                             make_back_action(navigator_));
  if (area.width > 1000) {
    area.height = std::min(area.height, kMaxWideHeight);
  }
  const auto cards = entries_ | std::views::transform([this](const Entry& entry) { return make_card(entry); }) |
                     std::ranges::to<std::vector>();
  if (parent_mode_ != nullptr) {
    card_bounds_ = draw_mode_cards(context, area, cards);
    return;
  }
  const std::vector<ui::Button> buttons = make_footer_buttons();
  const std::size_t column_count = choose_footer_column_count(context.canvas, area.width, buttons);
  const Rect footer =
      area.cut_bottom(ui::get_button_grid_height(buttons.size(), column_count, kFooterRowHeight), ui::kGap);
  card_bounds_ = draw_mode_cards(context, area, cards);
  ui::draw_button_grid(context, footer, buttons, column_count);
  Rect title_area = ui::get_title_area(context);
  ui::draw_button(context, title_area.cut_right(title_area.width > 520 ? 210 : title_area.height),
                  {.label = tr("Paste a code"), .icon = "import", .on_activate = [this] { host_.paste_game_code(); }});
}

}  // namespace brolly::app

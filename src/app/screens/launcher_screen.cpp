#include "app/screens/launcher_screen.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "app/screens/profile_widgets.hpp"
#include "games/api/config_resolution.hpp"
#include "ui/layout.hpp"

namespace brolly::app {
namespace {

LocalisedText format_mode_names(const games::GameInfo& info) {
  LocalisedText names;
  for (const games::ModeInfo& mode : info.modes) {
    const LocalisedText name =
        mode.sizes.size() > 1
            ? LocalisedText::from_format("{0} × {0} – {1} × {1}", {mode.sizes.front(), mode.sizes.back()})
            : mode.title;
    names = names.empty() ? name : LocalisedText::from_format("{} · {}", {names, name});
  }
  return names;
}

}  // namespace

LauncherScreen::LauncherScreen(Navigator& navigator, GameControllers& controllers, DataLoader& loader,
                               DailyShareService& daily_share, const PlatformServices& platform,
                               const ProfileSession& profiles)
    : navigator_(navigator),
      controllers_(controllers),
      loader_(loader),
      profiles_(profiles),
      date_watcher_(platform),
      today_panel_(navigator, controllers, loader, daily_share) {
  set_cards(std::vector<GameData>(controllers.size()));
}

void LauncherScreen::update(Duration elapsed) {
  today_panel_.update(elapsed);
  if (date_watcher_.poll_date_change() || !load_) {
    load_summary();
  }
}

ui::RedrawDelay LauncherScreen::get_redraw_delay() const {
  return std::min(date_watcher_.get_redraw_delay(), today_panel_.get_redraw_delay());
}

void LauncherScreen::load_summary() {
  date_watcher_.poll_date_change();
  today_panel_.load_results(date_watcher_.get_time());
  load_ = loader_.load_async(
      [game_ids = list_game_ids(controllers_)](storage::Connection& connection) {
        std::vector<GameData> games;
        games.reserve(game_ids.size());
        for (const std::string& id : game_ids) {
          games.push_back({load_last_played_game(connection, id), load_variant_stats(connection, id)});
        }
        return games;
      },
      [this](const std::vector<GameData>& games) {
        set_cards(games);
        has_loaded_cards_ = true;
      });
}

void LauncherScreen::set_cards(const std::vector<GameData>& games) {
  auto cards = std::views::zip_transform(make_card, controllers_, games) | std::ranges::to<std::vector>();
  // After another game has been played, Enter must continue that one. After a finished daily the focus stays on its
  // challenge, next to the remaining ones.
  const bool should_keep_focus =
      has_loaded_cards_ && std::ranges::max_element(cards, {}, &Card::play_order)->is_finished_daily;
  should_reset_focus_ |=
      !should_keep_focus && !std::ranges::equal(cards, cards_, {}, &Card::play_order, &Card::play_order);
  cards_ = std::move(cards);
}

LauncherScreen::Card LauncherScreen::make_card(GameController& controller, const GameData& data) {
  const games::GameDefinition& definition = controller.get_definition();
  const std::optional<storage::SavedGameRow>& last_game = data.last_game;
  Card card{.controller = &controller,
            .status = definition.format_progress(controller.get_progress()),
            .play_order = last_game ? last_game->play_order : 0};

  // The best score is that of the last played variant, unless that is a level or has no records.
  const games::GameConfig default_config = controller.resolve_config({});
  const games::GameConfig last_config =
      last_game
          ? games::deserialise_config(controller.get_info(), last_game->descriptor.config_json).value_or(default_config)
          : default_config;
  card.is_finished_daily = last_game && last_game->status.is_over && last_config.is_daily();
  games::GameConfig best_config =
      last_game && last_game->descriptor.variant_key && !last_config.level ? last_config : default_config;
  const auto stats = std::ranges::find(data.stats, best_config.get_variant_key(), &storage::VariantStats::variant_key);
  if (stats != data.stats.end() && stats->best > 0) {
    // The daily's best is that of all dates.
    best_config.date.reset();
    card.best_score =
        LocalisedText::from_format("{} · {}", {tr("Best {}", definition.format_score(best_config.mode, stats->best)),
                                               games::describe_config(controller.get_info(), best_config)});
  }

  if (last_game && last_game->status.is_started && !last_game->status.is_over) {
    card.best_score = card.best_score.empty() ? card.status : card.best_score;
    card.status = tr("Continue · {}", definition.format_score(last_config.mode, last_game->status.score));
  } else if (card.status.empty()) {
    card.status = controller.get_info().tagline;
  }
  return card;
}

void LauncherScreen::draw_header(ui::DrawContext& context, Rect header) {
  constexpr float kButtonSize = 56;
  constexpr float kQuitGap = 28;
  const bool is_narrow = header.width < 1000;
  const auto cut_button = [&](float width, float gap) {
    return header.cut_right(is_narrow ? kButtonSize : width, gap).clamp_size(width, kButtonSize);
  };
  const Rect quit_rect = cut_button(176, kQuitGap);
  const Rect settings_rect = cut_button(190, ui::kGap);
  const Rect records_rect = cut_button(190, ui::kGap);
  ui::draw_button(context, records_rect,
                  {.label = tr("Records"), .icon = "trophy", .shortcut = Command::records, .on_activate = [this] {
                     navigator_.show_records();
                   }});
  ui::draw_button(context, settings_rect, make_settings_button(navigator_));
  ui::draw_button(context, quit_rect, make_quit_button(navigator_));
  draw_profile_button(context, cut_button(kButtonSize, 10), profiles_, [this] { navigator_.show_profiles(); });

  context.canvas.draw_svg("logo", header.cut_left(header.height, is_narrow ? 8 : 10));
  context.canvas.draw_text(tr("Brolly Arcade"), header,
                           {.size = is_narrow ? 34.0F : 44.0F,
                            .colour = context.theme.text,
                            .weight = ui::FontWeight::heavy,
                            .is_artwork = true});
}

void LauncherScreen::draw_card(ui::DrawContext& context, Rect rect, const Card& card, bool is_last_played) const {
  GameController& controller = *card.controller;
  const bool is_column = rect.width < rect.height * 1.6F;
  const bool is_small = is_column ? rect.width < 300 : rect.height < 130;
  const ui::ButtonSurface surface =
      ui::draw_card_button(context,
                           {.bounds = rect,
                            .on_activate = [&controller] { controller.open_last_game(false); },
                            .has_initial_focus = is_last_played},
                           context.theme.surface, 22);
  Rect content = surface.inset(is_small ? 8 : 10);
  const ui::TextStyle title_style{
      .size = is_small ? 23.0F : 28.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const ui::TextStyle status_style{
      .size = is_small ? 15.0F : 18.0F, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
  const ui::TextStyle best_style{.size = is_small ? 14.0F : 15.0F, .colour = context.theme.positive};
  const float text_scale = context.canvas.get_text_scale();
  const float line_spacing = rect.height < 100 * text_scale ? 1.25F : 1.4F;
  const float text_margin = is_small ? 6 : 10;
  Rect picture_rect;
  if (!is_column) {
    picture_rect =
        content.cut_left(std::min(content.width * 0.42F, content.height * 1.6F) / (text_scale * text_scale), 6);
  }
  const float text_width = content.width - 2 * text_margin;
  const auto measure_height = [&](const LocalisedText& text, const ui::TextStyle& style) {
    if (text.empty()) {
      return 0.0F;
    }
    const bool has_two_lines = rect.height >= 130 && context.canvas.measure_text_width(text, style) >
                                                         text_width * (context.canvas.has_larger_text() ? 1 : 1.1F);
    return style.size * text_scale * (has_two_lines ? 2.6F : line_spacing);
  };
  const float title_height = title_style.size * text_scale * (line_spacing - 0.1F);
  const auto measure_text_height = [&](const Card& other) {
    return title_height + measure_height(other.status, status_style) + measure_height(other.best_score, best_style);
  };
  if (is_column) {
    // The pictures of all columns have the same height.
    picture_rect =
        content.cut_top(content.height - std::ranges::max(cards_ | std::views::transform(measure_text_height)) - 10, 6);
  } else {
    content = Rect::from_centre(content.get_centre(), content.width, measure_text_height(card));
  }
  ui::draw_clipped_image(context, picture_rect, surface.colour,
                         [&] { controller.get_definition().draw_launcher_card(context, picture_rect); });
  content = content.inset(text_margin, 0);
  context.canvas.draw_text(controller.get_info().title, content.cut_top(title_height), title_style);
  context.canvas.draw_text(card.status, content.cut_top(measure_height(card.status, status_style)), status_style);
  context.canvas.draw_text(card.best_score, content.cut_top(measure_height(card.best_score, best_style)), best_style);
}

void LauncherScreen::draw(ui::DrawContext& context) {
  if (std::exchange(should_reset_focus_, false)) {
    context.focus.reset_focus();
  }
  const Rect content_area = ui::get_content_area(context);
  constexpr float kMinCardWidth = 233;
  const bool is_landscape = content_area.width > kMinCardWidth * static_cast<float>(cards_.size()) &&
                            content_area.width > content_area.height * 1.1F;
  const bool is_wide = content_area.width >= 1000;
  const float gap = is_wide ? 20 : ui::kGap;
  Rect area = content_area.inset(0, is_wide ? -14 : 0).clamp_size(content_area.width, is_landscape ? 800 : 1200);
  const float today_height = today_panel_.get_height({area.width, area.height});
  draw_header(context, area.cut_top(is_wide ? 68 : 56, ui::kGap));
  const Rect today_rect = area.cut_bottom(today_height, gap + 2);

  const Card& last_played = *std::ranges::max_element(cards_, {}, &Card::play_order);
  const auto card_count = static_cast<int>(cards_.size());
  for (int index = 0; index < card_count; ++index) {
    const Card& card = cards_[index];
    Rect rect = is_landscape ? area.get_column(index, card_count, gap) : area.get_row(index, card_count, gap);
    const bool is_tall_row = !is_landscape && rect.height >= 220;
    // The additional gap groups the Modes button with the card above it.
    rect.cut_bottom(is_tall_row ? 8 : 0);
    const Rect modes_rect = is_landscape || is_tall_row ? rect.cut_bottom(44, 12) : rect.cut_right(56, 12);
    draw_card(context, rect, card, &card == &last_played);
    const LocalisedText mode_names = format_mode_names(card.controller->get_info());
    const bool can_fit_names = modes_rect.width > 360 &&
                               context.canvas.measure_text_fit(mode_names, {modes_rect.width - 32, 0}, {.size = 17}) >=
                                   (context.canvas.has_larger_text() ? 1 : 0.85F);
    ui::draw_button(context, modes_rect,
                    {.label = can_fit_names ? mode_names : tr("Modes"),
                     .icon = "grid",
                     .on_activate = [this, controller = card.controller] {
                       navigator_.show_mode_menu(*controller, std::nullopt);
                     }});
  }
  today_panel_.draw(context, today_rect);
}

}  // namespace brolly::app

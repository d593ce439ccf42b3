#include "app/screens/recent_games_screen.hpp"

#include <algorithm>
#include <ranges>

#include "app/screens/message_dialog.hpp"
#include "app/screens/page_rows.hpp"
#include "games/api/config_resolution.hpp"
#include "ui/page_art.hpp"

namespace brolly::app {
namespace {

constexpr int kMaxRecentPageSize = 8;
constexpr float kDiscardButtonWidth = 54;
constexpr float kDiscardButtonGap = 10;

}  // namespace

RecentGamesScreen::RecentGamesScreen(Navigator& navigator, GameController& controller, DataLoader& loader,
                                     std::chrono::seconds utc_offset)
    : navigator_(navigator),
      controller_(controller),
      loader_(loader),
      utc_offset_(utc_offset),
      visible_range_{0, kMaxRecentPageSize} {
  load_list();
}

void RecentGamesScreen::update(Duration elapsed) {
  fade_in_.advance(elapsed);
  if (needs_page_load()) {
    load_page();
  }
}

bool RecentGamesScreen::needs_page_load() const {
  return ids_ && (visible_range_.first_index < requested_range_.first_index ||
                  visible_range_.end_index > requested_range_.end_index);
}

void RecentGamesScreen::load_list() {
  list_load_ = loader_.load_async(
      [game_id = controller_.get_info().id, min_score = controller_.get_info().min_progress_score](
          storage::Connection& connection) { return list_recent_game_ids(connection, game_id, min_score); },
      [this](std::vector<storage::SavedGameId> ids) {
        ids_ = std::move(ids);
        load_page();
      });
}

void RecentGamesScreen::load_page() {
  requested_range_ = visible_range_;
  page_load_ = loader_.load_async(
      [ids = ids_.value() | std::views::take(requested_range_.end_index) |
             std::views::drop(requested_range_.first_index) |
             std::ranges::to<std::vector>()](storage::Connection& connection) {
        std::vector<storage::SavedGameRow> saved_games;
        for (const storage::SavedGameId id : ids) {
          // Another process may have discarded it.
          if (std::optional<storage::SavedGameRow> saved_game = load_game(connection, id)) {
            saved_games.push_back(std::move(*saved_game));
          }
        }
        return saved_games;
      },
      [this](const std::vector<storage::SavedGameRow>& saved_games) { set_entries(saved_games); });
}

void RecentGamesScreen::set_entries(const std::vector<storage::SavedGameRow>& saved_games) {
  entries_.clear();
  for (const storage::SavedGameRow& saved_game : saved_games) {
    Entry& entry = entries_.emplace_back(saved_game);
    const auto config = games::deserialise_config(controller_.get_info(), saved_game.descriptor.config_json);
    if (const auto preview = games::deserialise_preview(controller_.get_definition(), saved_game.state);
        config && preview) {
      entry.config = *config;
      entry.preview = *preview;
    }
  }
  fade_in_ = ui::start_tween(120ms);
}

void RecentGamesScreen::confirm_discard(storage::SavedGameId id) {
  navigator_.push_screen(std::make_unique<MessageDialog>(
      navigator_, tr("Discard this game?"), tr("You cannot undo this. Its score stays in your records."),
      ui::Button{.label = tr("Discard"), .on_activate = [this, id] { controller_.discard_game(id); }}));
}

LocalisedText RecentGamesScreen::format_summary(const Entry& entry) const {
  const LocalisedText& progress = entry.preview.progress;
  if (entry.config && !games::get_mode_info(controller_.get_info(), entry.config->mode).is_scored) {
    return progress;
  }
  const LocalisedText score =
      controller_.get_definition().format_score(entry.config ? entry.config->mode : "", entry.saved_game.status.score);
  return progress.empty() ? score : LocalisedText::from_format("{} · {}", {score, progress});
}

void RecentGamesScreen::draw_thumbnail(ui::DrawContext& context, Rect rect, const Entry& entry) const {
  if (!entry.config) {
    context.canvas.fill_rect(rect, context.theme.inset_surface);
    ui::draw_icon(context, "help", rect.scale_by(0.4F), context.theme.muted_text);
  } else if (entry.preview.draw_thumbnail) {
    entry.preview.draw_thumbnail(context, rect);
  } else {
    controller_.get_definition().draw_mode_picture(context, rect, *entry.config);
  }
}

void RecentGamesScreen::draw_entry_text(ui::DrawContext& context, Rect rect, const Entry& entry) const {
  ui::Canvas& canvas = context.canvas;
  const ui::Theme& theme = context.theme;
  const GameStatus& status = entry.saved_game.status;
  rect = rect.clamp_size(rect.width, 92 * canvas.get_text_scale());
  const LocalisedText title =
      entry.config ? games::describe_config(controller_.get_info(), *entry.config) : tr("Damaged");
  ui::TextStyle title_style{.size = 21, .colour = theme.text, .weight = ui::FontWeight::heavy};
  const float wrapped_title_height =
      std::min(canvas.measure_text_height(title, rect.width, title_style), rect.height - 48);
  if (entry.config && entry.config->level_name) {
    // A level's own name can have 60 characters, so it shrinks without limit.
    title_style.size *= canvas.get_text_scale();
    title_style.is_artwork = true;
  }
  canvas.draw_text(title,
                   rect.cut_top(std::max(rect.height * 0.38F, canvas.has_larger_text() ? wrapped_title_height : 0)),
                   title_style);
  canvas.draw_text(format_summary(entry), rect.cut_top(rect.height / 2),
                   {.size = 16, .colour = theme.text, .weight = ui::FontWeight::medium});
  const ZonedTimestamp played_at{entry.saved_game.played_at, utc_offset_};
  rect.cut_right(
      canvas.draw_text(
          LocalisedText::from_date(played_at.get_date()), rect,
          {.size = 15, .colour = theme.muted_text, .weight = ui::FontWeight::medium, .align = ui::TextAlign::right}),
      6);
  if (entry.config) {
    const ui::TextStyle style{.size = 15, .colour = status.is_over ? theme.muted_text : theme.positive};
    ui::draw_icon(context, status.is_over ? "check" : "play", rect.cut_left(16, 7), style.colour);
    canvas.draw_text(status.is_over ? tr("Finished") : tr("Continue"), rect, style);
  }
}

void RecentGamesScreen::draw_entry(ui::DrawContext& context, Rect rect, const Entry& entry) {
  const Rect discard_rect = rect.cut_right(kDiscardButtonWidth, kDiscardButtonGap);
  const ui::ButtonSurface surface = ui::draw_card_button(
      context,
      {.bounds = rect, .on_activate = [this, saved_game = entry.saved_game] { controller_.resume_game(saved_game); }},
      context.theme.surface);
  ui::draw_button(context, discard_rect,
                  {.icon = "bin", .on_activate = [this, id = entry.saved_game.id] { confirm_discard(id); }});
  Rect content = surface.inset(7);
  const Rect thumbnail_rect = content.cut_left(content.height / context.canvas.get_text_scale(), 16).fit_aspect(1);
  ui::draw_clipped_image(context, thumbnail_rect, surface.colour,
                         [&] { draw_thumbnail(context, thumbnail_rect, entry); });
  content.cut_right(10);
  draw_entry_text(context, content, entry);
  if (fade_in_.is_running() && !context.preferences.has_reduced_motion) {
    context.canvas.fill_rounded_rect(surface.inset(0), ui::kCornerRadius,
                                     surface.colour.scale_alpha(1 - fade_in_.get_progress()));
  }
}

void RecentGamesScreen::draw(ui::DrawContext& context) {
  const float min_row_height = context.canvas.has_larger_text() ? 146 : 126;
  const Rect area = ui::begin_page(context, tr("Recent games"), make_back_action(navigator_));
  if (!ids_) {
    return;
  }
  if (ids_->empty()) {
    ui::draw_empty_state(context, area, tr("The games you play will be kept here."));
  }
  // The rows grow to fill the area, which also limits a page to kMaxRecentPageSize entries.
  const int column_count = area.width > 1050 ? 2 : 1;
  const PageRows rows = compute_page_rows(area, min_row_height, kMaxRecentPageSize / column_count);
  const ui::Pager::Page page = pager_.draw(context, area, static_cast<int>(ids_->size()), rows.height, column_count);
  visible_range_ = {page.first_index, page.end_index};
  for (int index = page.first_index; index < page.end_index; ++index) {
    const auto entry =
        std::ranges::find(entries_, (*ids_)[index], [](const Entry& other) { return other.saved_game.id; });
    if (entry != entries_.end()) {
      if (index == page.first_index) {
        context.focus.give_initial_focus_to_next();
      }
      draw_entry(context, page.get_item_rect(index), *entry);
    } else {
      Rect rect = page.get_item_rect(index);
      ui::draw_panel(context, rect.cut_left(rect.width - kDiscardButtonWidth - kDiscardButtonGap));
    }
  }
}

}  // namespace brolly::app

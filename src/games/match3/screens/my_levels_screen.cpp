#include "games/match3/screens/my_levels_screen.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/match3/renderer/background.hpp"
#include "games/match3/renderer/layout_renderer.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "games/match3/screens/level_editor_screen.hpp"
#include "ui/layout.hpp"
#include "ui/page_art.hpp"

namespace brolly::match3 {
namespace {

constexpr float kLevelRowHeight = 126;

/// Draws the thumbnail, the name, the moves and the goals of `level`.
void draw_level_card_content(ui::DrawContext& context, Rect area, const Level& level, bool is_playable) {
  ui::Canvas& canvas = context.canvas;
  draw_level_layout(canvas, area.cut_left(area.height, 12), level.layout);
  Rect details = area.cut_bottom(30, 4);
  draw_custom_level_name(context, area, level, 21);
  for (const Goal& goal : level.goals) {
    canvas.draw_svg(get_goal_svg_name(goal.kind), details.cut_left(details.height, 4));
  }
  canvas.draw_text(is_playable ? tr_count("{} move", "{} moves", level.move_limit) : tr("Unfinished"),
                   details.inset(4, 0),
                   {.size = 16, .colour = is_playable ? context.theme.muted_text : context.theme.warning});
}

class MyLevelsScreen final : public ui::Screen {
 public:
  MyLevelsScreen(games::GameHost& host, LevelDocument& document) : host_(host), document_(document) { load_levels(); }

  void draw(ui::DrawContext& context) override {
    draw_background(context, {});
    Rect area = ui::begin_page(
        context, is_showing_deleted_ ? tr("Deleted levels") : tr("My levels"),
        [this] { is_showing_deleted_ ? show_deleted_levels(false) : host_.pop_screen(); }, false);
    if (!is_showing_deleted_) {
      ui::draw_button_row(context, area.cut_bottom(ui::kButtonHeight, ui::kGap).clamp_size(760, ui::kButtonHeight),
                          make_footer_buttons());
    }
    if (!entries_) {
      return;
    }
    if (entries_->empty()) {
      ui::draw_empty_state(context, area,
                           is_showing_deleted_
                               ? tr("Levels that you delete wait here, in case you want them back.")
                               : tr("Make a level of your own, or paste a friend’s code and keep theirs."));
    }
    const ui::Pager::Page page =
        pager_.draw(context, area, static_cast<int>(entries_->size()), kLevelRowHeight, area.width > 1050 ? 2 : 1);
    for (int index = page.first_index; index < page.end_index; ++index) {
      draw_entry(context, page.get_item_rect(index), entries_->at(index));
    }
  }

  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }
  void on_resume() override { load_levels(); }

 private:
  struct Entry {
    SavedLevel saved_level;
    bool is_playable = false;
  };

  void load_levels() {
    load_ = host_.load_strings(kSavedLevelKeyPrefix, [this](const std::map<std::string, std::string>& strings) {
      entries_.emplace();
      for (const SavedLevel& saved_level : list_saved_levels(strings)) {
        if (saved_level.is_deleted == is_showing_deleted_) {
          entries_->push_back({saved_level, !find_level_problem(saved_level.level)});
        }
      }
    });
  }

  void show_deleted_levels(bool is_showing_deleted) {
    is_showing_deleted_ = is_showing_deleted;
    entries_.reset();
    pager_.set_page(0);
    load_levels();
  }

  void open_editor(const SavedLevel& saved_level) {
    host_.push_screen(std::make_unique<LevelEditorScreen>(host_, document_, saved_level));
    pager_.set_page(0);
  }

  void toggle_deleted(const SavedLevel& saved_level) {
    SavedLevel branch = start_branch(saved_level);
    branch.is_deleted = !branch.is_deleted;
    store_level(host_.get_progress(), branch);
    host_.show_toast(branch.is_deleted ? tr("Moved to Deleted") : tr("Kept in My levels"));
    load_levels();
  }

  [[nodiscard]] std::array<ui::Button, 3> make_footer_buttons() {
    return {{{.label = tr("New level"),
              .icon = "plus",
              .shortcut = Command::new_game,
              .on_activate = [this] { open_editor(make_saved_level(make_blank_level())); },
              .is_primary = true},
             {.label = tr("Paste a code"), .icon = "import", .on_activate = [this] { host_.paste_game_code(); }},
             {.label = tr("Deleted"), .icon = "bin", .on_activate = [this] { show_deleted_levels(true); }}}};
  }

  void draw_entry(ui::DrawContext& context, Rect rect, const Entry& entry) {
    const SavedLevel& saved_level = entry.saved_level;
    ui::draw_panel(context, rect);
    Rect content = rect.inset(10);
    const Rect buttons_area = content.cut_right(170, 8).inset(0, 2);
    draw_level_card_content(context, content, saved_level.level, entry.is_playable);
    context.is_on_surface = true;
    const auto toggle_action = std::bind_front(&MyLevelsScreen::toggle_deleted, this, saved_level);
    if (saved_level.is_deleted) {
      ui::draw_button(context, buttons_area.clamp_size(170, 44),
                      {.label = tr("Restore"), .icon = "undo", .on_activate = toggle_action});
    } else {
      const games::GameConfig config = make_custom_level_config(saved_level.level);
      Rect top_row = buttons_area.get_row(0, 2, 9);
      Rect bottom_row = buttons_area.get_row(1, 2, 9);
      ui::draw_button(context, top_row.cut_left(118, 8),
                      {.label = tr("Play"),
                       .icon = "play",
                       .on_activate = [this, config] { host_.open_game(config); },
                       .is_enabled = entry.is_playable});
      ui::draw_button(context, top_row,
                      {.icon = "copy",
                       .on_activate = [this, config] { host_.copy_game_code(config); },
                       .is_enabled = entry.is_playable});
      ui::draw_button(
          context, bottom_row.cut_left(118, 8),
          {.label = tr("Edit"), .icon = "pencil", .on_activate = [this, saved_level] { open_editor(saved_level); }});
      ui::draw_button(context, bottom_row, {.icon = "bin", .on_activate = toggle_action});
    }
    context.is_on_surface = false;
  }

  games::GameHost& host_;
  LevelDocument& document_;
  ui::Pager pager_;
  bool is_showing_deleted_ = false;
  /// Empty until loaded.
  std::optional<std::vector<Entry>> entries_;
  std::shared_ptr<void> load_;
};

}  // namespace

ui::Button make_my_levels_button(games::GameHost& host, LevelDocument& document) {
  return {.label = tr("My levels"), .icon = "pencil", .on_activate = [&host, &document] {
            host.push_screen(std::make_unique<MyLevelsScreen>(host, document));
          }};
}

}  // namespace brolly::match3

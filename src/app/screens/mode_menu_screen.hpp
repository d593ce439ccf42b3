#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/screens/app_game_host.hpp"
#include "app/screens/mode_card.hpp"
#include "app/services/date_watcher.hpp"

namespace brolly::app {

/// A game's modes and sizes, or the options of one mode. Each can be started or continued.
class ModeMenuScreen final : public ui::Screen {
 public:
  /// `host` is for the game's own screens. If `parent_mode` is not null, the entries are its options.
  ModeMenuScreen(Navigator& navigator, GameController& controller, DataLoader& loader, AppGameHost host,
                 const PlatformServices& platform, std::optional<int> size,
                 const games::ModeInfo* parent_mode = nullptr);

  void draw(ui::DrawContext& context) override;
  /// A tap on a card, outside its buttons, activates its first button.
  void handle_gesture(const Gesture& gesture) override;
  void update(Duration elapsed) override;
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override { return date_watcher_.get_redraw_delay(); }
  void on_resume() override { load_entries(); }

 private:
  /// A mode, or one of its options.
  struct Entry {
    const games::ModeInfo* mode = nullptr;
    const games::ModeOption* option = nullptr;
    games::GameConfig config;
    /// The variants whose results the entry shows: all options of a mode that has them, or else only `config`.
    std::vector<games::GameConfig> variants;
    bool can_continue = false;
    Score best_score = 0;
    std::int64_t played_count = 0;
  };

  [[nodiscard]] std::vector<Entry> list_entries() const;
  void load_entries();
  /// Whether Play opens the list of options, which requires two that are unlocked.
  [[nodiscard]] bool has_option_list(const Entry& entry) const;
  void start_mode(const Entry& entry);

  [[nodiscard]] LocalisedText format_status(const Entry& entry) const;
  [[nodiscard]] std::vector<ui::Button> make_card_buttons(const Entry& entry);
  [[nodiscard]] ModeCard make_card(const Entry& entry);
  [[nodiscard]] std::vector<ui::Button> make_footer_buttons();

  Navigator& navigator_;
  GameController& controller_;
  DataLoader& loader_;
  AppGameHost host_;
  const PlatformServices& platform_;
  const games::ModeInfo* parent_mode_;
  DateWatcher date_watcher_;
  std::optional<int> size_;
  std::vector<Entry> entries_;
  /// As last drawn, in the order of `entries_`.
  std::vector<Rect> card_bounds_;
  LoadHandle load_;
};

}  // namespace brolly::app

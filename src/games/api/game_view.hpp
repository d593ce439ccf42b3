#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "core/localised_text.hpp"
#include "core/sound.hpp"
#include "ui/buttons.hpp"
#include "ui/details_block.hpp"
#include "ui/screen.hpp"

namespace brolly::games {

/// The game's part of the result screen. The app adds the score and the best score.
struct GameResult {
  LocalisedText title;
  /// At most three short lines.
  std::vector<LocalisedText> lines;
  /// Drawn below `lines`, in order. In a small window the later ones shrink or are omitted.
  std::vector<ui::DetailsBlock> details;
  /// If set, the card is centred in the returned area, and the game around it is not dimmed.
  std::function<Rect(const ui::DrawContext&)> get_card_area;
  std::optional<int> star_count;
  bool is_won = false;
  /// At most three, shown with the app's "Play again" and "Arcade". Each closes the result screen before its action.
  /// A primary button gets the initial focus instead of "Play again".
  std::vector<ui::Button> buttons;
  /// Whether a press anywhere restarts the game.
  bool restart_on_press = false;
};

struct MusicCue {
  Sound track;
  /// Scales the player's music volume, so that a view can fade out before it changes `track`.
  int volume_percent = 100;
};

/// The screen of a game in progress: it turns gestures into actions, and events into animation and sound.
///
/// The app handles the pause, restart, new game and help commands unless a button of the view has that shortcut. It
/// saves after on_suspend and on_interrupt. The view keeps updating below the result screen.
class GameView : public ui::Screen {
 public:
  [[nodiscard]] bool is_menu() const override { return false; }

  /// Returns the result once the game is over and its animations have finished.
  [[nodiscard]] virtual std::optional<GameResult> get_result() = 0;

  /// Whether a game clock is running, in which case focus loss or a stall of 250 ms pauses the game.
  [[nodiscard]] virtual bool is_timed() const { return false; }

  /// Returns the music to play instead of GameInfo::music.
  [[nodiscard]] virtual std::optional<MusicCue> get_music() const { return std::nullopt; }

  /// At most three extra pause menu buttons, through which a controller reaches commands that it has no button for.
  /// Each closes the menu before its action.
  [[nodiscard]] virtual std::vector<ui::Button> get_menu_buttons() { return {}; }
  /// Drawn in the pause menu, above its buttons.
  [[nodiscard]] virtual ui::DetailsBlock get_menu_details() { return {}; }
};

}  // namespace brolly::games

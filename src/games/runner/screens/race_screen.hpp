#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "core/skill.hpp"
#include "games/api/game_host.hpp"

namespace brolly::runner {

/// Starts a race against the bot's ghost, a friend's code or the player's own run, and shares that run.
class RaceScreen final : public ui::Screen {
 public:
  /// A race against the bot is on the course of `course`. `own_race` is a race against the run just played.
  RaceScreen(games::GameHost& host, games::GameConfig course, std::optional<games::GameConfig> own_race)
      : host_(host), course_(std::move(course)), own_race_(std::move(own_race)) {}

  void draw(ui::DrawContext& context) override;

 private:
  void draw_rival_card(ui::DrawContext& context, Rect rect, Skill skill);
  void draw_friend_panel(ui::DrawContext& context, Rect rect);

  games::GameHost& host_;
  games::GameConfig course_;
  std::optional<games::GameConfig> own_race_;
};

/// The button opens a RaceScreen, and only then calls `make_own_race`.
[[nodiscard]] ui::Button make_race_button(games::GameHost& host, const games::GameConfig& course,
                                          const std::function<std::optional<games::GameConfig>()>& make_own_race);

/// Such as "The Postman", the name of the bot's ghost at `skill`.
[[nodiscard]] LocalisedText get_rival_name(Skill skill);

}  // namespace brolly::runner

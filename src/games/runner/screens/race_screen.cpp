#include "games/runner/screens/race_screen.hpp"

#include <array>
#include <string>
#include <vector>

#include "games/runner/renderer/tutorial_renderer.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "ui/layout.hpp"

namespace brolly::runner {
namespace {

struct RivalProfile {
  LocalisedText name;
  LocalisedText description;
  /// The ids of a hat, an umbrella and a bicycle.
  std::array<std::string, kCosmeticSlots.size()> cosmetic_ids;
  float time_of_day = 0;
};

RivalProfile make_rival_profile(Skill skill) {
  switch (skill) {
    case Skill::casual:
      return {tr("The Postman"),
              tr("Casual. Lasts about a minute."),
              {"hat-boater", "umbrella-sunflower", "bicycle-post"},
              kNoon};
    case Skill::regular:
      return {tr("The Captain"),
              tr("Regular. Lasts two or three minutes."),
              {"hat-captain", "umbrella-seaside", "bicycle-steam"},
              kDusk};
    case Skill::expert: break;
  }
  return {tr("The Wizard"),
          tr("Expert. Rides for ten minutes."),
          {"hat-wizard", "umbrella-midnight", "bicycle-royal"},
          kMidnight};
}

}  // namespace

ui::Button make_race_button(games::GameHost& host, const games::GameConfig& course,
                            const std::function<std::optional<games::GameConfig>()>& make_own_race) {
  return {.label = tr("Race"),
          .icon = "flag",
          .shortcut = Command::autoplay,
          .on_activate = [&host, course, make_own_race] {
            host.push_screen(std::make_unique<RaceScreen>(host, course, make_own_race()));
          }};
}

LocalisedText get_rival_name(Skill skill) { return make_rival_profile(skill).name; }

void RaceScreen::draw_rival_card(ui::DrawContext& context, Rect rect, Skill skill) {
  games::GameConfig race = course_;
  race.ghost = get_skill_id(skill);
  race.challenge.reset();
  const ui::ButtonSurface surface = ui::draw_card_button(context,
                                                         {.bounds = rect,
                                                          .on_activate = [this, race] { host_.start_new_game(race); },
                                                          .has_initial_focus = !own_race_ && skill == Skill::casual},
                                                         context.theme.surface);
  const RivalProfile profile = make_rival_profile(skill);
  Loadout loadout;
  for (const std::string& id : profile.cosmetic_ids) {
    loadout.equip(*std::ranges::find(get_cosmetics(), id, &Cosmetic::id));
  }
  const float size_factor = rect.width > 600 && rect.height > 200 ? 1.3F : 1;
  const bool is_narrow = rect.width < 260;
  // In a narrow card, larger text wraps the name and needs more lines for the description.
  const float text_height =
      is_narrow && context.canvas.has_larger_text() ? 156 : 78 * size_factor * context.canvas.get_text_scale();
  Rect content = surface.inset(8);
  const Rect picture = content.width > 2 * content.height ? content.cut_left(content.width * 0.45F, 8)
                                                          : content.cut_top(content.height - text_height - 6, 6);
  IllustrationSpec illustration = make_loadout_illustration();
  illustration.time_of_day = profile.time_of_day;
  ui::draw_clipped_image(context, picture, surface.colour,
                         [&] { draw_illustration(context.canvas, picture, illustration, loadout); });
  content = content.clamp_size(content.width - (is_narrow ? 0.0F : 12.0F), text_height);
  const ui::TextStyle name_style{
      .size = is_narrow ? 20 : 22 * size_factor, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  context.canvas.draw_text(
      profile.name, content.cut_top(context.canvas.measure_text_height(profile.name, content.width, name_style), 2),
      name_style);
  context.canvas.draw_paragraph(
      profile.description, content,
      {.size = 15 * size_factor, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
}

void RaceScreen::draw_friend_panel(ui::DrawContext& context, Rect rect) {
  ui::draw_panel(context, rect);
  context.is_on_surface = true;
  std::vector<ui::Button> buttons;
  if (own_race_) {
    buttons = {
        {.label = tr("Copy code"),
         .icon = "copy",
         .on_activate = [this] { host_.copy_game_code(*own_race_); },
         .is_primary = true},
        {.label = tr("Save as file"),
         .icon = "export",
         .on_activate = [this] { host_.export_game_code("race", *own_race_); }},
        {.label = tr("Race my run"), .icon = "flag", .on_activate = [this] { host_.start_new_game(*own_race_); }}};
  }
  buttons.push_back(
      {.label = tr("Paste a code"), .icon = "import", .on_activate = [this] { host_.paste_game_code(); }});
  Rect content = rect.inset(20, 16);
  const std::size_t column_count = content.width > 900 ? 4 : 2;
  ui::draw_button_grid(context, content.cut_bottom(ui::get_button_grid_height(buttons.size(), column_count), 10),
                       buttons, column_count);
  context.canvas.draw_paragraph(
      own_race_ ? tr("Send this run to a friend, who then races your ghost on the same course.")
                : tr("A friend can send you a run as a code or a file. To send yours, choose Race when it ends."),
      content, {.size = 17, .colour = context.theme.text, .weight = ui::FontWeight::medium});
  context.is_on_surface = false;
}

void RaceScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Race a ghost"), [this] { host_.pop_screen(); });
  const bool has_two_button_rows = own_race_ && area.width <= 940;
  const Rect friend_rect =
      area.cut_bottom((area.width > 940 ? 124.0F : 144.0F) + (context.canvas.has_larger_text() ? 34.0F : 0) +
                          (has_two_button_rows ? ui::kButtonHeight + ui::kGap : 0),
                      18);
  const int rival_count = kSkills.size();
  for (int index = 0; index < rival_count; ++index) {
    draw_rival_card(context,
                    area.height > area.width ? area.get_row(index, rival_count, ui::kGap)
                                             : area.get_column(index, rival_count, ui::kGap),
                    kSkills.at(index));
  }
  draw_friend_panel(context, friend_rect);
}

}  // namespace brolly::runner

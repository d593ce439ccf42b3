#include "app/screens/profiles_screen.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <utility>

#include "app/screens/message_dialog.hpp"
#include "app/screens/profile_editor_dialog.hpp"
#include "app/screens/profile_widgets.hpp"

namespace brolly::app {
namespace {

using storage::Profile;

constexpr float kProfileEditHeight = 48;

/// Draws `name` at the bottom of a card's `surface`. Returns the square above it.
Rect draw_profile_caption(ui::DrawContext& context, const Rect& surface, const LocalisedText& name, Colour colour) {
  Rect content = surface.inset(10);
  context.canvas.draw_text(
      name, content.cut_bottom(36, 2).inset(-6, 0),
      {.size = 20, .colour = colour, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre});
  return content.fit_aspect(1);
}

}  // namespace

ProfilesScreen::ProfilesScreen(Navigator& navigator, ProfileSession& session, ProgressService& progress,
                               std::function<void()> end_app)
    : navigator_(navigator),
      session_(session),
      progress_(progress),
      end_app_(std::move(end_app)),
      profiles_(session.get_directory().list_profiles()) {}

void ProfilesScreen::run_write(const std::function<void()>& write) {
  try {
    write();
  } catch (const std::runtime_error& error) {
    navigator_.push_screen(std::make_unique<MessageDialog>(
        navigator_, DialogContent{tr("That could not be saved"), tr("Your progress has not changed."), error.what()}));
  }
  profiles_ = session_.get_directory().list_profiles();
}

bool ProfilesScreen::report_name_conflict(const std::string& name, std::optional<storage::ProfileId> owner_id) {
  const std::optional<Profile> existing = session_.get_directory().find_profile(name);
  const bool has_conflict = existing && existing->id != owner_id;
  if (has_conflict) {
    navigator_.push_screen(std::make_unique<MessageDialog>(
        navigator_, tr("That name is taken"), tr("There is already a player called {}.", existing->get_title())));
  }
  return has_conflict;
}

void ProfilesScreen::switch_profile(const ProfileSession::SwitchRequest& request) {
  const auto apply_switch = [this, request] {
    session_.request_switch(request);
    end_app_();
  };
  flush_request_ = progress_.flush_progress([this, apply_switch](const std::optional<std::string>& error) {
    if (error) {
      navigator_.push_screen(std::make_unique<MessageDialog>(
          navigator_, tr("Your progress is not saved"),
          tr("If you change players now, what you played since saving stopped will be lost."),
          ui::Button{.label = tr("Change anyway"), .on_activate = apply_switch}));
    } else {
      apply_switch();
    }
  });
}

void ProfilesScreen::start_adding_profile() {
  const auto add_profile = [this](const Profile& draft) {
    if (!report_name_conflict(draft.get_title().to_english(), std::nullopt)) {
      run_write([&] {
        storage::ProfileDirectory& directory = session_.get_directory();
        const Profile profile = directory.add_profile(draft.name, draft.animal);
        switch_profile({profile, !directory.has_save(profile.id)});
      });
    }
  };
  prompt_for_profile_name(navigator_, "", [this, add_profile](const std::string& name) {
    if (!report_name_conflict(name, std::nullopt)) {
      const storage::ProfileDirectory& directory = session_.get_directory();
      navigator_.push_screen(std::make_unique<ProfileEditorDialog>(
          navigator_, Profile{.id = directory.get_next_id(), .name = name, .animal = directory.suggest_animal()},
          add_profile));
    }
  });
}

void ProfilesScreen::start_editing_profile(const Profile& profile) {
  const auto update_profile = [this](const Profile& edited) {
    if (!report_name_conflict(edited.get_title().to_english(), edited.id)) {
      run_write([&] { session_.update_profile(edited); });
    }
  };
  std::optional<ui::Button> remove_button;
  if (profile.id != storage::ProfileId::first && profile.id != session_.get_profile().id) {
    remove_button = {
        .label = tr("Remove"), .icon = "bin", .on_activate = [this, profile] { confirm_removal(profile); }};
  }
  navigator_.push_screen(std::make_unique<ProfileEditorDialog>(navigator_, profile, update_profile, remove_button));
}

void ProfilesScreen::confirm_removal(const Profile& profile) {
  Profile removed = profile;
  removed.is_removed = true;
  navigator_.push_screen(std::make_unique<MessageDialog>(
      navigator_, tr("Remove this player?"),
      tr("The progress is kept. To get it back, add a player called {} again.", profile.get_title()),
      ui::Button{.label = tr("Remove"),
                 .on_activate = [this, removed] { run_write([&] { session_.update_profile(removed); }); }}));
}

void ProfilesScreen::draw_profile_card(ui::DrawContext& context, Rect rect, const Profile& profile) {
  const bool is_current = profile.id == session_.get_profile().id;
  const Rect edit_rect = rect.cut_bottom(kProfileEditHeight, 12);
  const ui::ButtonSurface surface = ui::draw_card_button(
      context,
      {.bounds = rect,
       .on_activate = is_current ? make_back_action(navigator_) : [this, profile] { switch_profile({profile}); },
       .has_initial_focus = is_current},
      is_current ? ui::kGold : context.theme.surface, 24);
  draw_profile_animal(
      context, draw_profile_caption(context, surface, profile.get_title(), is_current ? ui::kNavy : context.theme.text),
      profile.animal, is_current);
  ui::draw_button(context, edit_rect, {.label = tr("Edit"), .icon = "pencil", .on_activate = [this, profile] {
                                         start_editing_profile(profile);
                                       }});
}

void ProfilesScreen::draw_add_card(ui::DrawContext& context, Rect rect) {
  rect.cut_bottom(kProfileEditHeight, 12);
  const ui::ButtonSurface surface = ui::draw_card_button(
      context, {.bounds = rect, .on_activate = [this] { start_adding_profile(); }}, context.theme.inset_surface, 24);
  const Rect picture = draw_profile_caption(context, surface, tr("Add player"), context.theme.text);
  context.canvas.fill_circle(picture.get_centre(), picture.width * 0.36F, ui::kTeal);
  ui::draw_icon(context, "plus", picture.inset(picture.width * 0.32F), ui::kCream);
}

void ProfilesScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Who is playing?"), make_back_action(navigator_));
  const LocalisedText explanation = tr("Each player has their own games, records and settings.");
  const ui::TextStyle style{.size = 18, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium};
  context.canvas.draw_paragraph(
      explanation, area.cut_top(context.canvas.measure_paragraph_height(explanation, area.width, style), 18), style);

  const int card_count = static_cast<int>(profiles_.size()) + 1;
  const bool has_large_cards = area.height > 900 && card_count <= 4;
  const int column_count =
      std::clamp(static_cast<int>(area.width / (has_large_cards ? 270.0F : 175.0F)), 1, card_count);
  const int row_count = (card_count + column_count - 1) / column_count;
  const float card_width = std::min(has_large_cards ? 345.0F : 250.0F, area.width / static_cast<float>(column_count));
  const float row_height = card_width + kProfileEditHeight + 44;
  const ui::Pager::Page page = pager_.draw(
      context,
      area.clamp_size(card_width * static_cast<float>(column_count), row_height * static_cast<float>(row_count) + 1),
      card_count, row_height, column_count);
  for (int index = page.first_index; index < page.end_index; ++index) {
    index + 1 < card_count ? draw_profile_card(context, page.get_item_rect(index), profiles_[index])
                           : draw_add_card(context, page.get_item_rect(index));
  }
}

}  // namespace brolly::app

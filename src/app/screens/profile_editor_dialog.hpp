#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "app/screens/navigator.hpp"
#include "storage/profile_directory.hpp"

namespace brolly::app {

/// Chooses a profile's name and animal.
class ProfileEditorDialog final : public ui::Screen {
 public:
  using Callback = std::function<void(const storage::Profile&)>;

  /// `on_accept` runs after the dialog has closed. `remove_button` is absent for a profile that cannot be removed.
  ProfileEditorDialog(Navigator& navigator, storage::Profile profile, Callback on_accept,
                      std::optional<ui::Button> remove_button = std::nullopt)
      : navigator_(navigator),
        profile_(std::move(profile)),
        on_accept_(std::move(on_accept)),
        remove_button_(std::move(remove_button)) {}

  void draw(ui::DrawContext& context) override;
  [[nodiscard]] bool is_overlay() const override { return true; }

 private:
  void draw_name_button(ui::DrawContext& context, Rect rect);
  void draw_animal_choices(ui::DrawContext& context, Rect area);

  Navigator& navigator_;
  storage::Profile profile_;
  Callback on_accept_;
  std::optional<ui::Button> remove_button_;
};

/// Asks for a profile's name. An empty one selects the default, such as "Player 2".
void prompt_for_profile_name(Navigator& navigator, const std::string& initial_name,
                             std::function<void(const std::string&)> on_accept);

}  // namespace brolly::app

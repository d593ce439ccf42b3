#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/screens/navigator.hpp"
#include "app/session/profile_session.hpp"
#include "app/session/progress_service.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// Lists the profiles, and switches to, adds, edits and removes them.
class ProfilesScreen final : public ui::Screen {
 public:
  /// `end_app` makes the App quit without a dialog.
  ProfilesScreen(Navigator& navigator, ProfileSession& session, ProgressService& progress,
                 std::function<void()> end_app);

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  void draw_profile_card(ui::DrawContext& context, Rect rect, const storage::Profile& profile);
  void draw_add_card(ui::DrawContext& context, Rect rect);

  void start_adding_profile();
  void start_editing_profile(const storage::Profile& profile);
  void confirm_removal(const storage::Profile& profile);
  void switch_profile(const ProfileSession::SwitchRequest& request);
  /// Shows a message and returns true if a profile other than `owner_id` has `name`.
  bool report_name_conflict(const std::string& name, std::optional<storage::ProfileId> owner_id);
  /// Runs `write` and lists the profiles again. If it throws, shows the cause.
  void run_write(const std::function<void()>& write);

  Navigator& navigator_;
  ProfileSession& session_;
  ProgressService& progress_;
  std::function<void()> end_app_;
  std::vector<storage::Profile> profiles_;
  ui::Pager pager_;
  LoadHandle flush_request_;
};

}  // namespace brolly::app

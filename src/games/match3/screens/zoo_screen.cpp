#include "games/match3/screens/zoo_screen.hpp"

#include <memory>

#include "core/level_progress.hpp"
#include "games/match3/renderer/zoo_overview_renderer.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/rules/zoo.hpp"
#include "games/match3/screens/enclosure_screen.hpp"

namespace brolly::match3 {
namespace {

class ZooScreen final : public ui::Screen {
 public:
  explicit ZooScreen(games::GameHost& host) : host_(host) {
    ProgressStore& progress = host.get_progress();
    // The total lags if two processes have won different levels.
    update_derived_counters(progress);
    initial_world_index_ =
        find_buildable_enclosure(progress).value_or(get_level_world_index(find_next_level(progress, kLevelCount)));
  }

  void draw(ui::DrawContext& context) override {
    draw_zoo_overview(
        context, host_.get_progress(),
        {.focused_world_index = initial_world_index_,
         .on_select_enclosure =
             [this](int world_index) { host_.push_screen(std::make_unique<EnclosureScreen>(host_, world_index)); },
         .on_back = [this] { host_.pop_screen(); }});
  }

 private:
  games::GameHost& host_;
  int initial_world_index_ = 0;
};

}  // namespace

ui::Button make_zoo_button(games::GameHost& host) {
  return {.label = find_buildable_enclosure(host.get_progress()) ? tr("Build zoo") : tr("Zoo"),
          .icon = "paw",
          .on_activate = [&host] { host.push_screen(std::make_unique<ZooScreen>(host)); }};
}

}  // namespace brolly::match3

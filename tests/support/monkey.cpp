#include "support/monkey.hpp"

#include <array>
#include <string_view>
#include <typeinfo>

#include "app/app.hpp"
#include "games/game_registry.hpp"
#include "support/source_scan.hpp"

namespace brolly::test {
namespace {

constexpr std::array kPlayKeys{"Left", "Right", "Up", "Down", "Space", "a", "dpleft", "dpdown"};
constexpr std::array kOtherKeys{"Return", "Return", "Return", "Escape", "Escape", "Tab", "P", "R",   "U", "Y", "H",
                                "T",      "N",      "F1",     "C",      "B",      "O",   "M", "F11", "Z", "b", "start"};
constexpr std::array kLauncherShortcuts{"B", "C", "O", "P", "Tab"};
constexpr std::array kModeMenuShortcuts{"H", "T"};
constexpr std::array kTypedTexts{"a", " ", "{}", "../", "Юля", "小明", "مريم"};
constexpr std::array kSystemEvents{SystemEvent::focus_lost, SystemEvent::focus_gained, SystemEvent::pointer_left,
                                   SystemEvent::controller_lost};

Arguments make_random_arguments(const games::GameRegistry& registry, Random& random) {
  const games::GameInfo& info = random.pick_element(registry)->get_info();
  const games::ModeInfo& mode = random.pick_element(info.modes);
  Arguments arguments{info.id, "--mode", mode.id};
  if (!mode.sizes.empty()) {
    arguments.insert(arguments.end(), {"--size", std::to_string(random.pick_element(mode.sizes))});
  }
  if (mode.level_count > 0) {
    arguments.insert(arguments.end(), {"--level", std::to_string(random.next_int_in_range(1, mode.level_count))});
  }
  return arguments;
}

/// A click on a label reaches the deeper screens far sooner than one at a random position does.
void click_random_text(HeadlessDriver& driver, Random& random) {
  if (const std::vector<render::DrawnText> texts = driver.draw_frame().get_drawn_texts(); !texts.empty()) {
    driver.click(random.pick_element(texts).bounds.get_centre() *
                 render::Canvas::get_pixels_per_unit(driver.get_size()));
  }
}

}  // namespace

std::vector<std::string> run_monkey_test(HeadlessDriver& driver, Seed seed, int input_count) {
  Random random{seed};
  const games::GameRegistry registry = games::make_game_registry(BROLLY_ASSETS);
  const auto pick_position = [&] {
    return Point{random.next_float(-20, static_cast<float>(driver.get_size().width + 20)),
                 random.next_float(-20, static_cast<float>(driver.get_size().height + 20))};
  };
  const std::vector<std::pair<int, std::function<void()>>> weighted_actions{
      {400, [&] { driver.press_key(random.pick_element(kPlayKeys)); }},
      {30, [&] { driver.send_key_down(random.pick_element(kPlayKeys)); }},
      {110, [&] { driver.press_key(random.pick_element(kOtherKeys)); }},
      {110, [&] { driver.click(pick_position()); }},
      {150, [&] { click_random_text(driver, random); }},
      {200, [&] { driver.drag(pick_position(), pick_position()); }},
      {90,
       [&] {
         driver.send_input(PointerInput{PointerInput::Phase(random.next_int(3)), pick_position(), InputDevice::touch});
       }},
      {10, [&] { driver.send_input(TextInput{random.pick_element(kTypedTexts)}); }},
      {20, [&] { driver.send_input(Scroll{random.next_int_in_range(-3, 3)}); }},
      {20, [&] { driver.send_input(random.pick_element(kSystemEvents)); }},
      {6,
       [&] {
         driver.advance_time(std::chrono::milliseconds{random.next_int(3000)}, random.next_bool(1, 4) ? 400ms : 50ms);
       }},
      {8, [&] { driver.render_pixels(); }},
      // A tiling window manager ignores the minimum size.
      {2,
       [&] {
         driver.resize({random.next_int_in_range(1, 1100), random.next_int_in_range(1, 900)},
                       random.next_bool(1, 4) ? 2.0F : 1.0F);
       }},
      {1, [&] { driver.platform_services.current_time.utc += std::chrono::hours{random.next_int_in_range(-30, 50)}; }},
      {5, [&] { driver.send_input(KeyDown{.key = {"V"}, .has_control = true}); }},
      {3, [&] { driver.press_keys({"N", random.pick_element(kModeMenuShortcuts)}); }},
      {2,
       [&] {
         driver.relaunch();
         driver.press_key(random.pick_element(kLauncherShortcuts));
       }},
      {3, [&] { driver.relaunch(make_random_arguments(registry, random)); }}};
  std::vector<const std::function<void()>*> actions;
  for (const auto& [weight, action] : weighted_actions) {
    actions.insert(actions.end(), static_cast<std::size_t>(weight), &action);
  }
  std::vector<std::string> unreached_classes = list_screen_classes();
  // The base class of the views that a GameScreen shows.
  std::erase(unreached_classes, "GameView");
  for (int index = 0; index < input_count; ++index) {
    const ui::Screen& screen = driver.get_app().get_screen_stack().get_top_screen();
    std::erase_if(unreached_classes,
                  [&](const std::string& name) { return std::string_view{typeid(screen).name()}.contains(name); });
    (*random.pick_element(actions))();
    driver.advance_time(std::chrono::milliseconds{random.next_int(50)});
    driver.platform_services.sounds.clear();
  }
  return unreached_classes;
}

}  // namespace brolly::test

// Runs the app without a window on a simulated clock, to inspect any moment of it:
//
//     echo 'key Left; wait 40; screenshot slide.png' | build/run_headless_script 2048 --seed 1 --window 640x480
//
// Commands are separated by semicolons or newlines. The arguments are those of `brolly`.

#include <nlohmann/json.hpp>

#include <functional>
#include <iostream>
#include <map>

#include "core/parsing.hpp"
#include "support/headless_driver.hpp"
#include "support/monkey.hpp"
#ifdef BROLLY_HAS_MATCH3
#include "games/match3/driver_helpers.hpp"
#endif
#ifdef BROLLY_HAS_RUNNER
#include "games/runner/bot_input_driver.hpp"
#include "games/runner/district_tour.hpp"
#endif

namespace brolly::test {
namespace {

/// The text after a command's name.
struct Operands {
  std::string text;

  [[nodiscard]] Arguments get_tokens() const { return std::ranges::to<Arguments>(split_tokens(text)); }
  [[nodiscard]] int get_int(std::size_t index) const { return std::stoi(get_tokens().at(index)); }
  [[nodiscard]] Duration get_duration() const { return std::chrono::milliseconds{get_int(0)}; }
  [[nodiscard]] Point get_point(std::size_t index) const {
    return {static_cast<float>(get_int(index)), static_cast<float>(get_int(index + 1))};
  }
};

using Commands = std::map<std::string, std::function<void(const Operands&)>, std::less<>>;

Commands make_commands(HeadlessDriver& driver) {
  const auto make_toggle = [&driver](auto app::Settings::* setting) {
    return [&driver, setting](const Operands&) {
      driver.update_settings([&](app::Settings& settings) {
        settings.*setting = !std::optional<bool>{settings.*setting}.value_or(false);
      });
    };
  };
  const auto wait_for_text = [&driver](const Operands& operands) {
    if (!driver.wait_for_text(operands.text)) {
      std::cout << "timeout waiting for " << operands.text << '\n';
    }
  };
  const auto run_monkey = [&driver](const Operands& operands) {
    std::cout << "not reached: " << join(run_monkey_test(driver, Seed(operands.get_int(0)), operands.get_int(1)), " ")
              << '\n';
  };
  const auto save_screenshot = [&driver](const Operands& operands) {
    driver.save_screenshot(operands.text);
    for (const std::string& line : driver.find_overflowing_text()) {
      std::cout << operands.text << " overflows: " << line << '\n';
    }
  };
  return {{"key", [&](auto& operands) { driver.press_keys(operands.get_tokens()); }},
          {"key-down", [&](auto& operands) { driver.send_key_down(operands.text); }},
          {"key-up", [&](auto& operands) { driver.send_key_up(operands.text); }},
          {"click-text", [&](auto& operands) { driver.click(operands.text); }},
          {"click", [&](auto& operands) { driver.click(operands.get_point(0)); }},
          {"drag", [&](auto& operands) { driver.drag(operands.get_point(0), operands.get_point(2)); }},
          {"resize", [&](auto& operands) { driver.resize({operands.get_int(0), operands.get_int(1)}); }},
          {"wait", [&](auto& operands) { driver.advance_time(operands.get_duration()); }},
          {"wait-for-text", wait_for_text},
#ifdef BROLLY_HAS_MATCH3
          {"match3-bot",
           [&](auto& operands) {
             for (int count = operands.get_int(0); count > 0 && match3::play_bot_swap(driver);) {
               --count;
             }
           }},
#endif
#ifdef BROLLY_HAS_RUNNER
          {"runner-bot", [&](auto& operands) { runner::BotInputDriver{driver}.play_for(operands.get_duration()); }},
          {"runner-tour", [&](auto& operands) { runner::record_district_tour(driver, operands.text); }},
#endif
          {"monkey", run_monkey},
          {"dark", make_toggle(&app::Settings::is_dark_theme)},
          {"larger-text", make_toggle(&app::Settings::has_larger_text)},
          {"text", [&](auto&) { std::cout << driver.get_screen_text(); }},
          {"state", [&](auto&) { std::cout << driver.get_state() << '\n'; }},
          {"screenshot", save_screenshot}};
}

void run_script(HeadlessDriver& driver, std::istream& script) {
  const Commands commands = make_commands(driver);
  for (std::string line; std::getline(script, line);) {
    for (const std::string_view command : split(line, ';')) {
      const std::string_view name = command.substr(0, command.find(' '));
      if (const auto found = commands.find(name); found != commands.end()) {
        found->second({std::string{trim(command.substr(name.size()))}});
      } else if (!name.empty()) {
        throw std::runtime_error("unknown command " + quote(name));
      }
    }
  }
}

}  // namespace
}  // namespace brolly::test

int main(int argc, char** argv) try {
  brolly::test::HeadlessDriver driver{{argv + 1, argv + argc}};
  brolly::test::run_script(driver, std::cin);
} catch (const std::exception& error) {
  std::cerr << "run_headless_script: " << error.what() << '\n';
  return 1;
}

#include "games/runner/screens/shop_screen.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "games/runner/renderer/tutorial_renderer.hpp"
#include "games/runner/rules/stats.hpp"
#include "ui/layout.hpp"
#include "ui/page_art.hpp"
#include "ui/page_step.hpp"

namespace brolly::runner {
namespace {

constexpr int kPowerUpTabIndex = kCosmeticSlots.size();

int get_duration_seconds(PowerUp power_up, int upgrade_level) {
  return (get_power_up_ticks(power_up, upgrade_level) + kTicksPerSecond / 2) / kTicksPerSecond;
}

LocalisedText describe_power_up(PowerUp power_up) {
  switch (power_up) {
    case PowerUp::magnet: return tr("Pulls in the coins around you.");
    case PowerUp::spare_hat: return tr("Forgives one hit.");
    case PowerUp::full_gauge: return tr("Glide for as long as you like.");
    case PowerUp::flock: return tr("Pigeons carry you over everything.");
  }
  return {};
}

void draw_upgrade_pips(ui::DrawContext& context, Rect row, int level) {
  for (int index = 0; index < kMaxUpgradeLevel; ++index) {
    context.canvas.fill_rounded_rect(row.get_column(index, kMaxUpgradeLevel, 4), 4,
                                     index < level ? ui::kGold : context.theme.inset_surface);
  }
}

}  // namespace

ui::Button make_shop_button(games::GameHost& host) {
  return {.label = tr("Shop"), .icon = "hat", .shortcut = Command::hint, .on_activate = [&host] {
            host.push_screen(std::make_unique<ShopScreen>(host));
          }};
}

ShopScreen::ShopScreen(games::GameHost& host) : host_(host) {
  for (const CosmeticSlot slot : kCosmeticSlots) {
    loads_.push_back(
        host.load_strings(get_cosmetic_key(slot), [this, slot](std::map<std::string, std::string> strings) {
          loadout_.equip(get_cosmetic_or_default(slot, strings[get_cosmetic_key(slot)], host_.get_progress()));
        }));
  }
}

std::vector<ShopItem> ShopScreen::list_items() const {
  if (tab_index_ == kPowerUpTabIndex) {
    return {kPowerUps.begin(), kPowerUps.end()};
  }
  std::vector<ShopItem> items;
  for (const Cosmetic& cosmetic : get_cosmetics()) {
    if (cosmetic.slot == kCosmeticSlots.at(tab_index_)) {
      items.emplace_back(&cosmetic);
    }
  }
  return items;
}

std::optional<ShopOffer> ShopScreen::find_offer(const ShopItem& item) const {
  const auto* power_up = std::get_if<PowerUp>(&item);
  return power_up != nullptr ? find_upgrade_offer(*power_up, host_.get_progress())
                             : find_cosmetic_offer(*std::get<const Cosmetic*>(item), host_.get_progress());
}

LocalisedText ShopScreen::describe_item(const ShopItem& item) const {
  const std::optional<ShopOffer> offer = find_offer(item);
  if (const auto* power_up = std::get_if<PowerUp>(&item)) {
    const int level = load_upgrade_levels(host_.get_progress())[*power_up];
    const int seconds = get_duration_seconds(*power_up, level);
    return offer ? tr("{} It lasts {} s, and {} s after the next upgrade.", describe_power_up(*power_up), seconds,
                      get_duration_seconds(*power_up, level + 1))
                 : tr("{} It lasts {} s.", describe_power_up(*power_up), seconds);
  }
  const Cosmetic& cosmetic = *std::get<const Cosmetic*>(item);
  if (!offer) {
    return loadout_.is_equipped(cosmetic) ? tr("You are riding with this.") : tr("Yours. Choose it to ride with it.");
  }
  LocalisedText price = tr_count("{} penny.", "{} pence.", offer->price);
  if (!cosmetic.reward_mission_count) {
    return price;
  }
  return LocalisedText::from_format(
      "{} {}",
      {price, tr_count("Or free after {} mission. You have done {}.", "Or free after {} missions. You have done {}.",
                       *cosmetic.reward_mission_count, host_.get_progress().get_counter(counter::kCompletedMissions))});
}

void ShopScreen::activate_item(const ShopItem& item) {
  ProgressStore& progress = host_.get_progress();
  const auto equip_item = [this, item] {
    if (const auto* cosmetic = std::get_if<const Cosmetic*>(&item)) {
      equip_cosmetic(**cosmetic, host_.get_progress());
      loadout_.equip(**cosmetic);
    }
  };
  const std::optional<ShopOffer> offer = find_offer(item);
  if (!offer) {
    equip_item();
    return;
  }
  const std::int64_t balance = get_balance(progress, get_shop_currency());
  if (balance < offer->price) {
    host_.play_sound("ui/refuse"_sound);
    host_.show_toast(
        tr_count("{1}: {0} penny to go", "{1}: {0} pence to go", offer->price - balance, get_item_name(item)));
    return;
  }
  const auto buy = [this, offer, equip_item] {
    if (buy_offer(*offer, host_.get_progress())) {
      equip_item();
      host_.play_sound("runner/mission"_sound);
    }
  };
  host_.prompt_for_confirmation(
      get_item_name(item),
      tr_count("Spend {1} of your {0} penny?", "Spend {1} of your {0} pence?", balance, offer->price),
      {.label = tr("Buy"), .on_activate = buy});
}

bool ShopScreen::draw_card(ui::DrawContext& context, Rect rect, const ShopItem& item, bool has_initial_focus) {
  const ui::Theme& theme = context.theme;
  const auto* cosmetic = std::get_if<const Cosmetic*>(&item);
  const bool is_equipped = cosmetic != nullptr && loadout_.is_equipped(**cosmetic);
  const ui::ButtonSurface surface = ui::draw_card_button(
      context,
      {.bounds = rect, .on_activate = [this, item] { activate_item(item); }, .has_initial_focus = has_initial_focus},
      is_equipped ? ui::get_highlight_colour(theme) : theme.surface, 14);
  Rect content = surface.inset(5);
  ui::TextStyle style{.size = 16, .colour = theme.text, .align = ui::TextAlign::centre};
  const std::optional<ShopOffer> offer = find_offer(item);
  // Only a power-up's card is wide enough for both the name and the price.
  const bool has_name = !offer || cosmetic == nullptr;
  const float name_width = content.width - (offer ? 12 + 68 * context.canvas.get_text_scale() : 0);
  const float name_height = has_name && context.canvas.has_larger_text()
                                ? context.canvas.measure_text_height(get_item_name(item), name_width, style)
                                : 0;
  Rect caption = content.cut_bottom(std::max(24.0F, name_height), 2);
  if (const auto* power_up = std::get_if<PowerUp>(&item)) {
    draw_upgrade_pips(context, content.cut_bottom(8, 6).inset(6, 0),
                      load_upgrade_levels(host_.get_progress())[*power_up]);
  }
  draw_shop_item(context, content, item);
  if (offer) {
    if (has_name) {
      caption = caption.inset(6, 0);
      style.align = ui::TextAlign::left;
      context.canvas.draw_text(get_item_name(item), caption.cut_left(name_width), style);
      style.align = ui::TextAlign::right;
    }
    style.colour =
        get_balance(host_.get_progress(), get_shop_currency()) >= offer->price ? theme.positive : theme.muted_text;
    draw_pence(context, caption, offer->price, style);
  } else {
    context.canvas.draw_text(get_item_name(item), caption, style);
  }
  if (is_equipped) {
    const Point badge_centre{surface.get_right() - 17, surface.y + 17};
    context.canvas.fill_circle(badge_centre, 12, ui::kTeal);
    ui::draw_icon(context, "check", Rect::from_centre(badge_centre, 15, 15), kWhite);
  }
  return surface.state.is_hovered || surface.state.is_focused;
}

void ShopScreen::draw_preview(ui::DrawContext& context, Rect rect, const ShopItem& item) const {
  Loadout loadout = loadout_;
  if (const auto* cosmetic = std::get_if<const Cosmetic*>(&item)) {
    loadout.equip(**cosmetic);
  }
  const Rect picture = rect.width > 2 * rect.height
                           ? rect.cut_left(rect.height * (context.canvas.has_larger_text() ? 0.9F : 1.5F), ui::kGap)
                           : rect.cut_top(rect.height - (context.canvas.has_larger_text() ? 250.0F : 150.0F), ui::kGap);
  ui::draw_clipped_image(context, picture, context.theme.background,
                         [&] { draw_illustration(context.canvas, picture, make_loadout_illustration(), loadout); });
  ui::draw_panel(context, rect);
  Rect content = rect.inset(18, 12);
  const ui::TextStyle name_style{
      .size = rect.width < 300 ? 20.0F : 24.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const float name_height = context.canvas.has_larger_text()
                                ? context.canvas.measure_text_height(get_item_name(item), content.width, name_style)
                                : 34;
  context.canvas.draw_text(get_item_name(item), content.cut_top(name_height, 2), name_style);
  context.canvas.draw_paragraph(describe_item(item), content,
                                {.size = 16, .colour = context.theme.muted_text, .weight = ui::FontWeight::medium});
}

void ShopScreen::draw(ui::DrawContext& context) {
  Rect area = ui::begin_page(context, tr("Shop"), [this] { host_.pop_screen(); });
  Rect title_row = ui::get_title_area(context);
  draw_pence(
      context, title_row.cut_right(170), get_balance(host_.get_progress(), get_shop_currency()),
      {.size = 28, .colour = context.theme.text, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::right});
  const Rect preview_rect =
      area.width > 1.3F * area.height
          ? area.cut_left(area.width * (context.canvas.has_larger_text() && area.width < 900 ? 0.3F : 0.36F), 20)
          : area.cut_top(area.height * (area.height > 800 ? 0.4F : 0.28F), ui::kGap);
  const std::array labels{tr("Hats"), tr("Umbrellas"), tr("Bicycles"), tr("Power-ups")};
  ui::draw_segmented_control(context, area.cut_top(44, ui::kGap), labels, tab_index_,
                             [this](int index) { tab_index_ = index; });

  const std::vector<ShopItem> items = list_items();
  const auto item_count = static_cast<int>(items.size());
  const auto count_rows = [&](int columns) { return (item_count + columns - 1) / columns; };
  const auto get_picture_size = [&](int columns) {
    return std::min(area.width / static_cast<float>(columns),
                    area.height / static_cast<float>(count_rows(columns)) - 26);
  };
  const int column_count = tab_index_ == kPowerUpTabIndex ? 2 : std::ranges::max({4, 3}, {}, get_picture_size);
  const int row_count = count_rows(column_count);
  const auto equipped = std::ranges::find_if(items, [&](const ShopItem& item) {
    return std::holds_alternative<PowerUp>(item) || loadout_.is_equipped(*std::get<const Cosmetic*>(item));
  });
  ShopItem previewed_item = *equipped;
  for (int index = 0; index < item_count; ++index) {
    const Rect card =
        area.get_row(index / column_count, row_count, 12).get_column(index % column_count, column_count, 10);
    if (draw_card(context, card, items[index], items[index] == *equipped)) {
      previewed_item = items[index];
    }
  }
  draw_preview(context, preview_rect, previewed_item);
}

void ShopScreen::handle_gesture(const Gesture& gesture) {
  if (const auto key_step = ui::find_page_key_step(gesture)) {
    tab_index_ = std::clamp(tab_index_ + *key_step, 0, kPowerUpTabIndex);
  }
}

}  // namespace brolly::runner

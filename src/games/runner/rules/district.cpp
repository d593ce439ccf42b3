#include "games/runner/rules/district.hpp"

namespace brolly::runner {

LocalisedText get_district_title(District district) {
  switch (district) {
    case District::old_town: return tr("Old Town");
    case District::market: return tr("Market");
    case District::docks: return tr("Docks");
    case District::railway: return tr("Railway");
    case District::factories: return tr("Factories");
    case District::fair: return tr("Fair");
  }
  return {};
}

}  // namespace brolly::runner

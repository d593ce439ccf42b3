#pragma once

#include <string>

#include "core/localised_text.hpp"

namespace brolly::app {

/// The text of a dialog.
struct DialogContent {
  LocalisedText title;
  LocalisedText body;
  /// A path or an error's cause, which is shown untranslated below the body. It may be empty, or of any length.
  std::string detail;
};

}  // namespace brolly::app

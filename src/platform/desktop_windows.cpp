#include <SDL.h>
#include <windows.h>

#include <string>

#include "platform/desktop.hpp"

namespace brolly::platform {

void prepare_desktop_environment() {
  // Without it, an input method's list of candidates is invisible.
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
}

std::string get_video_drivers() { return "windows"; }

// Every display has a Direct3D adapter. BackendSelector leaves one that is slower than software.
bool has_gpu_device() { return true; }

bool is_dark_theme_preferred() {
  DWORD is_light = 1;
  DWORD byte_count = sizeof is_light;
  RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
               L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &is_light, &byte_count);
  return is_light == 0;
}

// Explorer gives a program neither a console nor a standard error handle.
bool is_launched_from_desktop() {
  return GetConsoleOutputCP() == 0 && GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
}

// WASAPI and DirectSound write nothing to standard error.
void silence_audio_diagnostics() {}

}  // namespace brolly::platform

#include <iostream>
#include <vector>

#include "cli/program.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
  brolly::platform::prepare_standard_streams();
  std::ios::sync_with_stdio(false);
  const std::vector<std::string> argument_list{argv + 1, argv + argc};
  return brolly::cli::run_program(argument_list, brolly::platform::get_assets_directory(),
                                  {std::cin, std::cout, std::cerr});
}

brolly_add_game(twenty48)

target_link_libraries(twenty48_ai PRIVATE PkgConfig::Zstd)
# Fused multiply-adds round differently, and a seed must train the same network on every machine.
target_compile_options(twenty48_ai PRIVATE -ffp-contract=off)

# The definition and the trainer allocate the network's tables on huge pages.
target_link_libraries(twenty48 PRIVATE platform)
if(TARGET train_2048)
  target_link_libraries(train_2048 PRIVATE platform)
endif()

brolly_add_game(runner)

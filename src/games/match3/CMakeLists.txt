brolly_add_game(match3)

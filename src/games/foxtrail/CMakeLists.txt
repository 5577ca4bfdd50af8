add_game(inquest_core)

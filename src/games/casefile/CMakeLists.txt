add_game(inquest_content)

add_game(inquest_content inquest_logic)
add_repertoire()

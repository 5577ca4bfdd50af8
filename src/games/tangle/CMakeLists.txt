add_game(inquest_core)
use_popcount(inquest_tangle)

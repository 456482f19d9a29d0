add_module(tournament_log PUBLIC core_pairing game PRIVATE text fmt::fmt)

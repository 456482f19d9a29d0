add_core_module(core_puzzles PUBLIC core_rules
                PRIVATE core_engine core_tafl core_variants fmt::fmt)
embed_files(core_puzzles TAFLHALL_PUZZLES shipped txt)

add_module(puzzles PUBLIC core_puzzles feed ratings rooms PRIVATE analysis secrets)

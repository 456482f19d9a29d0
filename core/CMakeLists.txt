add_library(core STATIC
  board.cpp game.cpp notation.cpp objection.cpp outcome.cpp perft.cpp rules.cpp rules_string.cpp
  variants.cpp
  fidchell/fidchell.cpp fidchell/guide.cpp fidchell/strategy.cpp
  records/brackets.cpp records/importer.cpp records/lines.cpp records/reader.cpp records/replay.cpp
  records/tokens.cpp records/writer.cpp
  search/levels.cpp search/move_picker.cpp search/review.cpp search/search.cpp
  tafl/captures.cpp tafl/features.cpp tafl/formations.cpp tafl/guide.cpp tafl/otn.cpp tafl/strategy.cpp tafl/tafl.cpp tafl/terrain.cpp
  tafl/unplayable.cpp)
target_link_libraries(core PUBLIC Boost::headers tl::expected PRIVATE fmt::fmt)
# The search lives in its inner loops. Unoptimised and sanitized, it is a hundred times slower.
target_compile_options(core PRIVATE $<IF:$<CONFIG:Release>,-O3,-O1>)
# GCC 12 sees an overflow that is not there in fmt's join.
target_compile_options(core PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-stringop-overflow>)

add_library(core STATIC
  board.cpp game.cpp notation.cpp objection.cpp outcome.cpp perft.cpp rules.cpp rules_string.cpp
  variants.cpp
  fidchell/fidchell.cpp fidchell/guide.cpp
  tafl/captures.cpp tafl/guide.cpp tafl/otn.cpp tafl/tafl.cpp tafl/terrain.cpp)
target_link_libraries(core PUBLIC Boost::headers tl::expected PRIVATE fmt::fmt)

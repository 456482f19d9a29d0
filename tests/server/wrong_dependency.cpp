// This must not build: see CMakeLists.txt.
#include "server/http/address.hpp"
#include "server/store/sql.hpp"

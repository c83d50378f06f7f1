// Boost.JSON's compiled part, for a program that does not link it otherwise. A program needs it once.
#include <boost/json/src.hpp>

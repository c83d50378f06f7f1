// What Boost asks of any program that is built without exceptions.
#pragma once

#include <boost/throw_exception.hpp>
#include <cstdlib>

void boost::throw_exception(const std::exception& /*error*/) { std::abort(); }
void boost::throw_exception(const std::exception& /*error*/, const boost::source_location& /*at*/) { std::abort(); }

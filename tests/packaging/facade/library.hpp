// What the game calls in its shared library. All else in there is hidden.
#pragma once

#include <animgraph/adapters/facade.hpp>

#ifdef _WIN32
#define LIBRARY_API __declspec(dllexport)
#else
#define LIBRARY_API [[gnu::visibility("default")]]
#endif

extern "C" {
LIBRARY_API const void* LibraryManager();
LIBRARY_API void LibraryAdopt(animgraph::facade::AnimationSystem& of_host);
LIBRARY_API bool LibraryWalk(animgraph::facade::ECS_Entity entity);
}

// Dear ImGui with its back ends for SDL2 and OpenGL, whatever its version calls them.
#pragma once

#include <imgui.h>
#include <imgui_impl_opengl3.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

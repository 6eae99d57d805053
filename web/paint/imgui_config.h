// Dear ImGui's build options: draw lists and fonts, with nothing that touches files or the platform.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEFAULT_FONT
#define IMGUI_DISABLE_DEFAULT_SHELL_FUNCTIONS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_USE_LEGACY_CRC32_ADLER

// WebGL cannot offset vertices, so 16 bits would cap a frame at 65,536 of them.
#define ImDrawIdx unsigned int

// The one file that uses ImGui's internal header. ImGui::NewFrame and ImGui::Render would do this job, but
// they link its windows, tables, navigation and settings, none of which would ever run. Their cost in
// download is in docs/performance.md. These are the steps of theirs that a draw list needs.
#include <connect4/paint/draw_context.h>
#include <imgui_internal.h>

namespace connect4 {

struct DrawContext::Parts {
  ImFontAtlas atlas;
  ImDrawListSharedData shared;
  ImDrawList list{&shared};
  ImDrawData data;
  int frame_count = 0;
};

DrawContext::DrawContext() : parts_(std::make_unique<Parts>()) {
  parts_->atlas.RendererHasTextures = true;
  ImFontAtlasAddDrawListSharedData(&parts_->atlas, &parts_->shared);
  parts_->shared.InitialFlags = ImDrawListFlags_AntiAliasedFill | ImDrawListFlags_AntiAliasedLines;
  parts_->shared.SetCircleTessellationMaxError(0.12F);
}

DrawContext::~DrawContext() { ImFontAtlasRemoveDrawListSharedData(&parts_->atlas, &parts_->shared); }

ImFontAtlas& DrawContext::atlas() const { return parts_->atlas; }

ImDrawList& DrawContext::begin(ImVec2 size) {
  auto& [atlas, shared, list, data, frame_count] = *parts_;
  ImFontAtlasUpdateNewFrame(&atlas, ++frame_count, true);
  ImFontAtlasUpdateDrawListsSharedData(&atlas);
  data.Clear();
  data.DisplaySize = size;
  data.FramebufferScale = {1, 1};
  data.Textures = &atlas.TexList;
  list._ResetForNewFrame();
  list.PushTexture(atlas.TexRef);
  list.PushClipRect({0, 0}, size);
  return list;
}

ImDrawData& DrawContext::finish() {
  parts_->data.AddDrawList(&parts_->list);
  parts_->data.Valid = true;
  return parts_->data;
}

}  // namespace connect4

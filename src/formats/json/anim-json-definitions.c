#include "formats/json/anim-json-definitions.h"

#define FORMAT_VERSION 1

static void
add_pages (JsonBuilder *builder, const AnimAtlas *atlas)
{
  anim_json_put_array (builder, "pages");
  for (guint i = 0; i < atlas->pages->len; i++)
    {
      const AnimAtlasPage *page = anim_atlas_get_page (atlas, (int) i);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "image", page->name);
      anim_json_put_int (builder, "width", page->width);
      anim_json_put_int (builder, "height", page->height);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_frame (JsonBuilder *builder, const AnimAtlasFrame *frame)
{
  json_builder_begin_object (builder);
  anim_json_put_int (builder, "page", frame->page);
  anim_json_put_int (builder, "x", frame->area.x);
  anim_json_put_int (builder, "y", frame->area.y);
  anim_json_put_int (builder, "width", frame->area.width);
  anim_json_put_int (builder, "height", frame->area.height);
  anim_json_put_int (builder, "offsetX", frame->x);
  anim_json_put_int (builder, "offsetY", frame->y);
  anim_json_put_int (builder, "canvasWidth", frame->width);
  anim_json_put_int (builder, "canvasHeight", frame->height);
  json_builder_end_object (builder);
}

static void
add_sprites (JsonBuilder *builder, const GPtrArray *sprites, const AnimAtlas *atlas)
{
  guint index = 0;

  anim_json_put_array (builder, "sprites");
  for (guint i = 0; i < sprites->len; i++)
    {
      const AnimSprite *sprite = sprites->pdata[i];

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "name", sprite->record.name);
      anim_json_put_array (builder, "frames");
      for (int frame = 0; frame < anim_art_get_n_frames (sprite->art); frame++)
        add_frame (builder, &g_array_index (atlas->frames, AnimAtlasFrame, index++));
      json_builder_end_array (builder);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

static void
add_tick_rate (JsonBuilder *builder, AnimRate rate)
{
  anim_json_put_int (builder, "flicksPerTick", anim_rate_to_time (rate, 1));
  anim_json_put_object (builder, "tickRate");
  anim_json_put_double (builder, "numerator", rate.numerator);
  anim_json_put_double (builder, "denominator", rate.denominator);
  json_builder_end_object (builder);
}

gboolean
anim_json_add_definitions (JsonBuilder *builder,
                           AnimExport *export,
                           const AnimAtlas *atlas,
                           GError **error)
{
  if (atlas == NULL)
    atlas = anim_export_add_atlas (export, (AnimAtlasNeeds){ 0 }, error);
  if (atlas == NULL)
    return FALSE;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "format", "animeditor");
  anim_json_put_int (builder, "version", FORMAT_VERSION);
  anim_json_put_int (builder, "flicksPerSecond", ANIM_SECOND);
  add_tick_rate (builder, anim_snapshot_get_tick_rate (export->snapshot));
  add_pages (builder, atlas);
  add_sprites (builder, export->sprites, atlas);

  anim_json_put_array (builder, "animations");
  for (guint i = 0; i < export->animations->len; i++)
    {
      if (!anim_export_step (export, 0, 0, error))
        return FALSE;
      anim_json_add_animation (builder, export->animations->pdata[i], export->snapshot);
    }
  json_builder_end_array (builder);

  anim_json_add_curves (builder, export->snapshot);
  if (!anim_json_add_volumes (builder, export, error))
    return FALSE;
  json_builder_end_object (builder);
  return TRUE;
}

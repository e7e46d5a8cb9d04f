#include "formats/export/json/anim-json-definitions.h"

#include "document/anim-settings.h"
#include "formats/anim-export.h"
#include "formats/anim-json-out.h"
#include "formats/anim-png.h"
#include "formats/export/anim-atlas.h"
#include "formats/export/json/anim-json-animation.h"
#include "formats/export/json/anim-json-tweens.h"
#include "formats/export/json/anim-json-volumes.h"

#define FORMAT_VERSION 1

/* A texture size that graphics cards can be relied on for, and a gap that stops bleeding. */
static const AnimPackOptions pack_options = { .max_side = 4096, .padding = 1 };

static gboolean
add_pages (JsonBuilder *builder, AnimExport *export, const AnimAtlas *atlas, GError **error)
{
  anim_json_put_array (builder, "pages");
  for (guint page = 0; page < atlas->pages->len; page++)
    {
      /* Not just the project's name, which is often the name of its sheet too. */
      g_autofree char *name = page == 0
                                  ? g_strdup_printf ("%s-atlas.png", export->name)
                                  : g_strdup_printf ("%s-atlas-%u.png", export->name, page + 1);
      g_autoptr (AnimImage) image = anim_atlas_draw_page (atlas, (int) page, error);
      GBytes *png = image != NULL ? anim_png_encode (image, error) : NULL;

      if (png == NULL)
        return FALSE;
      anim_export_add_file (export, png, "%s", name);
      if (!anim_export_step (export, page + 1, atlas->pages->len, error))
        return FALSE;

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "image", name);
      anim_json_put_int (builder, "width", image->width);
      anim_json_put_int (builder, "height", image->height);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  return TRUE;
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

gboolean
anim_json_add_definitions (JsonBuilder *builder,
                           AnimExport *export,
                           const AnimAtlas *atlas,
                           GError **error)
{
  g_autoptr (AnimAtlas) packed = NULL;

  if (atlas == NULL)
    atlas = packed = anim_atlas_new (export->sprites, pack_options, export->job, error);

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "format", "animeditor");
  anim_json_put_int (builder, "version", FORMAT_VERSION);
  anim_json_put_int (builder, "flicksPerSecond", ANIM_SECOND);
  anim_json_put_int (builder, "flicksPerTick",
                     anim_rate_to_time (anim_snapshot_get_tick_rate (export->snapshot), 1));
  if (atlas == NULL || !add_pages (builder, export, atlas, error))
    return FALSE;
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

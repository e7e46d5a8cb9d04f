/* Minecraft Bedrock Edition's flipbooks, laid out as in a resource pack's textures folder. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-json-out.h"
#include "formats/minecraft/anim-texture.h"

/* Every entry of a flipbook lasts the same, so that is the steps' greatest common divisor. */
static gint64
find_common_ticks (const GArray *steps)
{
  gint64 ticks = 0;

  for (guint i = 0; i < steps->len; i++)
    for (gint64 other = anim_steps_get (steps, i)->units; other != 0;)
      {
        gint64 rest = ticks % other;

        ticks = other;
        other = rest;
      }
  return MAX (ticks, 1);
}

static gboolean
add_flipbook (JsonBuilder *builder,
              const AnimTexture *texture,
              const AnimCelList *list,
              GError **error)
{
  g_autofree char *path = g_strconcat ("textures/blocks/", texture->name, NULL);
  gint64 ticks = find_common_ticks (list->loop), n_entries = 0;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "flipbook_texture", path);
  anim_json_put_string (builder, "atlas_tile", texture->name);
  anim_json_put_int (builder, "ticks_per_frame", ticks);
  anim_json_put_boolean (builder, "blend_frames", FALSE);

  anim_json_put_array (builder, "frames");
  for (guint i = 0; i < list->loop->len; i++)
    for (gint64 left = anim_steps_get (list->loop, i)->units; left > 0; left -= ticks)
      {
        if (++n_entries > ANIM_MAX_UNROLLED_CELS)
          return anim_fail (error, ANIM_ERROR_LIMIT,
                            _ ("“%s” is past the limit of %d cels when its long ones are repeated"),
                            list->animation->record.name, ANIM_MAX_UNROLLED_CELS);
        json_builder_add_int_value (builder, texture->indices[i]);
      }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  return TRUE;
}

static gboolean
add_texture (JsonBuilder *builder, AnimExport *export, const AnimCelList *list, GError **error)
{
  g_auto (AnimTexture) texture = anim_texture_init (export, list);
  AnimSize size = anim_tiles_measure (texture.cels);
  int side = MAX (size.width, size.height);
  GBytes *png = anim_tiles_draw (export, &list->animation->record,
                                 &(AnimTileLayout){ { side, side }, 1 }, texture.cels, error);

  if (png == NULL)
    return FALSE;
  anim_export_add_file (export, png, "blocks/%s.png", texture.name);
  if (size.width != size.height)
    anim_export_note (export, list->animation, "squared",
                      _ ("Frames are made square with clear pixels"));
  return add_flipbook (builder, &texture, list, error);
}

static gboolean
write_bedrock (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) lists = anim_export_make_cel_lists (export, ANIM_MINECRAFT_TICK_MS, error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (lists == NULL)
    return FALSE;

  anim_export_note_intros (export, lists);
  json_builder_begin_array (builder);
  for (guint i = 0; i < lists->len; i++)
    if (!add_texture (builder, export, lists->pdata[i], error) ||
        !anim_export_step (export, i + 1, lists->len, error))
      return FALSE;
  json_builder_end_array (builder);

  anim_export_add_file (export, anim_json_finish (builder), "flipbook_textures.json");
  return TRUE;
}

const AnimFormat anim_format_bedrock = {
  .id = "bedrock",
  .label = N_ ("Minecraft Bedrock flipbook textures"),
  .patterns = "*.json",
  .write = write_bedrock,
  .title = N_ ("Minecraft Bedrock"),
  .description = N_ ("Flipbook textures for a resource pack"),
  .category = ANIM_CATEGORY_DATA,
  .holds = ANIM_HOLDS_LOOPS,
};

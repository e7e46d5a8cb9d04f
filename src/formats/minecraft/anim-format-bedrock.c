/* Minecraft Bedrock Edition's flipbooks, laid out as in a resource pack's textures folder. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "formats/anim-json-out.h"
#include "formats/minecraft/anim-texture.h"

/* Every entry of a flipbook lasts the same, so that is the steps' greatest common divisor. */
static gint64
find_beat (const GArray *steps)
{
  gint64 beat = 0;

  for (guint i = 0; i < steps->len; i++)
    for (gint64 other = anim_steps_get (steps, i)->units; other != 0;)
      {
        gint64 rest = beat % other;

        beat = other;
        other = rest;
      }
  return MAX (beat, 1);
}

static gboolean
add_flipbook (JsonBuilder *builder,
              const AnimTexture *texture,
              const AnimReel *reel,
              GError **error)
{
  g_autofree char *path = g_strconcat ("textures/blocks/", texture->name, NULL);
  gint64 beat = find_beat (reel->loop), n_entries = 0;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "flipbook_texture", path);
  anim_json_put_string (builder, "atlas_tile", texture->name);
  anim_json_put_int (builder, "ticks_per_frame", beat);
  anim_json_put_boolean (builder, "blend_frames", FALSE);

  anim_json_put_array (builder, "frames");
  for (guint i = 0; i < reel->loop->len; i++)
    for (gint64 left = anim_steps_get (reel->loop, i)->units; left > 0; left -= beat)
      {
        if (++n_entries > ANIM_MAX_UNROLLED_CELS)
          return anim_fail (error, ANIM_ERROR_LIMIT,
                            _ ("“%s” is past the limit of %d cels when its long ones are repeated"),
                            reel->animation->record.name, ANIM_MAX_UNROLLED_CELS);
        json_builder_add_int_value (builder, texture->indices[i]);
      }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  return TRUE;
}

static gboolean
add_texture (JsonBuilder *builder, AnimExport *export, const AnimReel *reel, GError **error)
{
  g_auto (AnimTexture) texture = anim_texture_init (export, reel);
  AnimSize size = anim_tiles_measure (texture.showings);
  int side = MAX (size.width, size.height);
  GBytes *png = anim_tiles_draw (export, &reel->animation->record,
                                 &(AnimTileLayout){ { side, side }, 1 }, texture.showings, error);

  if (png == NULL)
    return FALSE;
  anim_export_add_file (export, png, "blocks/%s.png", texture.name);
  if (size.width != size.height)
    anim_export_note (export, reel->animation, "squared",
                      _ ("Frames are made square with clear pixels"));
  return add_flipbook (builder, &texture, reel, error);
}

static gboolean
write_bedrock (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) reels = anim_export_make_reels (export, ANIM_MINECRAFT_TICK_MS, error);
  g_autoptr (JsonBuilder) builder = json_builder_new ();

  if (reels == NULL)
    return FALSE;

  anim_export_note_intros (export, reels);
  json_builder_begin_array (builder);
  for (guint i = 0; i < reels->len; i++)
    if (!add_texture (builder, export, reels->pdata[i], error) ||
        !anim_export_step (export, i + 1, reels->len, error))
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

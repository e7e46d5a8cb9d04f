#include "formats/minecraft/anim-texture.h"

#include "core/anim-error.h"
#include "formats/anim-json-out.h"

/* The time that most steps have, if there is one; otherwise any step's. */
static gint64
find_usual_time (const GArray *steps)
{
  gint64 usual = 0;
  int lead = 0;

  for (guint i = 0; i < steps->len; i++)
    {
      if (lead == 0)
        usual = anim_steps_get (steps, i)->units;
      lead += anim_steps_get (steps, i)->units == usual ? 1 : -1;
    }
  return usual;
}

static GBytes *
describe (const AnimTexture *texture, const GArray *steps, AnimSize tile)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  gint64 usual = find_usual_time (steps);

  json_builder_begin_object (builder);
  anim_json_put_object (builder, "animation");
  anim_json_put_int (builder, "frametime", usual);
  anim_json_put_boolean (builder, "interpolate", FALSE);
  anim_json_put_int (builder, "width", tile.width);
  anim_json_put_int (builder, "height", tile.height);

  anim_json_put_array (builder, "frames");
  for (guint i = 0; i < steps->len; i++)
    if (anim_steps_get (steps, i)->units == usual)
      json_builder_add_int_value (builder, texture->indices[i]);
    else
      {
        json_builder_begin_object (builder);
        anim_json_put_int (builder, "index", texture->indices[i]);
        anim_json_put_int (builder, "time", anim_steps_get (steps, i)->units);
        json_builder_end_object (builder);
      }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  json_builder_end_object (builder);
  return anim_json_finish (builder);
}

static gboolean
add_texture (AnimExport *export, const AnimCelList *list, GError **error)
{
  g_auto (AnimTexture) texture = anim_texture_init (export, list);
  AnimSize tile = anim_tiles_measure (texture.cels);
  int most_rows = MAX (ANIM_MAX_IMAGE_SIDE / tile.height, 1);
  AnimTileLayout layout = { tile, ((int) texture.cels->len - 1) / most_rows + 1 };
  GBytes *png = anim_tiles_draw (export, &list->animation->record, &layout, texture.cels, error);

  if (png == NULL)
    return FALSE;
  anim_export_add_file (export, png, "%s.png", texture.name);
  anim_export_add_file (export, describe (&texture, list->loop, tile), "%s.png.mcmeta",
                        texture.name);
  return TRUE;
}

gboolean
anim_mcmeta_write (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) lists = anim_export_make_cel_lists (export, ANIM_MINECRAFT_TICK_MS, error);

  if (lists == NULL)
    return FALSE;

  anim_export_note_intros (export, lists);
  for (guint i = 0; i < lists->len; i++)
    if (!add_texture (export, lists->pdata[i], error) ||
        !anim_export_step (export, i + 1, lists->len, error))
      return FALSE;
  return TRUE;
}

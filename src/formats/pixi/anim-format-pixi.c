/* For PixiJS 8: a sprite class, and beside it spritesheets that PixiJS reads by itself.
 * docs/targets/pixi.md describes them. */

#include <glib/gi18n.h>

#include "formats/anim-json-out.h"
#include "formats/web/anim-web.h"

static char *
name_sheet (const char *stem, int page)
{
  return page == 0 ? g_strdup_printf ("%s-atlas.json", stem)
                   : g_strdup_printf ("%s-atlas-%d.json", stem, page + 1);
}

/* A spritesheet's lists have only frames, so their times go in a list of our own. */
static void
put_animation (const AnimWeb *web,
               JsonBuilder *builder,
               JsonBuilder *timings,
               const AnimUnrolled *list)
{
  const char *name = list->cels->compiled->animation->record.name;

  anim_json_put_object (timings, name);
  anim_json_put_boolean (timings, "loop", list->plays == ANIM_PLAYS_ENDLESS);
  anim_json_put_array (timings, "durations");
  anim_json_put_array (builder, name);
  for (int i = list->n_intro; i < list->n_cels; i++)
    {
      const AnimTimedCel *timed = &list->cels[i];
      g_autofree char *frame = anim_web_name_frame (web, timed->compiled->sprite, timed->frame);

      json_builder_add_string_value (builder, frame);
      json_builder_add_double_value (timings, (double) timed->duration / ANIM_MILLISECOND);
    }
  json_builder_end_array (builder);
  json_builder_end_object (json_builder_end_array (timings));
}

static gboolean
put_animations (const AnimWeb *web, JsonBuilder *builder, GError **error)
{
  g_autoptr (JsonBuilder) timings = json_builder_begin_object (json_builder_new ());
  const GPtrArray *animations = web->export->animations;

  anim_json_put_object (builder, "animations");
  for (guint i = 0; i < animations->len; i++)
    {
      g_autoptr (AnimUnrolled) list = anim_web_unroll (web, animations->pdata[i], FALSE);

      if (list != NULL)
        put_animation (web, builder, timings, list);
      if (!anim_export_step (web->export, i + 1, animations->len, error))
        return FALSE;
    }
  json_builder_end_object (builder);

  json_builder_set_member_name (builder, "timings");
  json_builder_add_value (builder, json_builder_get_root (json_builder_end_object (timings)));
  return TRUE;
}

static void
put_other_sheets (const AnimWeb *web, JsonBuilder *builder)
{
  anim_json_put_array (builder, "related_multi_packs");
  for (guint page = 1; page < web->atlas->pages->len; page++)
    {
      g_autofree char *name = name_sheet (web->stem, (int) page);

      json_builder_add_string_value (builder, name);
    }
  json_builder_end_array (builder);
}

/* The first sheet has all the animations, and brings in the other sheets. */
static gboolean
add_sheet (const AnimWeb *web, guint page, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  g_autofree char *name = name_sheet (web->stem, (int) page);

  anim_web_put_frames (web, builder, (int) page, TRUE);
  if (page == 0 && !put_animations (web, builder, error))
    return FALSE;

  anim_json_put_object (builder, "meta");
  anim_web_put_page (web, builder, (int) page);
  if (page == 0 && web->atlas->pages->len > 1)
    put_other_sheets (web, builder);
  json_builder_end_object (builder);

  json_builder_end_object (builder);
  anim_export_add_file (web->export, anim_json_finish (builder), "%s", name);
  return TRUE;
}

static gboolean
write_pixi (AnimExport *export, GError **error)
{
  g_autoptr (AnimWeb) web = anim_web_new (export, "pixi", error);

  if (web == NULL)
    return FALSE;

  anim_export_add_numbered (export, name_sheet, web->stem, (int) web->atlas->pages->len);
  for (guint page = 0; page < web->atlas->pages->len; page++)
    if (!add_sheet (web, page, error))
      return FALSE;
  return TRUE;
}

const AnimFormat anim_format_pixi = {
  .id = "pixi",
  .label = N_ ("PixiJS spritesheet and sprite class"),
  .patterns = "*.js;*.json",
  .write = write_pixi,
  .title = N_ ("PixiJS"),
  .description = N_ ("A spritesheet and a sprite class, for PixiJS 8"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES,
};

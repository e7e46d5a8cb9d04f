/* For Phaser 3 and 4: a sprite class, and beside it a multi-atlas and animations that Phaser plays
 * by itself. docs/targets/phaser.md describes them. */

#include <glib/gi18n.h>

#include "formats/anim-json-out.h"
#include "formats/web/anim-web.h"

static void
add_atlas (const AnimWeb *web)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());

  anim_json_put_array (builder, "textures");
  for (guint page = 0; page < web->atlas->pages->len; page++)
    {
      json_builder_begin_object (builder);
      anim_web_put_page (web, builder, (int) page);
      anim_web_put_frames (web, builder, (int) page, FALSE);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  anim_export_add_file (web->export, anim_json_finish (builder), "%s-atlas.json", web->stem);
}

static void
put_frames (const AnimWeb *web, JsonBuilder *builder, const AnimTimedCel *cels, int count)
{
  anim_json_put_array (builder, "frames");
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = anim_web_name_frame (web, cels[i].compiled->sprite, cels[i].frame);

      json_builder_begin_object (builder);
      anim_json_put_string (builder, "frame", name);
      anim_json_put_double (builder, "duration", (double) cels[i].duration / ANIM_MILLISECOND);
      json_builder_end_object (builder);
    }
  json_builder_end_array (builder);
}

/* Keys are shared by the whole game, and one such as "hasOwnProperty" would break Phaser's list of
 * them, so each starts with the project's name. */
static void
add_animation (const AnimWeb *web, JsonBuilder *builder, const AnimUnrolled *list, gboolean intro)
{
  g_autofree char *texture = g_strconcat (web->stem, "-atlas", NULL);
  g_autofree char *key = g_strconcat (web->stem, intro ? ":intro/" : "/",
                                      list->cels->compiled->animation->record.name, NULL);
  gint64 repeat = list->plays == ANIM_PLAYS_ENDLESS ? -1 : list->plays - 1;

  json_builder_begin_object (builder);
  anim_json_put_string (builder, "key", key);
  anim_json_put_string (builder, "defaultTextureKey", texture);
  anim_json_put_int (builder, "repeat", intro ? 0 : repeat);
  if (intro)
    put_frames (web, builder, list->cels, list->n_intro);
  else
    put_frames (web, builder, list->cels + list->n_intro, list->n_cels - list->n_intro);
  json_builder_end_object (builder);
}

static gboolean
add_animations (const AnimWeb *web, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_begin_object (json_builder_new ());
  const GPtrArray *animations = web->export->animations;

  anim_json_put_array (builder, "anims");
  for (guint i = 0; i < animations->len; i++)
    {
      g_autoptr (AnimUnrolled) list = anim_web_unroll (web, animations->pdata[i], TRUE);

      if (list != NULL && list->n_intro > 0)
        add_animation (web, builder, list, TRUE);
      if (list != NULL)
        add_animation (web, builder, list, FALSE);
      if (!anim_export_step (web->export, i + 1, animations->len, error))
        return FALSE;
    }
  json_builder_end_array (builder);
  json_builder_end_object (builder);
  anim_export_add_file (web->export, anim_json_finish (builder), "%s-anims.json", web->stem);
  return TRUE;
}

static gboolean
write_phaser (AnimExport *export, GError **error)
{
  g_autoptr (AnimWeb) web = anim_web_new (export, "phaser", error);

  if (web == NULL)
    return FALSE;
  add_atlas (web);
  return add_animations (web, error);
}

const AnimFormat anim_format_phaser = {
  .id = "phaser",
  .label = N_ ("Phaser atlas, animations and sprite class"),
  .patterns = "*.js;*.json",
  .write = write_phaser,
  .title = N_ ("Phaser"),
  .description = N_ ("An atlas and a sprite class, for Phaser 3 and 4"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_ATLAS,
  .holds = ANIM_HOLDS_PLAYBACK | ANIM_HOLDS_VOLUMES | ANIM_HOLDS_SOUNDS,
};

#include "formats/web/anim-web.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/marks/anim-marks-read.h"
#include "formats/anim-json-out.h"
#include "formats/export/anim-flatten.h"
#include "formats/export/anim-json-geometry.h"
#include "formats/export/anim-shipped.h"
#include "formats/json/anim-json-definitions.h"

/* These end or escape a URL's path or a string, or, as in "@2x", make PixiJS scale a picture. */
#define UNSAFE_IN_STEM "#%@&+'\"`$\\"

#define URL_LINE "  new URL(\"./%s\", import.meta.url).href,\n"
#define GENERATED "// Exported by AnimEditor. The next export replaces this file.\n\n"
#define KEEP_PAGE                                                                               \
  "\n// The sprites take a newer export by themselves, so Vite needn't start the game again.\n" \
  "if (import.meta.hot) import.meta.hot.accept();\n"

static void
add_shipped (AnimExport *export, const char *module)
{
  static const char *const endings[] = { "js", "d.ts" };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *source = g_strdup_printf ("js/anim-%s.%s", module, endings[i]);

      anim_shipped_add (export, source, source + strlen ("js/"));
    }
}

/* The user's names are only ever JSON strings, and never keys, so none can be code or reach a
 * prototype. Bundlers look for URLs of just this form, to take the pictures along. For a live
 * reload, anim-art.js cuts the definitions out of the text. */
static gboolean
add_module (const AnimWeb *web, const char *engine, GError **error)
{
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (GBytes) json = NULL;
  const GArray *sounds = web->export->sounds;
  GString *text;

  if (!anim_json_add_definitions (builder, web->export, web->atlas, error))
    return FALSE;
  json = anim_json_finish (builder);

  text = g_string_new (GENERATED "const definitions = ");
  g_string_append_len (text, g_bytes_get_data (json, NULL), (gssize) g_bytes_get_size (json) - 1);
  g_string_append (text, ";\n\nconst urls = [\n");
  for (guint i = 0; i < web->atlas->pages->len; i++)
    g_string_append_printf (text, URL_LINE, anim_atlas_get_page (web->atlas, (int) i)->name);
  g_string_append (text, sounds->len > 0 ? "];\n\nconst soundUrls = [\n" : "");
  for (guint i = 0; i < sounds->len; i++)
    g_string_append_printf (text, URL_LINE, g_array_index (sounds, AnimExportedSound, i).file);
  g_string_append_printf (text, "];\n\nexport default { ...definitions, urls%s };\n",
                          sounds->len > 0 ? ", soundUrls" : "");
  g_string_append (text, KEEP_PAGE);
  anim_export_add_file (web->export, g_string_free_to_bytes (text), "%s.anim.js", web->stem);

  text = g_string_new (GENERATED);
  g_string_append_printf (text, "declare const asset: import(\"./anim-%s.js\").AnimAsset;\n",
                          engine);
  g_string_append (text, "export default asset;\n");
  anim_export_add_file (web->export, g_string_free_to_bytes (text), "%s.anim.d.ts", web->stem);
  return TRUE;
}

/* An atlas has one pivot for a frame, so it takes that of the first cel to show the frame. */
static void
take_pivots (AnimWeb *web, const AnimAnimation *animation)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (web->export->snapshot, animation);

  for (int cel = 0; compiled->flip == ANIM_FLIP_NONE && cel < compiled->info.definition.n_cels;
       cel++)
    {
      int frame = anim_definition_frame (&compiled->info.definition, cel);
      AnimMark *pivot = &web->pivots[anim_atlas_get_index (web->atlas, compiled->sprite, frame)];

      if (!pivot->on)
        *pivot = anim_compiled_get_pivot (compiled, cel);
    }
}

AnimWeb *
anim_web_new (AnimExport *export, const char *engine, GError **error)
{
  g_autoptr (AnimWeb) web = g_new0 (AnimWeb, 1);

  if (export->sprites->len == 0)
    {
      anim_fail (error, ANIM_ERROR_INVALID, _ ("There are no sprites to export"));
      return NULL;
    }

  web->export = export;
  web->stem = g_strdelimit (g_strdup (export->name), UNSAFE_IN_STEM, '_');
  web->atlas = anim_export_add_atlas (
      export, (AnimAtlasNeeds){ .keep_clear = TRUE, .stem = web->stem }, error);
  if (web->atlas == NULL || !add_module (web, engine, error))
    return NULL;
  add_shipped (export, engine);
  add_shipped (export, "art");
  add_shipped (export, "player");
  add_shipped (export, "sprite");

  /* The engine's own animations can't turn. */
  anim_export_flatten (export);
  web->pivots = g_new0 (AnimMark, web->atlas->frames->len);
  for (guint i = 0; i < export->animations->len; i++)
    take_pivots (web, export->animations->pdata[i]);
  return g_steal_pointer (&web);
}

void
anim_web_free (AnimWeb *web)
{
  g_free (web->stem);
  g_free (web->pivots);
  g_free (web);
}

char *
anim_web_name_frame (const AnimWeb *web, const AnimSprite *sprite, int frame)
{
  return g_strdup_printf ("%s/%s/%d", web->stem, sprite->record.name, frame);
}

static void
put_frame (JsonBuilder *builder, const AnimAtlasFrame *frame, AnimMark pivot)
{
  anim_json_put_packing (builder, frame);

  anim_json_put_object (builder, "anchor");
  anim_json_put_double (builder, "x", pivot.on ? pivot.x / frame->width : 0.5);
  anim_json_put_double (builder, "y", pivot.on ? pivot.y / frame->height : 1);
  json_builder_end_object (builder);
}

static void
add_frames_of (
    const AnimWeb *web, JsonBuilder *builder, const AnimSprite *sprite, int page, gboolean by_name)
{
  for (int i = 0; i < anim_art_get_n_frames (sprite->art); i++)
    {
      const AnimAtlasFrame *frame = anim_atlas_get_frame (web->atlas, sprite, i);
      g_autofree char *name = NULL;

      if (frame->page != page)
        continue;

      name = anim_web_name_frame (web, sprite, i);
      json_builder_begin_object (by_name ? json_builder_set_member_name (builder, name) : builder);
      if (!by_name)
        anim_json_put_string (builder, "filename", name);
      put_frame (builder, frame, web->pivots[anim_atlas_get_index (web->atlas, sprite, i)]);
      json_builder_end_object (builder);
    }
}

void
anim_web_put_frames (const AnimWeb *web, JsonBuilder *builder, int page, gboolean by_name)
{
  json_builder_set_member_name (builder, "frames");
  (by_name ? json_builder_begin_object : json_builder_begin_array) (builder);
  for (guint i = 0; i < web->export->sprites->len; i++)
    add_frames_of (web, builder, web->export->sprites->pdata[i], page, by_name);
  (by_name ? json_builder_end_object : json_builder_end_array) (builder);
}

void
anim_web_put_page (const AnimWeb *web, JsonBuilder *builder, int page)
{
  const AnimAtlasPage *picture = anim_atlas_get_page (web->atlas, page);

  anim_json_put_string (builder, "image", picture->name);
  anim_json_put_string (builder, "format", "RGBA8888");
  anim_json_put_size (builder, "size", picture->width, picture->height);
  anim_json_put_int (builder, "scale", 1);
}

AnimUnrolled *
anim_web_unroll (const AnimWeb *web, const AnimAnimation *animation, gboolean can_repeat)
{
  const AnimSnapshot *snapshot = web->export->snapshot;
  AnimUnrolled *unrolled;
  AnimFlip flip;

  anim_animation_get_original (animation, snapshot, &flip);
  if (flip != ANIM_FLIP_NONE)
    return NULL;

  unrolled = anim_unroll (snapshot, animation,
                          can_repeat ? ANIM_UNROLL_FLAT_AFTER_INTRO : ANIM_UNROLL_FLAT, NULL);
  if (unrolled == NULL)
    anim_export_note (web->export, animation, "native-too-long",
                      _ ("Only AnimSprite can play what is too long for the engine’s own lists"));
  return unrolled;
}

/* A style sheet with a class for each animation. The element is a box that holds every cel, and its
 * ::before is the trimmed frame, which keyframes move about the atlas. Mirrored frames, and frames
 * over their shadows, are packed as they are shown. */

#include <glib/gi18n.h>
#include <math.h>

#include "document/marks/anim-marks-read.h"
#include "formats/export/anim-atlas.h"
#include "formats/css/anim-css-text.h"
#include "formats/export/anim-copies.h"

typedef struct
{
  AnimExport *export;
  GPtrArray *unrolled; /* one for each of the export's animations */
  AnimCopies *copies;  /* of every cel, plain or not */
  const AnimAtlas *atlas;
  GString *out;
} Sheet;

static gboolean
add_animation (Sheet *sheet, const AnimAnimation *animation, GError **error)
{
  AnimUnrolled *unrolled =
      anim_unroll (sheet->export->snapshot, animation, ANIM_UNROLL_NEXT, error);

  if (unrolled == NULL)
    return FALSE;
  g_ptr_array_add (sheet->unrolled, unrolled);
  if (unrolled->swept != NULL)
    anim_export_note (sheet->export, animation, "lost-parameter",
                      _ ("A style sheet has no parameter, so the cels that it picks play in turn"));

  for (int i = 0, frame; i < unrolled->n_cels; i++)
    if (!anim_copies_add (sheet->copies, &unrolled->cels[i], &frame, error))
      return FALSE;
  return TRUE;
}

static const AnimAtlasFrame *
find_frame (const Sheet *sheet, const AnimTimedCel *timed)
{
  return anim_atlas_get_frame (sheet->atlas, NULL, anim_copies_find (sheet->copies, timed));
}

/* The cel's canvas in CSS pixels, with the pivot at the origin. */
static AnimRect
place_canvas (const Sheet *sheet, const AnimTimedCel *timed)
{
  const AnimAtlasFrame *frame = find_frame (sheet, timed);
  AnimMark pivot = anim_compiled_get_pivot (timed->compiled, timed->cel);
  int scale = sheet->export->target->scale;

  return (AnimRect){ (int) floor (0.5 - pivot.x * scale), (int) floor (0.5 - pivot.y * scale),
                     frame->width * scale, frame->height * scale };
}

static AnimRect
find_box (const Sheet *sheet, const AnimUnrolled *unrolled)
{
  AnimRect box = { 0 };

  for (int i = 0; i < unrolled->n_cels; i++)
    box = anim_rect_unite (box, place_canvas (sheet, &unrolled->cels[i]));
  return box;
}

static void
put_url (GString *out, const AnimAtlasPage *page)
{
  g_string_append (out, "url(\"");
  g_string_append_uri_escaped (out, page->name, NULL, FALSE);
  g_string_append (out, "\")");
}

static void
put_page (const Sheet *sheet, const AnimTimedCel *timed)
{
  const AnimAtlasPage *page = anim_atlas_get_page (sheet->atlas, find_frame (sheet, timed)->page);
  int scale = sheet->export->target->scale;

  g_string_append (sheet->out, " background-image: ");
  put_url (sheet->out, page);
  g_string_append_printf (sheet->out, "; background-size: %dpx %dpx;", page->width * scale,
                          page->height * scale);
}

/* A browser fetches a page when it is first needed, and would show nothing meanwhile. So a box of
 * no size needs them all from the start. */
static void
put_preloader (const Sheet *sheet, const char *name, const AnimUnrolled *unrolled)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_string_append_printf (sheet->out, "\n.%s::after {\n  content: \"\";\n  position: absolute;\n",
                          name);
  for (int i = 0; i < unrolled->n_cels; i++)
    {
      int page = find_frame (sheet, &unrolled->cels[i])->page;

      if (!g_hash_table_add (seen, GINT_TO_POINTER (page)))
        continue;
      g_string_append (sheet->out, i == 0 ? "  background-image: " : ", ");
      put_url (sheet->out, anim_atlas_get_page (sheet->atlas, page));
    }
  g_string_append (sheet->out, ";\n}\n");
}

static void
put_frame (const Sheet *sheet, const AnimTimedCel *timed, AnimRect box)
{
  const AnimAtlasFrame *frame = find_frame (sheet, timed);
  AnimRect canvas = place_canvas (sheet, timed), area = frame->area;
  int scale = sheet->export->target->scale;

  g_string_append_printf (
      sheet->out,
      " left: %dpx; top: %dpx; width: %dpx; height: %dpx; background-position: %dpx %dpx;",
      canvas.x - box.x + frame->x * scale, canvas.y - box.y + frame->y * scale, area.width * scale,
      area.height * scale, -area.x * scale, -area.y * scale);
}

static AnimTime
find_length (const AnimTimedCel *cels, int count)
{
  return cels[count - 1].start + cels[count - 1].duration - cels[0].start;
}

/* The last cel is given again at 100%, which is what stays up after the end. */
static void
put_keyframes (const Sheet *sheet,
               const char *name,
               const char *suffix,
               const AnimTimedCel *cels,
               int count,
               AnimRect box)
{
  AnimTime length = find_length (cels, count);

  g_string_append_printf (sheet->out, "\n@keyframes %s-%s {\n", name, suffix);
  for (int i = 0; i < count; i++)
    {
      g_string_append (sheet->out, "  ");
      anim_css_append_number (sheet->out,
                              100.0 * (double) (cels[i].start - cels->start) / (double) length);
      g_string_append (sheet->out, i + 1 < count ? "% {" : "%, 100% {");
      put_frame (sheet, &cels[i], box);
      if (sheet->atlas->pages->len > 1)
        put_page (sheet, &cels[i]);
      g_string_append (sheet->out, " }\n");
    }
  g_string_append (sheet->out, "}\n");
}

static void
put_time (GString *out, AnimTime time)
{
  anim_css_append_number (out, (double) time / ANIM_MILLISECOND);
  g_string_append (out, "ms");
}

/* The loop waits for the intro, and covers it once it has begun. */
static void
put_timing (GString *out, const char *name, const AnimUnrolled *unrolled)
{
  const AnimTimedCel *loop = &unrolled->cels[unrolled->n_intro];

  g_string_append (out, "\n  animation: ");
  if (unrolled->n_intro > 0)
    {
      g_string_append_printf (out, "%s-intro ", name);
      put_time (out, loop->start);
      g_string_append (out, " step-end forwards, ");
    }

  g_string_append_printf (out, "%s-main ", name);
  put_time (out, find_length (loop, unrolled->n_cels - unrolled->n_intro));
  g_string_append (out, " step-end ");
  put_time (out, loop->start);
  if (unrolled->plays == ANIM_PLAYS_ENDLESS)
    g_string_append (out, " infinite;\n");
  else
    g_string_append_printf (out, " %" G_GINT64_FORMAT " forwards;\n", unrolled->plays);
}

static void
put_class (const Sheet *sheet, const char *name, const AnimUnrolled *unrolled)
{
  AnimRect box = find_box (sheet, unrolled);
  GString *out = sheet->out;

  g_string_append_printf (out, "\n.%s {\n  --animation: ", name);
  anim_css_append_string (out, unrolled->cels->compiled->animation->record.name);
  g_string_append_printf (out,
                          ";\n  --pivot-x: %dpx;\n  --pivot-y: %dpx;\n"
                          "  display: inline-block;\n  position: relative;\n"
                          "  width: %dpx;\n  height: %dpx;\n"
                          "  transform-origin: var(--pivot-x) var(--pivot-y);\n}\n",
                          -box.x, -box.y, box.width, box.height);

  g_string_append_printf (out,
                          "\n.%s::before {\n  content: \"\";\n  position: absolute;\n"
                          "  image-rendering: pixelated;\n ",
                          name);
  put_page (sheet, unrolled->cels);
  g_string_append (out, "\n ");
  put_frame (sheet, unrolled->cels, box);
  put_timing (out, name, unrolled);
  g_string_append (out, "}\n");

  if (sheet->atlas->pages->len > 1)
    put_preloader (sheet, name, unrolled);
  if (unrolled->n_intro > 0)
    put_keyframes (sheet, name, "intro", unrolled->cels, unrolled->n_intro, box);
  put_keyframes (sheet, name, "main", unrolled->cels + unrolled->n_intro,
                 unrolled->n_cels - unrolled->n_intro, box);
}

static gboolean
fill_sheet (Sheet *sheet, GError **error)
{
  g_autoptr (GHashTable) taken =
      g_hash_table_new_full (anim_hash_any_case, anim_equal_any_case, g_free, NULL);
  AnimAtlasNeeds needs = { .keep_clear = TRUE, .skip_sprites = TRUE, .own = sheet->copies->art };
  const GPtrArray *animations = sheet->export->animations;

  for (guint i = 0; i < animations->len; i++)
    if (!anim_export_step (sheet->export, 0, 0, error) ||
        !add_animation (sheet, animations->pdata[i], error))
      return FALSE;

  if ((sheet->atlas = anim_export_add_atlas (sheet->export, needs, error)) == NULL)
    return FALSE;

  for (guint i = 0; i < animations->len; i++)
    {
      const AnimRecord *record = animations->pdata[i];
      g_autofree char *name = anim_css_pick_name (taken, sheet->export->name, record->name);

      put_class (sheet, name, sheet->unrolled->pdata[i]);
    }
  return TRUE;
}

static gboolean
write_css (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) unrolled =
      g_ptr_array_new_with_free_func ((GDestroyNotify) anim_unrolled_free);
  g_autoptr (AnimCopies) copies = anim_copies_new ();
  g_autoptr (GString) out = g_string_new ("@charset \"UTF-8\";\n");
  Sheet sheet = { .export = export, .unrolled = unrolled, .copies = copies, .out = out };

  if (!fill_sheet (&sheet, error))
    return FALSE;
  anim_export_add_file (export, g_string_free_to_bytes (g_steal_pointer (&out)), "%s.css",
                        export->name);
  return TRUE;
}

const AnimFormat anim_format_css = {
  .id = "css",
  .label = N_ ("CSS style sheet"),
  .patterns = "*.css",
  .write = write_css,
  .title = N_ ("CSS"),
  .description = N_ ("A class for each animation, which plays in a web page with no script"),
  .category = ANIM_CATEGORY_DATA,
  .uses = ANIM_USES_ATLAS | ANIM_USES_SCALE,
  .holds = ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS |
           ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PARAMETER | ANIM_HOLDS_PIVOT |
           ANIM_HOLDS_SHADOW | ANIM_HOLDS_MIRRORS,
};

/* A style sheet with a class for each animation. The element is a box that holds every cel, and its
 * ::before is the trimmed frame, which keyframes move about the atlas. Mirrored frames, and frames
 * over their shadows, are packed as they are shown. */

#include <glib/gi18n.h>
#include <math.h>

#include "document/marks/anim-marks-read.h"
#include "formats/css/anim-css-reels.h"
#include "formats/css/anim-css-text.h"
#include "formats/export/anim-atlas.h"
#include "formats/export/anim-copies.h"

/* An animation's class, which shows it and all that it leads to. */
typedef struct
{
  char *name;
  AnimRect box;
  AnimRect origin; /* the box of its last reel, from whose corner the keyframes measure */
  GArray *pages;   /* of int */
} Class;

typedef struct
{
  AnimExport *export;
  const AnimReels *reels;
  AnimCopies *copies; /* of every cel, plain or not */
  Class *classes;
  const AnimAtlas *atlas;
  GString *out;
} Sheet;

static void
add_copies (const Sheet *sheet, const AnimUnrolled *unrolled)
{
  if (unrolled->swept != NULL)
    anim_export_note (sheet->export, unrolled->cels->compiled->animation, "lost-parameter",
                      _ ("A style sheet has no parameter, so the cels that it picks play in turn"));
  for (int i = 0; i < unrolled->n_cels; i++)
    anim_copies_add (sheet->copies, &unrolled->cels[i]);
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

static void
add_page (GArray *pages, int page)
{
  for (guint i = 0; i < pages->len; i++)
    if (g_array_index (pages, int, i) == page)
      return;
  g_array_append_val (pages, page);
}

static void
cover_cels (const Sheet *sheet, Class *class, const AnimTimedCel *cels, int count)
{
  for (int i = 0; i < count; i++)
    {
      class->origin = class->box = anim_rect_unite (class->box, place_canvas (sheet, &cels[i]));
      add_page (class->pages, find_frame (sheet, &cels[i])->page);
    }
}

static void
cover_class (Class *class, const Class *next)
{
  g_assert (next->pages != NULL);

  class->box = anim_rect_unite (class->box, next->box);
  class->origin = next->origin;
  for (guint i = 0; i < next->pages->len; i++)
    add_page (class->pages, g_array_index (next->pages, int, i));
}

/* The last reels come first, and then each animation after the one that it leads to. */
static void
measure_classes (const Sheet *sheet)
{
  const AnimOnReel *places = sheet->reels->animations;
  const GArray *order = sheet->reels->order;

  for (int i = 0; i < sheet->reels->count; i++)
    if (places[i].reel->next < 0 && places[i].reel->first == i)
      cover_cels (sheet, &sheet->classes[i], (AnimTimedCel *) places[i].reel->cels->data,
                  (int) places[i].reel->cels->len);
  for (int i = 0; i < sheet->reels->count; i++)
    if (places[i].reel->next < 0 && places[i].reel->first != i)
      cover_class (&sheet->classes[i], &sheet->classes[places[i].reel->first]);

  for (guint left = order->len; left-- > 0;)
    {
      int i = g_array_index (order, int, left);

      if (places[i].next < 0)
        continue;
      cover_cels (sheet, &sheet->classes[i], places[i].own->cels, places[i].own->n_cels);
      cover_class (&sheet->classes[i], &sheet->classes[places[i].next]);
    }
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
put_preloader (const Sheet *sheet, const Class *class)
{
  g_string_append_printf (sheet->out, "\n.%s::after {\n  content: \"\";\n  position: absolute;\n",
                          class->name);
  for (guint i = 0; i < class->pages->len; i++)
    {
      g_string_append (sheet->out, i == 0 ? "  background-image: " : ", ");
      put_url (sheet->out,
               anim_atlas_get_page (sheet->atlas, g_array_index (class->pages, int, i)));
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

/* One item of `animation`. */
static void
put_play (GString *out, const char *name, const char *suffix, AnimTime length, AnimTime delay)
{
  g_string_append_printf (out, "%s-%s ", name, suffix);
  put_time (out, length);
  g_string_append (out, " step-end");
  if (delay == 0 && g_str_equal (suffix, "intro"))
    return;
  g_string_append_c (out, ' ');
  put_time (out, delay);
}

/* The loop waits for the intro, and covers it once it has begun. A reel that @follows another
 * reaches back, so that rounding leaves no moment with nothing on show. */
static void
put_last_reel (const Sheet *sheet, const AnimReel *reel, AnimTime delay, gboolean follows)
{
  const char *name = sheet->classes[reel->first].name;
  AnimTime intro = g_array_index (reel->cels, AnimTimedCel, reel->n_intro).start;
  gboolean reaches_back = follows && reel->n_intro == 0;
  GString *out = sheet->out;

  if (reel->n_intro > 0)
    {
      put_play (out, name, "intro", intro, delay);
      g_string_append (out, follows ? " both, " : " forwards, ");
    }

  put_play (out, name, "main", reel->length - intro, delay + intro);
  if (reel->plays == ANIM_PLAYS_ENDLESS)
    g_string_append (out, reaches_back ? " infinite backwards" : " infinite");
  else
    g_string_append_printf (out, " %" G_GINT64_FORMAT " %s", reel->plays,
                            reaches_back ? "both" : "forwards");
}

/* Plays the animation @number from @time on. A reel that is joined part way has begun earlier,
 * unseen under the reel before it, which is why that comes later in the list. It is joined a shade
 * past the cel's start, since keyframes' percentages are rounded. */
/* NOLINTBEGIN(misc-no-recursion): an animation plays few reels */
static void
put_reels (const Sheet *sheet, int number, AnimTime time)
{
  const AnimOnReel *place = &sheet->reels->animations[number];
  const AnimReel *reel = place->reel;
  AnimTime shade = place->start > 0 ? reel->length / 10000000 + ANIM_MILLISECOND / 100 : 0;
  AnimTime delay = time - place->start - shade;

  if (reel->next < 0)
    {
      put_last_reel (sheet, reel, delay, time != 0);
      return;
    }

  put_reels (sheet, reel->next, MIN (delay + reel->length, ANIM_FOREVER / 2));
  g_string_append (sheet->out, ", ");
  put_play (sheet->out, sheet->classes[reel->first].name, "intro", reel->length, delay);
  g_string_append (sheet->out, time != 0 ? " backwards" : "");
}
/* NOLINTEND(misc-no-recursion) */

static void
put_reel_keyframes (const Sheet *sheet, const AnimReel *reel)
{
  const Class *class = &sheet->classes[reel->first];
  const AnimTimedCel *cels = (const AnimTimedCel *) reel->cels->data;
  int count = (int) reel->cels->len, n_intro = reel->next >= 0 ? count : reel->n_intro;

  if (n_intro > 0)
    put_keyframes (sheet, class->name, "intro", cels, n_intro, class->origin);
  if (n_intro < count)
    put_keyframes (sheet, class->name, "main", cels + n_intro, count - n_intro, class->origin);
}

static void
put_class (const Sheet *sheet, int number)
{
  const AnimOnReel *place = &sheet->reels->animations[number];
  const Class *class = &sheet->classes[number];
  const AnimTimedCel *first = place->own->cels;
  AnimRect box = class->box, origin = class->origin;
  GString *out = sheet->out;

  g_string_append_printf (out, "\n.%s {\n  --animation: ", class->name);
  anim_css_append_string (out, first->compiled->animation->record.name);
  g_string_append_printf (out,
                          ";\n  --pivot-x: %dpx;\n  --pivot-y: %dpx;\n"
                          "  display: inline-block;\n  position: relative;\n"
                          "  width: %dpx;\n  height: %dpx;\n"
                          "  transform-origin: var(--pivot-x) var(--pivot-y);\n}\n",
                          -box.x, -box.y, box.width, box.height);

  g_string_append_printf (out,
                          "\n.%s::before {\n  content: \"\";\n  position: absolute;\n"
                          "  image-rendering: pixelated;\n ",
                          class->name);
  if (origin.x != box.x || origin.y != box.y)
    g_string_append_printf (out, " margin: %dpx 0 0 %dpx;\n ", origin.y - box.y, origin.x - box.x);
  put_page (sheet, first);
  g_string_append (out, "\n ");
  put_frame (sheet, first, origin);
  g_string_append (out, "\n  animation: ");
  put_reels (sheet, number, 0);
  g_string_append (out, ";\n}\n");

  if (sheet->atlas->pages->len > 1)
    put_preloader (sheet, class);
  if (place->reel->first == number)
    put_reel_keyframes (sheet, place->reel);
}

static void
put_classes (Sheet *sheet)
{
  g_autoptr (GHashTable) taken =
      g_hash_table_new_full (anim_hash_any_case, anim_equal_any_case, g_free, NULL);
  g_autofree Class *classes = g_new0 (Class, sheet->reels->count);

  sheet->classes = classes;
  for (int i = 0; i < sheet->reels->count; i++)
    {
      const AnimRecord *record = sheet->export->animations->pdata[i];

      classes[i].name = anim_css_pick_name (taken, sheet->export->name, record->name);
      classes[i].pages = g_array_new (FALSE, FALSE, sizeof (int));
    }

  measure_classes (sheet);
  for (int i = 0; i < sheet->reels->count; i++)
    put_class (sheet, i);

  for (int i = 0; i < sheet->reels->count; i++)
    {
      g_free (classes[i].name);
      g_array_unref (classes[i].pages);
    }
}

static gboolean
write_css (AnimExport *export, GError **error)
{
  g_autoptr (AnimReels) reels = anim_reels_new (export, error);
  g_autoptr (AnimCopies) copies = anim_copies_new ();
  AnimAtlasNeeds needs = { .keep_clear = TRUE, .skip_sprites = TRUE, .own = copies->art };
  Sheet sheet = { export, reels, copies };

  if (reels == NULL)
    return FALSE;
  if (reels->shared)
    anim_export_note (export, NULL, "keyframes-shared",
                      _ ("The chains of Next are so long that classes share keyframes, so take an "
                         "element’s class off before you give it another"));
  for (int i = 0; i < reels->count; i++)
    add_copies (&sheet, reels->animations[i].own);
  if ((sheet.atlas = anim_export_add_atlas (export, needs, error)) == NULL)
    return FALSE;

  sheet.out = g_string_new ("@charset \"UTF-8\";\n");
  put_classes (&sheet);
  anim_export_add_file (export, g_string_free_to_bytes (sheet.out), "%s.css", export->name);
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
  .uses = (ANIM_USES_ATLAS & ~ANIM_USES_USED_ONLY) | ANIM_USES_SCALE,
  .holds = ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS |
           ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PARAMETER | ANIM_HOLDS_PIVOT |
           ANIM_HOLDS_SHADOW | ANIM_HOLDS_MIRRORS,
};

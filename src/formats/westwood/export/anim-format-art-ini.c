/* Sections for the art.ini of Tiberian Sun or Red Alert 2, each with an SHP. No file has the name
 * of one of the games', so exporting into a mod's folder replaces neither its INI nor a palette. */

#include <glib/gi18n.h>

#include "formats/westwood/art/anim-westwood-lookup.h"
#include "formats/westwood/art/anim-mix.h"
#include "formats/westwood/export/anim-section-image.h"

/* The games keep 23 characters of a section's name. */
#define LONGEST_NAME 23
#define ROOM_FOR_NUMBER 7

/* This much of the project's name goes into the names of the INI and the palette. */
#define LONGEST_STEM 19

typedef struct
{
  AnimExport *export;
  GPtrArray *plans;
  GHashTable *names; /* of the sections, by the id of the animation */
  AnimIndexer *indexer;
  char *stem;
  char *palette_file;
  gboolean units;  /* the palette is one for units */
  gboolean custom; /* it is none of the game's own */
} Writing;

static char *
make_plain (const char *name, gsize longest)
{
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  char *plain = g_strndup (ascii, MIN (strlen (ascii), longest));

  return g_strcanon (plain, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-", '_');
}

/* The games read "none" as no animation, and the others are sections of their own. */
static gboolean
is_reserved (const char *name)
{
  return g_regex_match_simple ("^(none|animations|movies)$", name, G_REGEX_CASELESS, 0);
}

static void
name_section (Writing *writing, const AnimRecord *animation)
{
  g_autofree char *plain = make_plain (animation->name, LONGEST_NAME);
  g_autofree char *wanted = g_strconcat (plain, is_reserved (plain) ? "_" : "", NULL);
  char *name = anim_export_pick_stem (writing->export, wanted);

  if (strlen (name) > LONGEST_NAME)
    {
      g_free (name);
      wanted[LONGEST_NAME - ROOM_FOR_NUMBER] = '\0';
      name = anim_export_pick_stem (writing->export, wanted);
    }
  if (!g_str_equal (name, animation->name))
    anim_export_note (writing->export, animation, "renamed",
                      _ ("Names were changed to suit the games, which need up to 23 plain "
                         "letters and ignore their case"));
  g_hash_table_insert (writing->names, GUINT_TO_POINTER (animation->id), name);
}

static const char *
get_name (const Writing *writing, AnimId id)
{
  return g_hash_table_lookup (writing->names, GUINT_TO_POINTER (id));
}

static gboolean
blame (const AnimAnimation *animation, GError **error)
{
  if (error != NULL && (*error)->domain != G_IO_ERROR)
    /* Translators: an animation’s name, followed by the cause. */
    g_prefix_error (error, _ ("“%s” can’t be an SHP: "), animation->record.name);
  return FALSE;
}

static gboolean
plan_sections (Writing *writing, GError **error)
{
  for (guint i = 0; i < writing->export->animations->len; i++)
    {
      const AnimAnimation *animation = writing->export->animations->pdata[i];
      AnimSectionPlan *plan = anim_section_plan_new (writing->export->snapshot, animation, error);

      if (plan == NULL)
        return blame (animation, error);
      g_ptr_array_add (writing->plans, plan);
      name_section (writing, &animation->record);
    }
  return TRUE;
}

static gboolean
take_palette (Writing *writing, const char *path, GError **error)
{
  g_autoptr (AnimExtent) extent = anim_mix_follow (writing->export->job, path, error);
  g_autofree char *name = g_path_get_basename (path);
  AnimPalette palette;

  if (extent == NULL || !anim_palette_read (&palette, extent, error))
    return anim_blame_file (error, path);

  writing->units = anim_westwood_is_unit_palette (path);
  writing->custom = !g_regex_match_simple ("^(anim|unit(tem|sno|urb|ubn|des|lun))\\.pal$", name,
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0);
  writing->indexer = anim_indexer_new (&palette, writing->units);
  return TRUE;
}

static gboolean
make_palette (Writing *writing, GError **error)
{
  writing->custom = TRUE;
  writing->indexer = anim_indexer_new (NULL, FALSE);
  for (guint i = 0; i < writing->plans->len; i++)
    if (!anim_section_image_study (writing->export, writing->plans->pdata[i], writing->indexer,
                                   error))
      return FALSE;
  return TRUE;
}

static gboolean
choose_palette (Writing *writing, GError **error)
{
  const char *path = writing->export->target->palette;

  if (!(path != NULL ? take_palette (writing, path, error) : make_palette (writing, error)))
    return FALSE;

  writing->palette_file =
      g_strdup_printf ("%s-%s.pal", writing->units ? "unittem" : "anim", writing->stem);
  if (path == NULL)
    anim_export_note (writing->export, NULL, "palette-made",
                      _ ("No palette was chosen, so “%s” was made from the art. Only Ares reads "
                         "it: for the plain games, choose their anim.pal"),
                      writing->palette_file);
  else if (writing->custom)
    anim_export_note (writing->export, NULL, "palette-custom",
                      _ ("The palette is not one of the games’ own, and only Ares reads another"));
  return TRUE;
}

/* NULL when nothing follows, or nothing can. */
static const char *
get_next (const Writing *writing, const AnimSectionPlan *plan)
{
  return plan->loop_count > 0 ? get_name (writing, plan->compiled->animation->next.id) : NULL;
}

static void
note_losses (const Writing *writing, const AnimSectionPlan *plan)
{
  const AnimAnimation *animation = plan->compiled->animation;

  if (plan->rounded)
    anim_export_note (writing->export, animation, "rounded-times",
                      _ ("Each cel starts on the nearest tick of 1/15 second"));
  if (plan->dropped)
    anim_export_note (writing->export, animation, "dropped-cels",
                      _ ("Some cels are too short for ticks of 1/15 second, and are left out"));
  if (plan->drifts)
    anim_export_note (writing->export, animation, "drifting-loop",
                      _ ("The loop is not a whole number of ticks long, and slowly drifts"));
  if (plan->loop_count > 0 && get_next (writing, plan) == NULL)
    anim_export_note (writing->export, animation, "last-cel-not-held",
                      _ ("The games remove an animation at its end, and don’t hold its last cel"));
  if (plan->shadow)
    anim_export_note (writing->export, animation, "shadow-needs-yuris-revenge",
                      _ ("Tiberian Sun draws no shadow for an animation"));
}

static void
append_section (GString *text, const Writing *writing, const AnimSectionPlan *plan)
{
  g_string_append_printf (text, "\n[%s]\nRate=%d\nStart=0\nEnd=%d\n",
                          get_name (writing, plan->compiled->animation->record.id), plan->rate,
                          plan->end);
  if (plan->loop_count != 1)
    g_string_append_printf (text, "LoopStart=%d\nLoopEnd=%d\nLoopCount=%d\n", plan->loop_start,
                            plan->loop_end, plan->loop_count);
  if (get_next (writing, plan) != NULL)
    g_string_append_printf (text, "Next=%s\n", get_next (writing, plan));
  if (plan->shadow)
    g_string_append (text, "Shadow=yes\n");
  if (writing->units)
    g_string_append (text, "AltPalette=yes\n");
  if (writing->custom)
    g_string_append_printf (text, "CustomPalette=%s\n", writing->palette_file);
}

static gboolean
write_sections (Writing *writing, GError **error)
{
  g_autoptr (GString) text = g_string_new (
      "; Made by AnimEditor. Copy these sections into art.ini or artmd.ini, and add their\n"
      "; names to the list of Animations in rules.ini or rulesmd.ini.\n");

  for (guint i = 0; i < writing->plans->len; i++)
    {
      const AnimSectionPlan *plan = writing->plans->pdata[i];
      GBytes *image = anim_section_image_encode (writing->export, plan, writing->indexer, error);
      g_autofree char *file =
          g_ascii_strdown (get_name (writing, plan->compiled->animation->record.id), -1);

      if (image == NULL)
        return blame (plan->compiled->animation, error);

      anim_export_add_file (writing->export, image, "%s.shp", file);
      append_section (text, writing, plan);
      note_losses (writing, plan);
      if (!anim_export_step (writing->export, i + 1, writing->plans->len, error))
        return FALSE;
    }

  g_string_replace (text, "\n", "\r\n", 0);
  anim_export_add_file (writing->export, g_string_free_to_bytes (g_steal_pointer (&text)),
                        "art-%s.ini", writing->stem);
  anim_export_add_file (writing->export,
                        anim_palette_encode (anim_indexer_get_palette (writing->indexer)), "%s",
                        writing->palette_file);
  return TRUE;
}

static gboolean
write_art_ini (AnimExport *export, GError **error)
{
  g_autoptr (GPtrArray) plans =
      g_ptr_array_new_with_free_func ((GDestroyNotify) anim_section_plan_free);
  g_autoptr (GHashTable) names = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autofree char *plain = make_plain (export->name, LONGEST_STEM);
  g_autofree char *stem = g_ascii_strdown (plain, -1);
  Writing writing = { export, plans, names, .stem = stem };
  gboolean done = plan_sections (&writing, error) && choose_palette (&writing, error) &&
                  write_sections (&writing, error);

  g_clear_pointer (&writing.indexer, anim_indexer_free);
  g_free (writing.palette_file);
  return done;
}

const AnimFormat anim_format_art_ini = {
  .id = "art-ini",
  .label = N_ ("Tiberian Sun and Red Alert 2 art"),
  .patterns = "*.ini",
  .write = write_art_ini,
  .title = N_ ("Tiberian Sun, Red Alert 2"),
  .description = N_ ("Sections for art.ini, with an SHP for each"),
  .category = ANIM_CATEGORY_ENGINE,
  .uses = ANIM_USES_PALETTE | ANIM_USES_FILE_NAME,
  .holds = ANIM_HOLDS_ANIMATIONS | ANIM_HOLDS_CEL_TIMES | ANIM_HOLDS_ENDING | ANIM_HOLDS_REPEATS |
           ANIM_HOLDS_INTRO | ANIM_HOLDS_NEXT | ANIM_HOLDS_PIVOT | ANIM_HOLDS_SHADOW |
           ANIM_HOLDS_MIRRORS,
};

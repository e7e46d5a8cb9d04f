#include "formats/export/anim-losses.h"

#include <glib/gi18n.h>

#include "document/compile/anim-compiled.h"
#include "document/volume/anim-volume.h"
#include "formats/export/anim-picture.h"

#define NAMES_IN_A_NOTE 8

typedef struct
{
  AnimHolds feature;
  const char *code, *text;
} Feature;

/* What changes the way that an animation plays comes first. */
static const Feature features[] = {
  { ANIM_HOLDS_ANIMATIONS, "lost-animations", N_ ("Animations are left out") },
  { ANIM_HOLDS_CEL_TIMES, "lost-cel-times", N_ ("Cels can’t have lengths of their own") },
  { ANIM_HOLDS_ENDING, "lost-ending", N_ ("It plays over and over instead of stopping") },
  { ANIM_HOLDS_REPEATS, "lost-repeats", N_ ("The loop’s count is not kept") },
  { ANIM_HOLDS_INTRO, "lost-intro", N_ ("An intro can’t play just once before the loop") },
  { ANIM_HOLDS_RELEASE, "lost-release",
    N_ ("There is no Release, so what follows it never plays") },
  { ANIM_HOLDS_NEXT, "lost-next", N_ ("Next is not followed") },
  { ANIM_HOLDS_PARAMETER, "lost-parameter", N_ ("No parameter picks the cel") },
  { ANIM_HOLDS_MIRRORS, "lost-mirrors", N_ ("Mirrors are not flipped") },
  { ANIM_HOLDS_SHADOW, "lost-shadow", N_ ("Shadows are left out") },
  { ANIM_HOLDS_TWEENS, "lost-tweens", N_ ("Tweens are left out") },
  { ANIM_HOLDS_EVENTS, "lost-events", N_ ("Events are left out") },
  { ANIM_HOLDS_BOXES, "lost-boxes", N_ ("Boxes are left out") },
  { ANIM_HOLDS_POINTS, "lost-points", N_ ("Points are left out") },
  { ANIM_HOLDS_PIVOT, "lost-pivot", N_ ("Pivots are left out") },
  { ANIM_HOLDS_VOLUMES, "lost-volumes", N_ ("Volumes are left out") },
};

static void
free_loss (gpointer data)
{
  AnimLoss *loss = data;

  g_free (loss->text);
  g_ptr_array_unref (loss->records);
  g_free (loss);
}

GPtrArray *
anim_losses_new (void)
{
  return g_ptr_array_new_with_free_func (free_loss);
}

static gboolean
has_text (gconstpointer loss, gconstpointer text)
{
  return g_str_equal (((const AnimLoss *) loss)->text, text);
}

static gboolean
has_code (gconstpointer loss, gconstpointer code)
{
  return g_str_equal (((const AnimLoss *) loss)->code, code);
}

static gboolean
is_minor (const char *code)
{
  static const char *const others[] = { "dropped-cels", "short-cels", "fewer-colors", "hard-alpha",
                                        NULL };

  return !g_str_has_prefix (code, "lost-") && !g_strv_contains (others, code);
}

void
anim_export_note (
    AnimExport *export, gconstpointer record, const char *code, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;
  guint index = export->losses->len;
  gconstpointer origin = g_hash_table_lookup (export->origins, record);

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (!g_ptr_array_find_with_equal_func (export->losses, text, has_text, &index))
    {
      AnimLoss loss = { code, g_steal_pointer (&text), is_minor (code), g_ptr_array_new () };

      g_ptr_array_add (export->losses, g_memdup2 (&loss, sizeof loss));
    }
  if (record != NULL)
    g_ptr_array_add (((AnimLoss *) export->losses->pdata[index])->records,
                     (gpointer) (origin != NULL ? origin : record));
}

static gboolean
has_uneven_cels (const AnimDefinition *definition, int first, int last)
{
  for (int cel = first; cel < last; cel++)
    if (anim_definition_span (definition, cel, cel) !=
        anim_definition_span (definition, last, last))
      return TRUE;
  return FALSE;
}

static AnimHolds
when (gboolean used, AnimHolds feature)
{
  return used ? feature : 0;
}

/* A feature counts only where it changes what plays, in a format that holds @held. */
static AnimHolds
find_playback_used (const AnimCompiled *compiled, AnimHolds held)
{
  const AnimDefinition *definition = &compiled->info.definition;
  AnimBounds bounds = anim_definition_bounds (definition);
  gboolean loops = definition->mode == ANIM_MODE_LOOP;
  gboolean has_next = compiled->animation->next.id != 0;

  if (definition->mode == ANIM_MODE_PARAMETERIZED)
    return when (bounds.last > bounds.first, ANIM_HOLDS_PARAMETER) |
           when (has_next, ANIM_HOLDS_RELEASE);

  if (loops && definition->loop_count < 0)
    return when (has_uneven_cels (definition, MIN (bounds.first, bounds.loop_first),
                                  bounds.loop_last),
                 ANIM_HOLDS_CEL_TIMES) |
           when (bounds.first != bounds.loop_first, ANIM_HOLDS_INTRO) |
           when (has_next || bounds.last > bounds.loop_last, ANIM_HOLDS_RELEASE);

  return when (has_uneven_cels (definition, bounds.first, bounds.last), ANIM_HOLDS_CEL_TIMES) |
         when (bounds.last > bounds.first && !(has_next && (held & ANIM_HOLDS_NEXT)),
               ANIM_HOLDS_ENDING) |
         when (loops && definition->loop_count > 1, ANIM_HOLDS_REPEATS) |
         when (has_next, ANIM_HOLDS_NEXT);
}

static AnimHolds
find_used (const AnimExport *export, const AnimAnimation *animation)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (export->snapshot, animation);
  const AnimAnimation *original = compiled->original;

  /* Under rules that have no pivots, lowering gives each animation one that the user never set. */
  gboolean has_own_pivot = original->pivot != NULL && original->pivot->n_keys > 0 &&
                           anim_snapshot_get_rules (export->source)->has_marks;

  if (!(export->format->holds & ANIM_HOLDS_ANIMATIONS))
    return ANIM_HOLDS_ANIMATIONS;

  return find_playback_used (compiled, export->format->holds) |
         when (compiled->flip != ANIM_FLIP_NONE, ANIM_HOLDS_MIRRORS) |
         when (compiled->info.definition.shadow, ANIM_HOLDS_SHADOW) |
         when (anim_tweens_count (original->tweens) > 1, ANIM_HOLDS_TWEENS) |
         when (original->events != NULL && original->events->len > 0, ANIM_HOLDS_EVENTS) |
         when (original->boxes != NULL && original->boxes->len > 0, ANIM_HOLDS_BOXES) |
         when (original->points != NULL && original->points->len > 0, ANIM_HOLDS_POINTS) |
         when (has_own_pivot, ANIM_HOLDS_PIVOT);
}

static void
note_feature (AnimExport *export, const Feature *feature, const AnimHolds *used)
{
  const AnimVolume *volume = NULL;

  for (guint i = 0; i < export->animations->len; i++)
    if (used[i] & feature->feature)
      anim_export_note (export, export->animations->pdata[i], feature->code, "%s",
                        _ (feature->text));

  while (feature->feature == ANIM_HOLDS_VOLUMES && !export->partial &&
         (volume = anim_snapshot_next (export->snapshot, &anim_volume_kind, volume)) != NULL)
    anim_export_note (export, volume, feature->code, "%s", _ (feature->text));
}

static void
note_control (AnimExport *export, const AnimAnimation *animation)
{
  g_autoptr (AnimCompiled) compiled = anim_compile (export->snapshot, animation);

  if (compiled->info.n_cancels > 0)
    anim_export_note (export, animation, "lost-cancels", _ ("Cancel windows are left out"));
  if (anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (PRIORITY)) ||
      anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (BUFFER)))
    anim_export_note (export, animation, "lost-priorities",
                      _ ("Priorities and buffers are left out"));
  if (compiled->info.n_attachments > 0)
    anim_export_note (export, animation, "lost-attachments", _ ("Attachments are left out"));
}

/* Flattening has already put the likeliest choice in the place of the rest. */
static void
note_choices (AnimExport *export, const AnimAnimation *flat)
{
  const AnimAnimation *origin = g_hash_table_lookup (export->origins, flat);

  if (origin != NULL && origin->next_one_of != NULL && origin->next_one_of->len > 1 &&
      !(export->format->holds & ANIM_HOLDS_FACINGS))
    anim_export_note (
        export, flat, "lost-choices",
        _ ("Nothing is picked at random, so the likeliest choice stands in for Next"));
}

void
anim_losses_note_characters (AnimExport *export)
{
  /* A picture is only to look at, and is drawn in the facing and the skins that were asked for. */
  if (export->format->category == ANIM_CATEGORY_PICTURE)
    return;

  for (guint i = 0; i < export->animations->len; i++)
    {
      g_autoptr (GArray) views =
          anim_animation_list_views (export->animations->pdata[i], export->snapshot);

      note_control (export, export->animations->pdata[i]);
      if (views->len > 1)
        anim_export_note (export, export->animations->pdata[i], "lost-turning",
                          _ ("Each facing is an animation of its own, so turning starts it over"));
    }
  for (guint i = 0; i < export->skins->len; i++)
    anim_export_note (export, export->skins->pdata[i], "lost-skins", _ ("Skins are left out"));
}

/* The set of the animations that the files show. A picture has only those that were asked for, and
 * those that follow them without a Release. A take loses nothing of how it plays. */
static GHashTable *
find_shown (const AnimExport *export)
{
  const GPtrArray *starts =
      export->format->category == ANIM_CATEGORY_PICTURE ? export->chosen : export->animations;
  GHashTable *shown = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < starts->len && !anim_export_is_take (export); i++)
    for (const AnimAnimation *animation = starts->pdata[i];
         animation != NULL && g_hash_table_add (shown, (gpointer) animation) &&
         (find_used (export, animation) & ANIM_HOLDS_NEXT);)
      animation = anim_snapshot_get (export->snapshot, &anim_animation_kind, animation->next.id);
  return shown;
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  AnimId first = (*(const AnimRecord *const *) a)->id,
         second = (*(const AnimRecord *const *) b)->id;

  return (first > second) - (first < second);
}

/* A format that follows Next meets an animation many times, and in any order. */
static void
name_each_once (GPtrArray *records)
{
  guint kept = 0;

  g_ptr_array_sort (records, compare_ids);
  for (guint i = 0; i < records->len; i++)
    if (kept == 0 || records->pdata[i] != records->pdata[kept - 1])
      records->pdata[kept++] = records->pdata[i];
  g_ptr_array_set_size (records, (int) kept);
}

/* Notes with one code that name no record, such as one for each page, become the first of them. */
static void
fold_alike (GPtrArray *losses, guint index)
{
  AnimLoss *first = losses->pdata[index];
  g_autofree char *text = NULL;
  guint more = 0;

  for (guint i = losses->len; first->records->len == 0 && --i > index;)
    if (has_code (losses->pdata[i], first->code) &&
        ((AnimLoss *) losses->pdata[i])->records->len == 0)
      {
        g_ptr_array_remove_index (losses, i);
        more++;
      }
  if (more == 0)
    return;

  text = first->text;
  /* Translators: a note, and how many of its kind are not shown. */
  first->text = g_strdup_printf (
      ngettext ("%s (and %u more like it)", "%s (and %u more like it)", more), text, more);
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return (*(const AnimLoss *const *) a)->minor - (*(const AnimLoss *const *) b)->minor;
}

void
anim_losses_finish (AnimExport *export)
{
  g_autofree AnimHolds *used = g_new0 (AnimHolds, export->animations->len + 1);
  g_autoptr (GHashTable) shown = find_shown (export);

  for (guint i = 0; i < export->animations->len; i++)
    if (g_hash_table_contains (shown, export->animations->pdata[i]))
      {
        used[i] = find_used (export, export->animations->pdata[i]);
        note_choices (export, export->animations->pdata[i]);
      }
  for (const Feature *feature = features; feature < features + G_N_ELEMENTS (features); feature++)
    if (!(export->format->holds & feature->feature) &&
        !g_ptr_array_find_with_equal_func (export->losses, feature->code, has_code, NULL))
      note_feature (export, feature, used);

  g_ptr_array_sort (export->losses, compare_weights);
  for (guint i = 0; i < export->losses->len; i++)
    {
      const AnimLoss *loss = export->losses->pdata[i];
      g_autofree char *names = NULL;

      fold_alike (export->losses, i);
      name_each_once (loss->records);
      names = anim_loss_list_names (loss, NAMES_IN_A_NOTE);
      anim_diagnostics_add (export->notes, ANIM_SEVERITY_NOTE, loss->code, "%s%s%s", loss->text,
                            *names != '\0' ? ": " : "", names)
          ->record = export->target->record.id;
    }
}

char *
anim_loss_list_names (const AnimLoss *loss, guint limit)
{
  g_autoptr (GString) names = g_string_new (NULL);
  guint more = loss->records->len > limit + 1 ? loss->records->len - limit : 0;

  for (guint i = 0; i < loss->records->len - more; i++)
    {
      g_string_append (names, i > 0 ? ", " : "");
      /* Translators: one name in a list. */
      g_string_append_printf (names, _ ("“%s”"),
                              ((const AnimRecord *) loss->records->pdata[i])->name);
    }
  if (more == 0)
    return g_strdup (names->str);

  /* Translators: a list of names, and how many it leaves out. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", more), names->str, more);
}

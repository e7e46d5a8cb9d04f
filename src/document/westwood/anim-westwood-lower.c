#include "document/westwood/anim-westwood.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-facing.h"
#include "document/anim-backing.h"
#include "document/westwood/anim-infantry.h"

/* An animation as it is entered in one way, and the record that stands for that. */
typedef struct
{
  const AnimAnimation *animation;
  AnimEntrance entrance;
  AnimId id;
} Variant;

typedef struct
{
  const AnimSnapshot *snapshot;
  AnimDraft *draft;
  GArray *variants;
  GHashTable *ids;   /* an animation's address plus an entrance, to the variant's id */
  GHashTable *kept;  /* the ids of the animations and sprites in the result */
  GHashTable *units; /* from the id of a unit's sprite to the first record that has it baked */
} Lowering;

/* A schedule as a list of cels, with one loop. Its times are in ticks. */
typedef struct
{
  int n_frames; /* and so the number of the blank */
  GArray *frames, *durations;
  guint barrier; /* cels before this one take no more time */
  int loop_start, loop_end, loop_count;
  gboolean has_blank;
} Cels;

static void
add_cel (Cels *cels, int frame, AnimTime ticks)
{
  guint count = cels->frames->len;

  cels->has_blank |= frame == cels->n_frames;
  if (frame == cels->n_frames && count > cels->barrier &&
      g_array_index (cels->frames, int, count - 1) == frame)
    {
      g_array_index (cels->durations, AnimDuration, count - 1).amount += (double) ticks;
      return;
    }
  g_array_append_val (cels->frames, frame);
  g_array_append_vals (cels->durations, &(AnimDuration){ (double) ticks, ANIM_UNIT_TICKS }, 1);
}

static void
add_pass (Cels *cels, const AnimRun *run)
{
  int step = run->last < run->first ? -1 : 1;

  for (int frame = run->first, count; (run->last - frame) * step >= 0; frame += count * step)
    {
      gboolean inside = frame >= 0 && frame < cels->n_frames;
      int near_edge = step > 0 ? 0 : cels->n_frames - 1;

      /* However far it strays outside the image, that is one blank. */
      count = inside ? 1 : ABS (run->last - frame) + 1;
      if ((near_edge - frame) * step > 0)
        count = MIN (count, ABS (near_edge - frame));
      add_cel (cels, inside && !run->hidden ? frame : cels->n_frames, run->each * count);
    }
}

static void
open_loop (Cels *cels, int count)
{
  cels->loop_start = (int) (cels->barrier = cels->frames->len);
  cels->loop_count = count;
}

static void
close_loop (Cels *cels)
{
  cels->loop_end = (int) (cels->barrier = cels->frames->len);
}

static const AnimRun *
find_most_repeated (const AnimSchedule *schedule)
{
  const AnimRun *most = schedule->runs;

  for (const AnimRun *run = schedule->runs; run < schedule->runs + schedule->n_runs; run++)
    most = run->repeats > most->repeats ? run : most;
  return schedule->cycle < 0 && schedule->end < ANIM_FOREVER && most->repeats > 1 ? most : NULL;
}

static void
list_cels (Cels *cels, const AnimSchedule *schedule)
{
  const AnimRun *loop = find_most_repeated (schedule);

  for (int i = 0; i < schedule->n_runs && cels->frames->len <= ANIM_MAX_UNROLLED_CELS; i++)
    {
      AnimRun run = schedule->runs[i];
      gboolean frozen = run.each >= ANIM_FOREVER;

      if (frozen)
        run = (AnimRun){ .repeats = 1, .first = run.first, .last = run.first, .each = 1 };
      if (i == schedule->cycle || frozen)
        open_loop (cels, -1);

      if (&schedule->runs[i] == loop)
        {
          open_loop (cels, (int) run.repeats);
          add_pass (cels, &run);
          close_loop (cels);
          continue;
        }
      for (int pass = 0; pass < run.repeats && cels->frames->len <= ANIM_MAX_UNROLLED_CELS; pass++)
        add_pass (cels, &run);
    }
  if (cels->loop_count < 0)
    close_loop (cels);
}

static gboolean
has_art (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);

  return sprite != NULL && sprite->art != NULL && anim_art_get_n_frames (sprite->art) > 0;
}

/* Returns the id that the animation, entered that way, has in the lowered project. */
static AnimId
want (Lowering *lowering, const AnimAnimation *animation, AnimEntrance entrance)
{
  Variant variant = { animation, entrance, animation->record.id };
  gpointer known;

  if (entrance == ANIM_ENTRANCE_NEXT && animation->start == 0 && !animation->westwood.reverse)
    variant.entrance = ANIM_ENTRANCE_CREATED;
  known = g_hash_table_lookup (lowering->ids, (const char *) animation + variant.entrance);
  if (known != NULL)
    return GPOINTER_TO_UINT (known);

  if (variant.entrance != ANIM_ENTRANCE_CREATED)
    {
      g_autofree char *wanted = g_strconcat (animation->record.name, "_next", NULL);
      g_autofree char *name = anim_draft_pick_name (lowering->draft, &anim_animation_kind, wanted);

      variant.id = anim_draft_add (lowering->draft, anim_record_new (&anim_animation_kind, name));
    }
  g_hash_table_insert (lowering->ids, (char *) animation + variant.entrance,
                       GUINT_TO_POINTER (variant.id));
  g_hash_table_add (lowering->kept, GUINT_TO_POINTER (variant.id));
  g_array_append_val (lowering->variants, variant);
  return variant.id;
}

static void
refer (Lowering *lowering, AnimRecord *record, const AnimField *field, AnimId id)
{
  const AnimRecord *target = anim_snapshot_get (anim_draft_peek (lowering->draft), NULL, id);

  anim_record_set_reference (record, field, target->name);
  g_hash_table_add (lowering->kept, GUINT_TO_POINTER (id));
}

/* Gives @record the animation's sprite, or a copy with its shadows and translucency drawn in. */
static gboolean
give_art (Lowering *lowering,
          AnimRecord *record,
          const AnimAnimation *animation,
          gboolean blank,
          GError **error)
{
  const AnimSprite *original = anim_animation_get_sprite (animation, lowering->snapshot);
  g_autoptr (AnimArt) art = NULL;
  g_autofree char *pivot = NULL;
  AnimId id = original->record.id;
  int anchor_y;

  art = anim_westwood_bake (animation, lowering->snapshot, blank, &anchor_y, error);
  if (art == NULL)
    return FALSE;

  if (art != original->art)
    {
      g_autofree char *name = anim_draft_pick_name (
          lowering->draft, &anim_sprite_kind,
          anim_is_infantry (animation) ? anim_westwood_get_image (animation) : record->name);
      AnimSprite *copy = anim_record_new (&anim_sprite_kind, name);

      anim_record_set_field (&copy->record, ANIM_SPRITE_FIELD (FILE), NULL, original->file, NULL);
      anim_sprite_set_source (copy, art, NULL);
      id = anim_draft_add (lowering->draft, copy);
    }

  refer (lowering, record, ANIM_ANIMATION_FIELD (SPRITE), id);
  pivot = g_strdup_printf ("%d,%d", anim_art_get_width (art) / 2, anchor_y);
  return anim_record_set_field (record, ANIM_ANIMATION_FIELD (PIVOT), NULL, pivot, error);
}

static void
give_cels (AnimAnimation *animation, const Cels *cels)
{
  AnimRecord *record = &animation->record;

  for (int i = 0; i < ANIM_ANIMATION_N_FIELDS; i++)
    anim_record_reset (record, &anim_animation_fields[i]);
  anim_animation_set_frames (animation, (const int *) cels->frames->data, (int) cels->frames->len);
  anim_animation_set_durations (animation, (const AnimDuration *) cels->durations->data,
                                (int) cels->frames->len);

  if (cels->loop_count == 0)
    {
      anim_record_set_int (record, ANIM_ANIMATION_FIELD (MODE), ANIM_MODE_ONESHOT);
      return;
    }
  anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_START), cels->loop_start);
  anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_END), cels->loop_end);
  anim_record_set_int (record, ANIM_ANIMATION_FIELD (LOOP_COUNT), cels->loop_count);
}

static gboolean
fail_too_long (const AnimAnimation *animation, GError **error)
{
  return anim_fail (error, ANIM_ERROR_LIMIT, _ ("“%s” unrolls to more than the limit of %d cels"),
                    animation->record.name, ANIM_MAX_UNROLLED_CELS);
}

/* Each facing must have as many cels as the others, so blanks are not joined. */
static void
list_facing (Cels *cels, const AnimWestwoodType *type, int count)
{
  for (int frame = type->start; frame < type->start + count; frame++)
    {
      cels->barrier = cels->frames->len;
      add_cel (cels, frame >= 0 && frame < cels->n_frames ? frame : cels->n_frames,
               MAX (type->delay, 1));
    }
  cels->loop_end = count;
  cels->loop_count = type->loop_count == ANIM_WESTWOOD_ENDLESS ? -1 : 0;
}

/* A unit has dozens of actions and hundreds of frames, so they are baked only once. */
static gboolean
give_unit_art (Lowering *lowering,
               AnimRecord *record,
               const AnimAnimation *animation,
               GError **error)
{
  gpointer sprite = GUINT_TO_POINTER (animation->sprite.id);
  const AnimRecord *first = g_hash_table_lookup (lowering->units, sprite);
  g_autofree char *pivot = first != NULL ? anim_record_get (first, "Pivot") : NULL;

  if (first == NULL)
    {
      g_hash_table_insert (lowering->units, sprite, record);
      return give_art (lowering, record, animation, TRUE, error);
    }
  anim_record_set_reference (record, ANIM_ANIMATION_FIELD (SPRITE),
                             ((const AnimAnimation *) first)->sprite.name);
  return anim_record_set_field (record, ANIM_ANIMATION_FIELD (PIVOT), NULL, pivot, error);
}

static gboolean
lower_infantry (Lowering *lowering, Variant variant, GError **error)
{
  const AnimAnimation *animation = variant.animation;
  AnimAnimation *lowered = anim_draft_edit (lowering->draft, variant.id);
  int n_facings = anim_infantry_count_facings (animation);

  if (animation->westwood.count > ANIM_MAX_UNROLLED_CELS)
    return fail_too_long (animation, error);

  for (int i = 0; i < MAX (n_facings, 1); i++)
    {
      AnimBearing bearing = anim_bearing_from_degrees (i * ANIM_COMPASS_POINT);
      AnimWestwoodType type = anim_infantry_resolve (
          animation, anim_snapshot_get_settings (lowering->snapshot), bearing);
      g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
      g_autoptr (GArray) durations = g_array_new (FALSE, FALSE, sizeof (AnimDuration));
      Cels cels = { anim_westwood_count_frames (animation, lowering->snapshot), frames, durations };
      AnimFacing *facing = i > 0 ? anim_animation_edit_facing (lowered, bearing) : NULL;

      list_facing (&cels, &type, type.delay > 0 ? type.end : 1);
      if (facing == NULL)
        give_cels (lowered, &cels);
      else
        {
          facing->frames = g_steal_pointer (&frames);
          anim_record_touch (&facing->record, ANIM_FACING_FIELD (FRAMES));
        }
    }

  if (n_facings > 0)
    anim_record_set_field (&lowered->record, ANIM_ANIMATION_FIELD (FACING), NULL, "N", NULL);
  return give_unit_art (lowering, &lowered->record, animation, error);
}

static gboolean
lower_variant (Lowering *lowering, Variant variant, GPtrArray *notes, GError **error)
{
  const AnimAnimation *animation = variant.animation;
  const AnimAnimation *next =
      anim_snapshot_get (lowering->snapshot, &anim_animation_kind, animation->next.id);
  AnimWestwoodType type = anim_westwood_resolve (animation, lowering->snapshot);
  AnimEntrance exit;
  g_autofree AnimSchedule *schedule = anim_westwood_compile (&type, variant.entrance, 1, &exit);
  g_autoptr (GArray) frames = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) durations = g_array_new (FALSE, FALSE, sizeof (AnimDuration));
  Cels cels = { anim_westwood_count_frames (animation, lowering->snapshot), frames, durations };
  AnimAnimation *lowered = anim_draft_edit (lowering->draft, variant.id);

  list_cels (&cels, schedule);
  if (frames->len > ANIM_MAX_UNROLLED_CELS)
    return fail_too_long (animation, error);

  give_cels (lowered, &cels);
  if (next != NULL && cels.loop_count >= 0 && has_art (next, lowering->snapshot))
    refer (lowering, &lowered->record, ANIM_ANIMATION_FIELD (NEXT), want (lowering, next, exit));
  else if (next != NULL && cels.loop_count >= 0)
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "next-without-art",
                          _ ("“%s” has no image, so nothing follows “%s”"), next->record.name,
                          animation->record.name);
  return give_art (lowering, &lowered->record, animation, cels.has_blank, error);
}

static gboolean
fail_without_art (const AnimAnimation *animation, const AnimSnapshot *snapshot, GError **error)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, snapshot);

  if (sprite != NULL && sprite->read_error != NULL)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” can’t be exported: %s"),
                      animation->record.name, sprite->read_error->message);
  return anim_fail (error, ANIM_ERROR_NOT_FOUND,
                    _ ("“%s” can’t be exported without its image, “%s”"), animation->record.name,
                    anim_westwood_get_image (animation));
}

static gboolean
choose (Lowering *lowering, AnimId only, GPtrArray *notes, GError **error)
{
  const AnimAnimation *animation = NULL;
  int left_out = 0;

  while ((animation = anim_snapshot_next (lowering->snapshot, &anim_animation_kind, animation)) !=
         NULL)
    {
      if (only != 0 ? animation->record.id != only
                    : anim_snapshot_get_listing (lowering->snapshot, animation->record.id).unlisted)
        continue;
      if (anim_westwood_resolve (animation, lowering->snapshot).absent)
        return anim_fail (error, ANIM_ERROR_INVALID,
                          _ ("“%s” can’t be exported, since the game never plays it"),
                          animation->record.name);
      if (has_art (animation, lowering->snapshot))
        want (lowering, animation, ANIM_ENTRANCE_CREATED);
      else if (only != 0)
        return fail_without_art (animation, lowering->snapshot, error);
      else
        left_out++;
    }

  if (left_out > 0)
    anim_diagnostics_add (notes, ANIM_SEVERITY_WARNING, "left-out-without-art",
                          ngettext ("%d animation has no image, and is left out",
                                    "%d animations have no image, and are left out", left_out),
                          left_out);
  return TRUE;
}

static void
standardize_settings (Lowering *lowering)
{
  AnimSettings *settings = anim_draft_edit (lowering->draft, ANIM_SETTINGS_ID);

  settings->tick_rate = anim_snapshot_get_tick_rate (lowering->snapshot);
  anim_record_touch (&settings->record, ANIM_SETTINGS_FIELD (TICK_RATE));
  anim_record_reset (&settings->record, ANIM_SETTINGS_FIELD (RULES));
  anim_draft_set_backing (lowering->draft, NULL);
}

AnimSnapshot *
anim_westwood_lower (const AnimSnapshot *snapshot, AnimId only, GPtrArray *notes, GError **error)
{
  g_autoptr (AnimDraft) draft = anim_draft_new (snapshot);
  g_autoptr (GArray) variants = g_array_new (FALSE, FALSE, sizeof (Variant));
  g_autoptr (GHashTable) ids = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) units = g_hash_table_new (NULL, NULL);
  Lowering lowering = { snapshot, draft, variants, ids, kept, units };
  const AnimRecord *record = NULL;

  standardize_settings (&lowering);
  if (!choose (&lowering, only, notes, error))
    return NULL;
  for (guint i = 0; i < variants->len; i++)
    {
      Variant variant = g_array_index (variants, Variant, i);

      if (anim_is_infantry (variant.animation) ? !lower_infantry (&lowering, variant, error)
                                               : !lower_variant (&lowering, variant, notes, error))
        return NULL;
    }

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if ((record->kind->joins_character || record->kind == &anim_character_kind ||
         record->kind == &anim_sprite_kind) &&
        !g_hash_table_contains (kept, GUINT_TO_POINTER (record->id)))
      anim_draft_remove (draft, record->id);
  return anim_draft_finish (draft);
}

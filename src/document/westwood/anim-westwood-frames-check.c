#include "document/anim-animation-check.h"
#include "document/westwood/anim-westwood.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"

/* The frames that an animation reaches. */
typedef struct
{
  int lowest, highest, last;
  gboolean runs_off;
  AnimEntrance exit;
} Reach;

static Reach
find_reach (const AnimWestwoodType *type, AnimEntrance entrance)
{
  Reach reach = { G_MAXINT, G_MININT };
  g_autofree AnimSchedule *schedule = anim_westwood_compile (type, entrance, 1, &reach.exit);

  for (const AnimRun *run = schedule->runs; run < schedule->runs + schedule->n_runs; run++)
    {
      reach.last = type->delay > 0 ? run->last : run->first;
      reach.lowest = MIN (reach.lowest, MIN (run->first, reach.last));
      reach.highest = MAX (reach.highest, MAX (run->first, reach.last));
    }
  reach.runs_off = type->delay > 0 && schedule->end >= ANIM_FOREVER;
  return reach;
}

/* End counts from Start, so it grows by what Start loses. Where LoopStart does nothing, it takes
 * the opening frame, which is how mods show that the halving is meant. */
static void
halve_start (AnimDraft *draft, AnimId id, const char *argument)
{
  AnimAnimation *animation = anim_draft_edit (draft, id);
  int start = animation->start;

  anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (START), start / 2);
  if (animation->end > 0 && animation->end < G_MAXINT - start)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (END),
                         animation->end + start - start / 2);
  if (anim_westwood_resolve (animation, anim_draft_peek (draft)).loop_count < 2)
    anim_record_set_int (&animation->record, ANIM_ANIMATION_FIELD (LOOP_START), start / 2 * 2);
}

/* Mods halve Start on purpose: then the doubled one begins the loop, or carries on in one image
 * from where the animation before has stopped. */
static gboolean
is_halved (AnimCheck *check,
           const AnimAnimation *animation,
           const AnimWestwoodType *type,
           const AnimAnimation *before)
{
  AnimWestwoodType earlier = anim_westwood_resolve (before, check->snapshot);
  gint64 opening = 2 * (gint64) type->start;
  gint64 gap = opening - find_reach (&earlier, ANIM_ENTRANCE_CREATED).last;

  return opening == type->loop_start ||
         (g_ascii_strcasecmp (anim_westwood_get_image (before),
                              anim_westwood_get_image (animation)) == 0 &&
          (gap == 0 || gap == 1));
}

static void
check_doubling (AnimCheck *check,
                const AnimAnimation *animation,
                const AnimWestwoodType *type,
                const AnimAnimation *before)
{
  int start = type->start + check->first_number, opening = start + type->start;
  AnimDiagnostic *problem;

  if (is_halved (check, animation, type, before))
    {
      ANIM_REPORT (
          NOTE, "start-doubled", START,
          _ ("After “%s” the game doubles Start, so this opens on frame %d, which looks intended"),
          before->record.name, opening);
      return;
    }

  if (type->start % 2 == 0)
    problem =
        ANIM_REPORT (WARNING, "start-doubled", START,
                     _ ("After “%s” the game doubles Start, so this opens on frame %d, not %d"),
                     before->record.name, opening, start);
  else
    problem =
        ANIM_REPORT (WARNING, "start-doubled", START,
                     _ ("After “%s” the game doubles Start, so this opens on frame %d. Frame %d "
                        "is an odd one, and can’t be reached: halving Start gives %d"),
                     before->record.name, opening, start, start - 1);
  anim_diagnostic_offer_fix (problem, _ ("Halve Start"), halve_start, NULL);
}

/* The key to blame for a frame past the last, and a value for it that stops in time. */
static const AnimField *
find_overshoot (const AnimWestwoodType *type, int frames, int *value)
{
  *value = frames;
  if (type->projectile)
    {
      --*value;
      return ANIM_ANIMATION_FIELD (ANIM_HIGH);
    }
  if (type->start >= frames)
    {
      *value = 0;
      return ANIM_ANIMATION_FIELD (START);
    }
  if (type->loop_count > 1 && type->loop_start >= frames && !type->reverse && !type->pingpong)
    {
      *value = type->start;
      return ANIM_ANIMATION_FIELD (LOOP_START);
    }
  if (type->reverse)
    {
      *value -= type->start + (type->tiberian_sun || type->loop_count > 1);
      return ANIM_ANIMATION_FIELD (LOOP_END);
    }
  if (type->loop_count > 1 && type->loop_end + type->pingpong > frames)
    {
      *value -= type->pingpong;
      return ANIM_ANIMATION_FIELD (LOOP_END);
    }
  *value -= type->start + type->pingpong;
  return ANIM_ANIMATION_FIELD (END);
}

static void
report_overshoot (AnimCheck *check, const AnimWestwoodType *type, int frames, int highest)
{
  int value, base = check->first_number;
  const AnimField *field = find_overshoot (type, frames, &value);
  AnimDiagnostic *problem;

  if (field == ANIM_ANIMATION_FIELD (END) && !anim_record_is_set (check->record, field) &&
      type->start > 0)
    problem = ANIM_REPORT (WARNING, "frame-outside-image", START,
                           _ ("Without End it plays as many frames as the image has, so from Start "
                              "it runs past the last one, %d, and draws nothing up to %d"),
                           frames - 1 + base, highest + base);
  else
    problem =
        anim_check_report (check, ANIM_SEVERITY_WARNING, "frame-outside-image", field,
                           _ ("It reaches frame %d, but the image’s last is %d, so nothing is "
                              "drawn there"),
                           highest + base, frames - 1 + base);

  /* Where the art is, past the image, only its author knows. */
  if (field != ANIM_ANIMATION_FIELD (START))
    anim_diagnostic_offer_value (problem, field, &value);
}

static void
set_shadow (AnimDraft *draft, AnimId id, const char *argument)
{
  anim_record_set_field (anim_draft_edit (draft, id), ANIM_ANIMATION_FIELD (SHADOW), NULL, "true",
                         NULL);
}

/* Plain Tiberian Sun has no Shadow, so there the animation must stop short of them. */
static void
report_shadows (AnimCheck *check, const AnimWestwoodType *type, int half)
{
  int value;
  const AnimField *field = find_overshoot (type, half, &value);

  if (anim_westwood_has_shadow_key (anim_snapshot_get_settings (check->snapshot)))
    anim_diagnostic_offer_fix (
        ANIM_REPORT (WARNING, "shadows-as-art", SHADOW,
                     _ ("The image’s frames from %d on are shadows, and without Shadow=yes they "
                        "play as art"),
                     half + check->first_number),
        _ ("Set Shadow=yes"), set_shadow, NULL);
  else
    anim_diagnostic_offer_value (
        anim_check_report (check, ANIM_SEVERITY_WARNING, "shadows-as-art", field,
                           _ ("The image’s frames from %d on are shadows, and they play as art"),
                           half + check->first_number),
        field, &value);
}

static gboolean
plays_shadows (const AnimSprite *sprite, const AnimWestwoodType *type, int half, Reach reach)
{
  return sprite != NULL && sprite->source != NULL && !type->shadow && !type->projectile &&
         reach.highest >= half && anim_art_ends_in_shadows (sprite->source);
}

static void
check_reach (AnimCheck *check,
             const AnimAnimation *animation,
             const AnimWestwoodType *type,
             Reach reach)
{
  int frames = anim_westwood_count_frames (animation, check->snapshot);

  if (reach.runs_off && type->pingpong)
    anim_diagnostic_offer_value (
        ANIM_REPORT (WARNING, "pingpong-runs-off", PINGPONG,
                     _ ("PingPong misses its turning point on the way down, so it runs off below "
                        "frame 0 and never comes back")),
        ANIM_ANIMATION_FIELD (PINGPONG), NULL);
  else if (reach.lowest < 0)
    ANIM_REPORT (WARNING, "frame-outside-image", START,
                 _ ("It reaches frame %d, before the image’s first, so nothing is drawn there"),
                 reach.lowest + check->first_number);
  else if (frames > 0 && reach.highest >= frames)
    report_overshoot (check, type, frames, reach.highest);
  else if (plays_shadows (anim_animation_get_sprite (animation, check->snapshot), type, frames / 2,
                          reach))
    report_shadows (check, type, frames / 2);
}

static void
check_handover (AnimCheck *check, const AnimAnimation *animation, const AnimAnimation *next)
{
  AnimWestwoodType type = anim_westwood_resolve (next, check->snapshot);

  if (find_reach (&type, ANIM_ENTRANCE_NEXT_BACKWARD).runs_off)
    anim_diagnostic_offer_value (
        ANIM_REPORT (
            WARNING, "reverse-runs-off", NEXT,
            _ ("Reverse hands its direction on, so “%s” runs off below frame 0 and never ends"),
            next->record.name),
        ANIM_ANIMATION_FIELD (NEXT), NULL);
}

/* From an id to the first animation that has it for its Next. */
static gpointer
index_previous (const AnimSnapshot *snapshot)
{
  GHashTable *index = g_hash_table_new (NULL, NULL);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (!g_hash_table_contains (index, GUINT_TO_POINTER (animation->next.id)))
      g_hash_table_insert (index, GUINT_TO_POINTER (animation->next.id), (gpointer) animation);
  return index;
}

void
anim_westwood_check_frames (AnimCheck *check,
                            const AnimAnimation *animation,
                            const AnimWestwoodType *type)
{
  GHashTable *previous = anim_snapshot_get_cached (
      check->snapshot, ANIM_CACHE_RULES, index_previous, (GDestroyNotify) g_hash_table_unref);
  const AnimAnimation *before =
      g_hash_table_lookup (previous, GUINT_TO_POINTER (animation->record.id));
  const AnimAnimation *next =
      anim_snapshot_get (check->snapshot, &anim_animation_kind, animation->next.id);
  Reach created = find_reach (type, ANIM_ENTRANCE_CREATED);

  if (before != NULL && type->start > 0 && type->start <= ANIM_MAX_FRAMES)
    check_doubling (check, animation, type, before);
  check_reach (check, animation, type, created);
  if (next != NULL && type->reverse && created.exit == ANIM_ENTRANCE_NEXT_BACKWARD)
    check_handover (check, animation, next);
}

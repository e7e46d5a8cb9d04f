#include "document/anim-animation-check.h"
#include "document/westwood/anim-infantry.h"

#include <glib/gi18n.h>

#define FASTEST_RATE 900

static void
check_rate (AnimCheck *check, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  int rate = animation->westwood.rate;

  /* Mods write Rate=0 on purpose, for a building's part that the game turns or fills itself. */
  if (type->delay > 0 || type->projectile ||
      (rate == 0 && animation->westwood.role == ANIM_ROLE_BUILDING))
    return;

  if (rate != 0 && anim_westwood_rate_to_delay (rate) == 0)
    anim_diagnostic_offer_value (
        ANIM_REPORT (WARNING, "rate-frozen", RATE,
                     _ ("Rate=%d freezes it on its first frame: Rate must be from 1 to 900"), rate),
        ANIM_ANIMATION_FIELD (RATE), &(int){ FASTEST_RATE });
  else if (rate == 0)
    ANIM_REPORT (NOTE, "rate-frozen", RATE, _ ("Rate=0 freezes it on its first frame"));
  else
    ANIM_REPORT (WARNING, "rate-frozen", RANDOM_RATE,
                 _ ("RandomRate can freeze it: both rates must be from 1 to 900"));
}

static void
check_loop_count (AnimCheck *check, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  int count = animation->loop_count, passes = MAX (type->loop_count, 1);
  AnimDiagnostic *problem;

  if (type->projectile || (count >= -1 && count <= ANIM_WESTWOOD_ENDLESS))
    return;

  if (type->loop_count == ANIM_WESTWOOD_ENDLESS)
    problem =
        ANIM_REPORT (NOTE, "loop-count-wraps", LOOP_COUNT,
                     _ ("The game keeps one byte of LoopCount, so %d loops without end"), count);
  else
    problem = ANIM_REPORT (
        WARNING, "loop-count-wraps", LOOP_COUNT,
        ngettext ("The game keeps one byte of LoopCount, so %d plays %d time; -1 is endless",
                  "The game keeps one byte of LoopCount, so %d plays %d times; -1 is endless",
                  passes),
        count, passes);
  anim_diagnostic_offer_value (problem, ANIM_ANIMATION_FIELD (LOOP_COUNT), &(int){ -1 });
}

static void
check_loop (AnimCheck *check, const AnimWestwoodType *type)
{
  if (type->loop_count > 1 && !type->reverse && !type->pingpong && type->loop_end > 0 &&
      type->loop_start > type->loop_end)
    ANIM_REPORT (NOTE, "loop-start-past-loop-end", LOOP_START,
                 _ ("LoopStart is past LoopEnd, so each later pass shows only frame %d"),
                 type->loop_start + check->first_number);
}

static void
check_next (AnimCheck *check, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  const char *next = animation->next.name;
  AnimEntrance exit;
  g_autofree AnimSchedule *schedule = anim_westwood_compile (type, ANIM_ENTRANCE_CREATED, 1, &exit);
  AnimDiagnostic *problem;

  if (animation->next.id == 0)
    problem = ANIM_REPORT (WARNING, "next-missing", NEXT,
                           _ ("There is no section called “%s”, so nothing follows"), next);
  else if (type->delay == 0)
    problem = ANIM_REPORT (WARNING, "next-unreachable", NEXT,
                           _ ("“%s” never follows, since this animation is frozen"), next);
  else if (schedule->cycle < 0 && schedule->end < ANIM_FOREVER)
    return;
  else if (type->pingpong)
    problem = ANIM_REPORT (WARNING, "next-unreachable", NEXT,
                           _ ("“%s” never follows, since PingPong never ends"), next);
  else
    problem = ANIM_REPORT (WARNING, "next-unreachable", NEXT,
                           _ ("“%s” never follows, since this animation loops without end"), next);
  anim_diagnostic_offer_value (problem, ANIM_ANIMATION_FIELD (NEXT), NULL);
}

static void
check_shadow (AnimCheck *check, const AnimAnimation *animation, const AnimWestwoodType *type)
{
  gboolean has_end = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (END));
  gboolean has_loop_end = anim_record_is_set (&animation->record, ANIM_ANIMATION_FIELD (LOOP_END));
  int frames = anim_westwood_count_frames (animation, check->snapshot);
  gint64 stop = (gint64) type->start + type->end;
  AnimDiagnostic *problem;

  /* A mod that starts part way and has no End stops only because it is cut short. */
  if (!type->shadow || type->tiberian_sun || type->reverse || type->pingpong || type->delay == 0 ||
      !has_loop_end || type->loop_count == ANIM_WESTWOOD_ENDLESS ||
      (!has_end && (type->start != 0 || type->loop_count < 2)))
    return;

  stop = MIN (stop, frames > 0 ? frames / 2 : G_MAXINT);
  if (stop <= type->loop_end)
    return;

  problem =
      ANIM_REPORT (WARNING, "shadow-cuts-outro", LOOP_END,
                   _ ("With Shadow=yes, LoopEnd ends the last pass too, so nothing from frame "
                      "%d on plays"),
                   type->loop_end + check->first_number);
  if (type->loop_count < 2)
    anim_diagnostic_offer_value (problem, ANIM_ANIMATION_FIELD (LOOP_END), &(int){ (int) stop });
}

/* Whether a game folder is named, and the search for art has no doubt about it. */
static gboolean
has_game_art (const AnimSettings *settings)
{
  for (guint i = 0; settings->art_notes != NULL && i < settings->art_notes->len; i++)
    if (((AnimDiagnostic *) settings->art_notes->pdata[i])->field ==
        ANIM_SETTINGS_FIELD (GAME_FOLDER))
      return FALSE;
  return settings->game_folder != NULL;
}

static void
check_image (AnimCheck *check, const AnimAnimation *animation)
{
  const AnimSprite *sprite = anim_animation_get_sprite (animation, check->snapshot);
  gboolean looked_everywhere = has_game_art (anim_snapshot_get_settings (check->snapshot));
  const char *image = anim_westwood_get_image (animation);
  AnimDiagnostic *crash = NULL;

  if (sprite != NULL && sprite->read_error != NULL)
    ANIM_REPORT (WARNING, "image-damaged", IMAGE, "%s", sprite->read_error->message);
  if (sprite != NULL)
    return;

  if (animation->sprite.name != NULL)
    ANIM_REPORT (ERROR, "sprite-unknown", SPRITE, _ ("There is no sprite called “%s”"),
                 animation->sprite.name);
  else if (animation->end == -1 && looked_everywhere)
    crash =
        ANIM_REPORT (ERROR, "crash-end-without-image", END,
                     _ ("The image “%s” is missing, and with End=-1 that crashes the game"), image);
  else if (animation->end == -1)
    crash = ANIM_REPORT (WARNING, "crash-end-without-image", END,
                         _ ("End=-1 crashes the game unless its own archives have the image “%s”"),
                         image);
  else if (looked_everywhere && !anim_westwood_is_projectile (animation))
    ANIM_REPORT (NOTE, "image-missing", IMAGE,
                 _ ("Neither the mod nor the game folder has the image “%s”"), image);

  if (crash != NULL)
    anim_diagnostic_offer_value (crash, ANIM_ANIMATION_FIELD (END), NULL);
}

static void
check_drawing (AnimCheck *check, const AnimWestwoodKeys *keys)
{
  if (keys->trailer.name != NULL && keys->trailer_separation == 0)
    anim_diagnostic_offer_value (
        ANIM_REPORT (ERROR, "crash-trailer", TRAILER_ANIM,
                     _ ("TrailerAnim without TrailerSeperation, so spelled, crashes the game")),
        ANIM_ANIMATION_FIELD (TRAILER_SEPARATION), &(int){ 1 });

  if (keys->translucency % 25 != 0 || keys->translucency < 0 || keys->translucency > 75)
    anim_diagnostic_offer_value (
        ANIM_REPORT (WARNING, "translucency-ignored", TRANSLUCENCY,
                     _ ("Translucency works only at 25, 50 or 75, so %d is drawn solid"),
                     keys->translucency),
        ANIM_ANIMATION_FIELD (TRANSLUCENCY),
        &(int){ (CLAMP (keys->translucency, 25, 75) + 12) / 25 * 25 });
}

/* Next has more to be said of it. */
static void
check_references (AnimCheck *check)
{
  for (const AnimField *field = ANIM_ANIMATION_FIELD (IMAGE);
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    {
      const AnimReference *reference = anim_record_slot (check->record, field);

      if (field->type == &anim_reference_type && reference->name != NULL && reference->id == 0)
        anim_diagnostic_offer_value (
            anim_check_report (check, ANIM_SEVERITY_WARNING, "mention-missing", field,
                               _ ("Its %s names [%s], and there is no such section"), field->key,
                               reference->name),
            field, NULL);
    }
}

/* An action of a unit and a section have few keys in common. An INI can't mix them at all. */
static void
check_role_keys (AnimCheck *check, const AnimAnimation *animation)
{
  for (const AnimField *field = anim_animation_fields;
       field < anim_animation_fields + ANIM_ANIMATION_N_FIELDS; field++)
    if (anim_record_is_set (check->record, field) &&
        anim_animation_field_is_in (field, anim_westwood_rules.fields) &&
        (anim_is_infantry (animation) ? !anim_infantry_reads_field (field)
                                      : anim_animation_field_is_in (field, ANIM_INFANTRY_FIELDS)))
      anim_diagnostic_offer_value (
          anim_check_report (check, ANIM_SEVERITY_WARNING, "key-not-in-rules", field,
                             _ ("%s is not a key of an animation with this Role"), field->key),
          field, NULL);
}

void
anim_westwood_check (AnimCheck *check, const AnimAnimation *animation)
{
  AnimWestwoodType type = anim_westwood_resolve (animation, check->snapshot);

  check_role_keys (check, animation);
  check_references (check);
  if (anim_is_infantry (animation))
    anim_infantry_check (check, animation);
  if (animation->westwood.role == ANIM_ROLE_OTHER || anim_is_infantry (animation))
    return;

  check_image (check, animation);
  check_rate (check, animation, &type);
  check_loop_count (check, animation, &type);
  check_loop (check, &type);
  anim_westwood_check_frames (check, animation, &type);
  check_shadow (check, animation, &type);
  check_drawing (check, &animation->westwood);
  if (animation->next.name != NULL)
    check_next (check, animation, &type);
}

/* Listing a picture's cels by watching its player, where calls or attachments change what shows. */

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "document/anim-settings.h"
#include "document/control/anim-calls.h"
#include "formats/export/anim-picture.h"

/* No picture can show something for less than this. */
#define PROBE_STEP (10 * ANIM_MILLISECOND)
#define MOST_SECONDS 1000

gboolean
anim_export_is_take (const AnimExport *export)
{
  const AnimTarget *target = export->target;

  return anim_format_uses (export->format, ANIM_TARGET_FIELD (INPUT)) &&
         (target->input != NULL || target->length.unit != ANIM_UNIT_DEFAULT);
}

void
anim_picture_dress (const AnimExport *export, AnimPlaythrough *playthrough, AnimBearing bearing)
{
  double x, y;

  for (guint i = 0; i < export->worn->len; i++)
    anim_playthrough_wear (playthrough, 0, export->worn->pdata[i]);
  if (bearing.known)
    {
      anim_bearing_to_vector (bearing, &x, &y);
      anim_playthrough_face (playthrough, 0, x, y);
    }
}

AnimPlaythrough *
anim_picture_take_play (const AnimExport *export, const AnimAnimation *first, GError **error)
{
  g_autoptr (AnimPlaythrough) playthrough = anim_playthrough_new (export->snapshot, first);
  const GArray *calls = export->target->input;

  anim_playthrough_set_seed (playthrough, 0,
                             (guint32) anim_snapshot_get_settings (export->source)->seed);
  anim_picture_dress (export, playthrough, export->target->facing);
  return calls == NULL || anim_calls_apply (calls, playthrough, error)
             ? g_steal_pointer (&playthrough)
             : NULL;
}

AnimTime
anim_picture_take_get_length (const AnimExport *export, const AnimPlaythrough *playthrough)
{
  const GArray *calls = export->target->input;
  AnimTime last =
      calls != NULL && calls->len > 0 ? g_array_index (calls, AnimCall, calls->len - 1).time : 0;
  AnimTime end = anim_playthrough_find_turn_end (playthrough, last);

  return anim_duration_to_time (
      export->target->length, anim_snapshot_get_tick_rate (export->snapshot),
      anim_time_add (end < ANIM_FOREVER ? MAX (end, last) : last, ANIM_SECOND));
}

static gboolean
shows_the_same (const AnimPlayer *one, const AnimPlayer *other)
{
  AnimPart a[ANIM_MAX_PARTS], b[ANIM_MAX_PARTS];
  int count = anim_player_parts (one, a);
  gboolean same = count == anim_player_parts (other, b) && one->turn.start == other->turn.start &&
                  one->cel == other->cel;

  for (int i = 0; same && i < count; i++)
    same = a[i].info->definition.owner == b[i].info->definition.owner && a[i].frame == b[i].frame &&
           a[i].swap == b[i].swap;
  return same;
}

/* The first time after @player's at which something else shows, or else @end. */
static AnimTime
find_change (const AnimPicture *picture,
             const AnimTimedCel *timed,
             const AnimPlayer *player,
             AnimTime end)
{
  AnimTime same = player->now, other = end;

  while (other - same > 1)
    {
      AnimTime time = same + MIN (PROBE_STEP, (other - same) / 2);
      AnimPlayer probe = anim_picture_seek (picture, timed, time);

      *(shows_the_same (player, &probe) ? &same : &other) = time;
    }
  return other;
}

gboolean
anim_picture_split (const AnimPicture *picture,
                    const AnimTimedCel *timed,
                    GArray *cels,
                    GError **error)
{
  AnimTime end = anim_time_add (timed->start, timed->duration);

  if (end > MOST_SECONDS * ANIM_SECOND)
    return anim_fail (
        error, ANIM_ERROR_LIMIT,
        _ ("“%s” is past the limit of %d seconds for a picture with calls or attachments"),
        picture->animation->record.name, MOST_SECONDS);

  for (AnimTime time = timed->start, next; time < end; time = next)
    {
      AnimPlayer player = anim_picture_seek (picture, timed, time);
      AnimTimedCel piece = *timed;

      if (cels->len >= ANIM_MAX_UNROLLED_CELS)
        return anim_picture_fail_at_limit (picture, error);

      next = find_change (picture, timed, &player, end);
      piece.compiled =
          timed->compiled != NULL ? timed->compiled : anim_compiled_of (&player.shown->definition);
      piece.start = time;
      piece.duration = next - time;
      g_array_append_val (cels, piece);
    }
  return TRUE;
}

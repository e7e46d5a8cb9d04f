#include "model/share/anim-sharing.h"

#include "formats/anim-digest.h"
#include "io/anim-disk.h"
#include "io/anim-writer.h"
#include "model/marks/anim-mark-editor.h"
#include "model/play/anim-play-mode.h"
#include "render/shot/anim-shot-company.h"

/* How much of the wait for a take's first key is shown. */
#define LEAD_IN (ANIM_SECOND / 2)

#define LONGEST_NAME 50
#define FOLDER_NAME_LENGTH 12

AnimShot *
anim_sharing_shoot (AnimSession *session, const AnimBackground *background, const AnimTheme *theme)
{
  AnimPlayback *playback = anim_session_get_playback (session);
  AnimMarkView marks = *anim_mark_editor_get_view (anim_session_get_mark_editor (session));

  marks.visible = anim_session_get_rules (session)->has_marks;
  return anim_shot_new (anim_playback_try (playback, (AnimBearing){ 0 }, 0, FALSE),
                        anim_playback_get_parameter (playback), background, &marks, theme);
}

/* A take begins by holding its idle and facing some way. ANIM_FOREVER if that is all. */
static AnimTime
find_first_key (const AnimTake *take)
{
  for (guint i = 0; i < take->presses->len; i++)
    {
      const AnimPress *press = &g_array_index (take->presses, AnimPress, i);

      if (press->time > 0 || (press->kind != ANIM_PRESS_FACE && press->animation != take->first))
        return press->time;
    }
  return ANIM_FOREVER;
}

/* Until a key is pressed, it is a picture of the idle like any other. */
static void
use_take (AnimShot *shot, const AnimTake *take, AnimTime length)
{
  const AnimSnapshot *snapshot = take->playthrough->snapshot;
  AnimTime first_key = find_first_key (take);

  anim_playthrough_free (shot->playthrough);
  shot->playthrough = anim_playthrough_new (
      snapshot, anim_snapshot_get (snapshot, &anim_animation_kind, take->first));
  shot->sweep = 0;
  if (first_key < ANIM_FOREVER)
    {
      anim_playthrough_log_calls_only (shot->playthrough);
      shot->start = MAX (first_key - LEAD_IN, 0);
      shot->end = MAX (length, first_key + LEAD_IN);
    }
  anim_playthrough_set_seed (shot->playthrough, 0, take->seed);
  anim_calls_apply (take->calls, shot->playthrough, NULL);
}

void
anim_sharing_add_take (AnimSession *session, AnimShot *shot)
{
  AnimPlayMode *mode = anim_session_get_play_mode (session);
  const AnimTake *take = anim_play_mode_get_take (mode);
  AnimOpponent opponent = anim_play_mode_get_opponent (mode);
  AnimTime time;

  if (take != NULL &&
      anim_playback_get_staged (anim_session_get_playback (session), &time) == take->playthrough)
    use_take (shot, take, anim_play_mode_get_length (mode));

  if (opponent.playthrough != NULL)
    {
      opponent.playthrough =
          anim_opponent_stand (opponent.playthrough->snapshot,
                               opponent.playthrough->first->animation, opponent.x, opponent.y);
      anim_shot_add_opponent (shot, opponent);
    }
}

char *
anim_sharing_name (const AnimShot *shot)
{
  const AnimCompiled *first = shot->playthrough->animations->pdata[0];
  const AnimRecord *record = &first->animation->record;
  char *name;

  /* A take is of a whole character. */
  if (shot->playthrough->calls_only && record->character != 0)
    record = anim_snapshot_get (shot->playthrough->snapshot, NULL, record->character);

  name = g_utf8_substring (record->name, 0, MIN (g_utf8_strlen (record->name, -1), LONGEST_NAME));
  return g_strdelimit (name, "/\\:*?\"<>|.", '-');
}

static void
remove_old_files (const char *folder)
{
  g_auto (GStrv) names = anim_disk_list (folder, G_FILE_TYPE_REGULAR, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      if (anim_disk_read_stamp (path).changed_ns / 1000 < g_get_real_time () - G_TIME_SPAN_DAY)
        anim_disk_remove (path, NULL);
    }

  /* This fails while it holds anything. */
  anim_disk_remove (folder, NULL);
}

/* A Flatpak's /tmp is its own, but its cache has the same path outside as inside. Each picture has
 * a folder to itself, since a chat may not have read the last one of that name yet. */
char *
anim_sharing_keep (const char *name, GBytes *bytes, GError **error)
{
  g_autofree char *root = g_build_filename (g_get_user_cache_dir (), "animeditor", "copied", NULL);
  g_auto (GStrv) folders = anim_disk_list (root, G_FILE_TYPE_DIRECTORY, NULL);
  g_autofree char *digest = anim_digest_format (bytes);
  g_autofree char *folder = g_strdup_printf ("%s/%.*s", root, FOLDER_NAME_LENGTH, digest);
  g_autofree char *path = g_build_filename (folder, name, NULL);

  for (char **other = folders; other != NULL && *other != NULL; other++)
    {
      g_autofree char *old = g_build_filename (root, *other, NULL);

      remove_old_files (old);
    }

  /* If there can be no folder, the write says why. */
  anim_disk_make_private_folder (folder);
  if (!anim_write_file (path, bytes, NULL, error))
    return NULL;

  anim_disk_touch (path);
  return g_steal_pointer (&path);
}

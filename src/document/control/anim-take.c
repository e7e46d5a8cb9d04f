#include "document/control/anim-take.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "document/anim-settings.h"

#define PAUSE_AT_END (ANIM_SECOND / 2)

/* Looking ahead gives up after so many turns. */
#define MOST_TURNS 64

static AnimPress *
get_press (const AnimTake *self, int index)
{
  return &g_array_index (self->presses, AnimPress, index);
}

static const AnimAnimation *
get_animation (const AnimTake *self, AnimId id)
{
  return anim_snapshot_get (self->playthrough->snapshot, &anim_animation_kind, id);
}

static AnimTime
get_call_time (const AnimTake *self)
{
  return self->calls->len > 0 ? g_array_index (self->calls, AnimCall, self->calls->len - 1).time
                              : 0;
}

static void
settle (AnimPress *press, AnimOutcome outcome, AnimTime time)
{
  press->outcome = outcome;
  press->settled = time;
}

/* A window for the owed hold empties the slot too. That is what happened if a player with nothing
 * waiting would have started the same. */
static void
foresee (AnimPress *press, AnimPlayer player)
{
  int wanted = player.turn.waiting;
  AnimTime end;

  settle (press, ANIM_OUTCOME_EXPIRED, player.turn.waits_until);
  for (int i = 0;
       i < MOST_TURNS && !player.finished && player.turn.waiting >= 0 &&
       (end = anim_player_find_turn_end (&player)) <= press->settled && end < ANIM_FOREVER;
       i++)
    {
      AnimPlayer without = player;

      without.turn.waiting = -1;
      anim_player_move_to (&without, end);
      anim_player_move_to (&player, end);
      if (player.turn.waiting < 0)
        settle (press,
                player.animation != wanted && player.animation == without.animation &&
                        player.turn.start == without.turn.start
                    ? ANIM_OUTCOME_DROPPED
                    : ANIM_OUTCOME_WAITED,
                end);
    }
}

/* Lists @call, which has just been made for the press @index, and sees what it did to requests. */
static void
note_call (AnimTake *self, AnimCall call, int index)
{
  AnimPlayer player = anim_playthrough_seek (self->playthrough, call.time, NAN);
  AnimPress *waiting = self->waiting >= 0 ? get_press (self, self->waiting) : NULL;

  anim_calls_add (self->calls, call);
  if (waiting == NULL || waiting->settled + (waiting->outcome == ANIM_OUTCOME_EXPIRED) <= call.time)
    self->waiting = -1;
  else if (call.kind == ANIM_CALL_REQUEST || player.turn.waiting < 0)
    {
      settle (waiting, call.kind == ANIM_CALL_RELEASE ? ANIM_OUTCOME_WAITED : ANIM_OUTCOME_DROPPED,
              call.time);
      self->waiting = -1;
    }

  if (call.kind == ANIM_CALL_REQUEST && player.turn.waiting < 0)
    settle (get_press (self, index), ANIM_OUTCOME_STARTED, call.time);
  else if (call.kind == ANIM_CALL_REQUEST)
    self->waiting = index;
  if (self->waiting >= 0)
    foresee (get_press (self, self->waiting), player);
}

/* Moves on to the held animation, or to one that never ends. Returns whether it came to that. */
static gboolean
come_to_rest (AnimPlayer *player)
{
  for (int i = 0; i < MOST_TURNS && !player->finished && player->animation != player->turn.held;
       i++)
    {
      if (player->turn.clip.duration >= ANIM_FOREVER)
        return TRUE;
      anim_player_move_to (player, anim_player_find_turn_end (player));
    }
  return FALSE;
}

static gboolean
has_started (const AnimPress *press)
{
  return press->outcome == ANIM_OUTCOME_STARTED || press->outcome == ANIM_OUTCOME_WAITED;
}

/* When letting go will release something, as things stand after the press @last. */
static AnimTime
find_release (const AnimTake *self, int last)
{
  const AnimPress *let_go = get_press (self, self->letting_go);
  int index = self->letting_go;
  AnimPlayer player;

  while (index >= 0 && (get_press (self, index)->kind != ANIM_PRESS_REQUEST ||
                        get_press (self, index)->animation != let_go->animation))
    index--;
  if (index < 0 || !has_started (get_press (self, index)))
    return ANIM_FOREVER;

  player = anim_playthrough_seek (
      self->playthrough, MAX (get_press (self, last)->time, get_press (self, index)->settled), NAN);
  if (!come_to_rest (&player))
    return ANIM_FOREVER;
  while (++index <= last)
    if (has_started (get_press (self, index)) && get_press (self, index)->settled <= player.now)
      return ANIM_FOREVER;
  return player.now;
}

static void
release_by (AnimTake *self, AnimTime time)
{
  if (self->letting_go < 0 || self->release_due > time)
    return;

  if (anim_playthrough_release (self->playthrough, self->release_due))
    {
      settle (get_press (self, self->letting_go), ANIM_OUTCOME_RELEASED, self->release_due);
      note_call (self, (AnimCall){ self->release_due, ANIM_CALL_RELEASE }, -1);
    }
  self->letting_go = -1;
}

static void
expect_release (AnimTake *self, int last)
{
  self->release_due = self->letting_go >= 0 ? find_release (self, last) : ANIM_FOREVER;
  if (self->release_due >= ANIM_FOREVER)
    self->letting_go = -1;
}

static void
apply (AnimTake *self, int index)
{
  AnimPress *press = get_press (self, index);
  const AnimAnimation *animation = get_animation (self, press->animation);
  int earlier;

  release_by (self, press->time);
  settle (press, ANIM_OUTCOME_NONE, press->time);
  earlier = self->letting_go;
  if (press->kind == ANIM_PRESS_FACE)
    {
      anim_playthrough_face (self->playthrough, press->time, press->x, press->y);
      note_call (self, (AnimCall){ press->time, ANIM_CALL_FACE, { 0 }, { press->x, press->y } },
                 index);
    }
  else if (press->kind == ANIM_PRESS_LET_GO)
    {
      self->letting_go = index;
      if (find_release (self, index) >= ANIM_FOREVER)
        self->letting_go = earlier;
    }
  else if (animation != NULL)
    {
      gboolean holds = press->kind == ANIM_PRESS_HOLD;

      (holds ? anim_playthrough_hold : anim_playthrough_request) (self->playthrough, press->time,
                                                                  animation);
      note_call (self,
                 (AnimCall){ press->time,
                             holds ? ANIM_CALL_HOLD : ANIM_CALL_REQUEST,
                             { 0, animation->record.name } },
                 index);
    }
  expect_release (self, index);
}

static void
finish (AnimTake *self)
{
  AnimTime time;
  AnimPlayer player;

  release_by (self, ANIM_FOREVER);
  time = MAX (get_call_time (self), anim_take_get_last_time (self));
  if (self->waiting >= 0 && has_started (get_press (self, self->waiting)))
    time = MAX (time, get_press (self, self->waiting)->settled);
  player = anim_playthrough_seek (self->playthrough, time, NAN);
  come_to_rest (&player);
  self->end = anim_time_add (player.now, PAUSE_AT_END);
}

static void
play (AnimTake *self, const AnimSnapshot *snapshot)
{
  g_autoptr (AnimPlaythrough) before = self->playthrough;
  const AnimAnimation *first = anim_snapshot_get (snapshot, &anim_animation_kind, self->first);

  self->playthrough = anim_playthrough_new (snapshot, first);
  anim_playthrough_log_calls_only (self->playthrough);
  anim_playthrough_set_seed (self->playthrough, 0, self->seed);
  g_array_set_size (self->calls, 0);
  self->waiting = self->letting_go = -1;
  for (char **name = self->skins; *name != NULL; name++)
    {
      const AnimSkin *skin = anim_snapshot_find (snapshot, &anim_skin_kind, *name);

      if (skin != NULL && anim_skin_fits (skin, first, snapshot))
        {
          anim_playthrough_wear (self->playthrough, 0, skin);
          anim_calls_add (self->calls, (AnimCall){ 0, ANIM_CALL_WEAR, { 0, *name } });
        }
    }
  for (int i = 0; i < (int) self->presses->len; i++)
    apply (self, i);
  finish (self);
}

AnimTake *
anim_take_new (const AnimSnapshot *snapshot, AnimId first, guint32 seed, const char *const *skins)
{
  AnimTake *self = g_new (AnimTake, 1);

  *self = (AnimTake){ first, seed, g_strdupv ((GStrv) skins),
                      g_array_new (FALSE, FALSE, sizeof (AnimPress)), anim_calls_new () };
  play (self, snapshot);
  return self;
}

void
anim_take_free (AnimTake *self)
{
  anim_playthrough_free (self->playthrough);
  g_array_unref (self->calls);
  g_array_unref (self->presses);
  g_strfreev (self->skins);
  g_free (self);
}

/* Only a release can be later than the last press, and an earlier press may change it. */
void
anim_take_add (AnimTake *self, AnimPress press)
{
  g_array_append_val (self->presses, press);
  if (press.time < get_call_time (self))
    play (self, self->playthrough->snapshot);
  else
    {
      apply (self, (int) self->presses->len - 1);
      finish (self);
    }
}

void
anim_take_cut (AnimTake *self, AnimTime time)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  while (self->presses->len > 0 && anim_take_get_last_time (self) > time)
    g_array_set_size (self->presses, self->presses->len - 1);
  for (int i = (int) self->presses->len; i-- > 0;)
    {
      AnimPress press = *get_press (self, i);

      if ((press.kind == ANIM_PRESS_REQUEST || press.kind == ANIM_PRESS_LET_GO) &&
          g_hash_table_add (seen, GUINT_TO_POINTER (press.animation)) &&
          press.kind == ANIM_PRESS_REQUEST)
        g_array_append_vals (self->presses,
                             &(AnimPress){ time, ANIM_PRESS_LET_GO, press.animation }, 1);
    }
  play (self, self->playthrough->snapshot);
}

/* Across a reload, an animation gives way to its namesake. */
static AnimId
find_again (const AnimTake *self, const AnimSnapshot *snapshot, AnimId id)
{
  const AnimAnimation *before = get_animation (self, id);
  const AnimRecord *now;

  if (anim_snapshot_shares_ids (self->playthrough->snapshot, snapshot))
    return id;
  now = before ? anim_snapshot_find (snapshot, &anim_animation_kind, before->record.name) : NULL;
  return now != NULL ? now->id : 0;
}

gboolean
anim_take_replay (AnimTake *self, const AnimSnapshot *snapshot, const char *const *skins)
{
  AnimId first = find_again (self, snapshot, self->first);
  g_auto (GStrv) old_skins = NULL;

  if (anim_snapshot_get (snapshot, &anim_animation_kind, first) == NULL)
    return FALSE;

  for (int i = 0; i < (int) self->presses->len; i++)
    get_press (self, i)->animation = find_again (self, snapshot, get_press (self, i)->animation);
  self->first = first;
  old_skins = self->skins;
  self->skins = g_strdupv ((GStrv) skins);
  play (self, snapshot);
  return TRUE;
}

void
anim_take_set_idle (AnimTake *self, AnimId idle)
{
  for (int i = 0; i < (int) self->presses->len; i++)
    if (get_press (self, i)->kind == ANIM_PRESS_HOLD &&
        get_press (self, i)->animation == self->first)
      get_press (self, i)->animation = idle;
  self->first = idle;
  play (self, self->playthrough->snapshot);
}

AnimTime
anim_take_get_last_time (const AnimTake *self)
{
  return self->presses->len > 0 ? get_press (self, (int) self->presses->len - 1)->time : 0;
}

char *
anim_take_describe (const AnimTake *self, const AnimPress *press)
{
  const AnimSnapshot *snapshot = self->playthrough->snapshot;
  double ticks =
      anim_rate_count (anim_snapshot_get_tick_rate (snapshot), press->settled - press->time);
  const char *name;

  if (press->outcome == ANIM_OUTCOME_NONE)
    return NULL;

  name = anim_record_get_short_name (&get_animation (self, press->animation)->record, snapshot);
  switch (press->outcome)
    {
    case ANIM_OUTCOME_WAITED:
      /* Translators: these say what came of a key. The name is an animation's, and t is ticks. */
      return g_strdup_printf (_ ("%s waited %.0ft"), name, ceil (ticks - 1e-3));
    case ANIM_OUTCOME_EXPIRED:
      return g_strdup_printf (_ ("%s expired"), name);
    case ANIM_OUTCOME_DROPPED:
      return g_strdup_printf (_ ("%s dropped"), name);
    case ANIM_OUTCOME_RELEASED:
      return g_strdup_printf (_ ("%s released"), name);
    case ANIM_OUTCOME_NONE:
    case ANIM_OUTCOME_STARTED:
    default:
      return g_strdup (name);
    }
}

static void
append_word (GString *command, const char *word)
{
  g_autofree char *quoted = g_shell_quote (word);
  gboolean plain = *word != '\0';

  for (const char *c = word; *c != '\0'; c++)
    plain = plain && (g_ascii_isalnum (*c) || strchr ("-_./:=,", *c) != NULL);
  g_string_append_printf (command, " %s", plain ? word : quoted);
}

/* A row of the trace is a cel, or the part of one that is left after a turn. */
static int
count_rows (const AnimTake *self, AnimTime length)
{
  int count = 0;

  for (AnimTime time = 0; time < length && count < G_MAXINT / 2; count++)
    {
      AnimSample sample = anim_playthrough_find_cel (self->playthrough, time, NAN);

      time = MAX (anim_time_add (sample.start, sample.duration), time + 1);
    }
  for (guint i = 0; i < self->calls->len; i++)
    count += g_array_index (self->calls, AnimCall, i).kind == ANIM_CALL_FACE;
  return count;
}

char *
anim_take_format_command (const AnimTake *self, const char *path, AnimTime length)
{
  GString *command = g_string_new (NULL);
  const char *first = get_animation (self, self->first)->record.name;

  g_string_printf (command, "animeditor-cli trace --limit %d --seed %u", count_rows (self, length),
                   self->seed);
  for (guint i = 0; i < self->calls->len; i++)
    {
      g_autofree char *call = anim_call_format (&g_array_index (self->calls, AnimCall, i));

      append_word (g_string_append (command, " --input"), call);
    }
  if (*first == '-')
    append_word (command, "--");
  append_word (command, path);
  append_word (command, first);
  return g_string_free (command, FALSE);
}

#include "document/compile/anim-playthrough.h"

#include <math.h>

#include "document/compile/anim-compiled-links.h"

/* A cel is cut at each multiple of this many ticks, which bounds the walk to find its ends. */
#define LONGEST_WALK 65536

static void
add_facings (AnimPlaythrough *self, const AnimCompiled *own, AnimInfo *info)
{
  g_autoptr (GArray) views = anim_animation_list_views (own->animation, self->snapshot);
  AnimInfo *facings = g_new (AnimInfo, views->len - 1);

  for (guint i = 1; i < views->len; i++)
    {
      AnimCompiled *compiled = anim_compile_view (
          self->snapshot, own->animation, &g_array_index (views, AnimView, i), own->entrance);

      g_ptr_array_add (self->facings, compiled);
      facings[i - 1] = compiled->info;
    }
  g_ptr_array_add (self->tables, facings);
  info->facings = facings;
  info->n_facings = (int) views->len - 1;
}

typedef struct
{
  AnimPlaythrough *self;
  AnimEntrance entrance;
} Numbering;

/* The number of the animation @id, which is compiled and listed if it is new. */
static int
find_number (AnimId id, gpointer data)
{
  const Numbering *numbering = data;
  AnimPlaythrough *self = numbering->self;
  const AnimAnimation *animation = anim_snapshot_get (self->snapshot, &anim_animation_kind, id);
  AnimCompiled *compiled = anim_compile_view (self->snapshot, animation, NULL, numbering->entrance);

  if (g_hash_table_contains (self->numbers, compiled))
    anim_compiled_unref (compiled);
  else
    {
      g_ptr_array_add (self->animations, compiled);
      g_hash_table_insert (self->numbers, compiled, GUINT_TO_POINTER (self->animations->len));
    }
  return GPOINTER_TO_INT (g_hash_table_lookup (self->numbers, compiled)) - 1;
}

/* The same, but -1 unless the first animation attaches it. */
static int
find_attached_number (AnimId id, gpointer data)
{
  const AnimCompiled *first = ((const Numbering *) data)->self->animations->pdata[0];

  for (int i = 0; i < first->info.n_attachments; i++)
    if ((AnimId) first->info.attachments[i].animation == id)
      return find_number (id, data);
  return -1;
}

/* Lists all that the animations without an info can lead to, and gives each of them one. Logged
 * players point into the earlier list, so that is kept. @number is for the links of the first
 * animation. */
static void
add_infos (AnimPlaythrough *self, AnimNumberFunc number)
{
  GArray *infos;

  if (self->data.n_animations == (int) self->animations->len)
    return;

  infos = g_array_new (FALSE, FALSE, sizeof (AnimInfo));
  g_array_append_vals (infos, self->data.animations, self->data.n_animations);
  while (infos->len < self->animations->len)
    {
      const AnimCompiled *compiled = self->animations->pdata[infos->len];
      AnimInfo info =
          anim_compiled_number_links (compiled, infos->len == 0 ? number : find_number,
                                      &(Numbering){ self, compiled->exit }, self->tables);

      add_facings (self, compiled, &info);
      g_array_append_val (infos, info);
    }
  self->data.n_animations = (int) infos->len;
  self->data.animations = (AnimInfo *) g_array_free (infos, FALSE);
  g_ptr_array_add (self->tables, (gpointer) self->data.animations);
}

/* The last copy in the log that is no later than @time, or else the first. */
static AnimPlayer *
find_copy (const AnimPlaythrough *self, AnimTime time)
{
  AnimPlayer *copy = (AnimPlayer *) self->log->data;

  for (guint count = self->log->len; count > 1; count -= count / 2)
    if (copy[count / 2].now <= time)
      copy += count / 2;
  return copy;
}

/* A turn that a call has changed is unlike the later ones of its animation. */
static gboolean
is_untouched (const AnimPlayer *player)
{
  return player->now == player->turn.start && !player->turn.released;
}

/* Lets @player play on in the place of all that came after it, and logs each turn until it stops,
 * stays, or comes to an animation again in the same state. */
static void
log_turns (AnimPlaythrough *self, AnimPlayer player)
{
  g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  while (self->log->len > 0 &&
         g_array_index (self->log, AnimPlayer, self->log->len - 1).now >= player.now)
    g_array_set_size (self->log, self->log->len - 1);

  self->end = self->cycle_start = self->cycle_end = ANIM_FOREVER;
  if (self->calls_only)
    {
      g_array_append_val (self->log, player);
      return;
    }

  do
    {
      char *state = g_strdup_printf ("%d %d %d %d %s", player.turn.animation, player.turn.picks,
                                     player.turn.waiting, player.turn.owed,
                                     player.facing.name ? player.facing.name : "");
      guint seen = GPOINTER_TO_UINT (g_hash_table_lookup (starts, state));

      g_hash_table_insert (starts, state,
                           GUINT_TO_POINTER (is_untouched (&player) ? self->log->len + 1 : 0));

      /* The rounds that pass while a request waits in vain are left for a seek to work out. */
      if (seen > 0 && player.turn.waiting >= 0)
        anim_player_move_to (&player, player.turn.waits_until);
      else if (seen > 0)
        {
          self->cycle_start = g_array_index (self->log, AnimPlayer, seen - 1).now;
          self->cycle_end = self->end;
          self->end = ANIM_FOREVER;
          break;
        }

      g_array_append_val (self->log, player);
      self->end = anim_player_find_turn_end (&player);
      anim_player_move_to (&player, self->end);
    }
  while (self->end < ANIM_FOREVER && !player.finished);

  player = *find_copy (self, 0);
  if (player.animation == player.first)
    self->first = anim_compiled_of (&player.shown->definition);
}

static void
stand_alone (AnimInfo *info)
{
  info->next = -1;
  info->n_choices = info->n_cancels = 0;
}

static AnimPlaythrough *
begin (const AnimSnapshot *snapshot,
       const AnimAnimation *first,
       AnimEntrance entrance,
       gboolean with_next)
{
  AnimPlaythrough *self = g_new0 (AnimPlaythrough, 1);
  AnimRate rate = anim_snapshot_get_tick_rate (snapshot);
  AnimPlayer player;

  self->snapshot = anim_snapshot_ref (snapshot);
  self->animations = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_compiled_unref);
  self->facings = g_ptr_array_new_with_free_func ((GDestroyNotify) anim_compiled_unref);
  self->skins = g_array_new (FALSE, FALSE, sizeof (AnimSkinInfo));
  self->tables = g_ptr_array_new_with_free_func (g_free);
  self->data = (AnimData){ rate.numerator, rate.denominator };
  self->log = g_array_new (FALSE, FALSE, sizeof (AnimPlayer));
  self->numbers = g_hash_table_new (NULL, NULL);
  find_number (first->record.id, &(Numbering){ self, entrance });
  add_infos (self, with_next ? find_number : find_attached_number);
  if (!with_next)
    stand_alone ((AnimInfo *) self->data.animations);

  anim_player_init (&player, &self->data, 0);
  log_turns (self, player);
  return self;
}

AnimPlaythrough *
anim_playthrough_new (const AnimSnapshot *snapshot, const AnimAnimation *first)
{
  return begin (snapshot, first, ANIM_ENTRANCE_CREATED, TRUE);
}

AnimPlaythrough *
anim_playthrough_new_entered (const AnimSnapshot *snapshot,
                              const AnimAnimation *first,
                              AnimEntrance entrance)
{
  return begin (snapshot, first, entrance, TRUE);
}

AnimPlaythrough *
anim_playthrough_new_single (const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  return begin (snapshot, animation, ANIM_ENTRANCE_CREATED, FALSE);
}

void
anim_playthrough_free (AnimPlaythrough *self)
{
  g_array_unref (self->log);
  g_ptr_array_unref (self->tables);
  g_array_unref (self->skins);
  g_hash_table_unref (self->numbers);
  g_ptr_array_unref (self->facings);
  g_ptr_array_unref (self->animations);
  anim_snapshot_unref (self->snapshot);
  g_free (self);
}

void
anim_playthrough_log_calls_only (AnimPlaythrough *self)
{
  self->calls_only = TRUE;
}

AnimPlayer
anim_playthrough_seek (const AnimPlaythrough *self, AnimTime time, double parameter)
{
  AnimTime late = MIN (time, ANIM_FOREVER - 1), skipped = 0;
  AnimPlayer player;

  /* Every round of a cycle is like the logged one, so a long cycle need not be walked. */
  if (late >= self->cycle_end)
    skipped = late - self->cycle_start -
              (late - self->cycle_start) % (self->cycle_end - self->cycle_start);

  player = *find_copy (self, late - skipped);
  player.turn.start += skipped;
  player.turn.checked += skipped;
  player.parameter = isnan (parameter) ? player.parameter : parameter;
  anim_player_move_to (&player, time);
  return player;
}

const AnimClip *
anim_playthrough_get_clip (const AnimPlaythrough *self)
{
  return &find_copy (self, 0)->turn.clip;
}

static gboolean
is_same_turn (const AnimTurn *a, const AnimTurn *b)
{
  return a->start == b->start && a->animation == b->animation;
}

AnimTime
anim_playthrough_find_turn_end (const AnimPlaythrough *self, AnimTime time)
{
  const AnimPlayer *stop = &g_array_index (self->log, AnimPlayer, self->log->len);
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);
  AnimTime end = anim_player_find_turn_end (&player);

  for (const AnimPlayer *copy = find_copy (self, time) + 1; copy < stop && copy->now < end; copy++)
    end = is_same_turn (&copy->turn, &player.turn) ? anim_player_find_turn_end (copy) : copy->now;
  return end;
}

/* Logs @player, on which a call has been made since it was @before. A release changes nothing
 * before it, so the whole turn is given the length that it comes to have, for the timeline. */
static void
log_call (AnimPlaythrough *self, const AnimPlayer *before, AnimPlayer player)
{
  const AnimTurn *turn = &player.origin;

  if (turn->released && !before->turn.released && is_same_turn (turn, &before->turn))
    {
      AnimPlayer first = anim_playthrough_seek (self, turn->start, NAN);

      if (find_copy (self, turn->start)->now < turn->start)
        g_array_insert_val (
            self->log, find_copy (self, turn->start) + 1 - (AnimPlayer *) self->log->data, first);
      for (AnimPlayer *copy = find_copy (self, turn->start); copy <= find_copy (self, player.now);
           copy++)
        copy->turn.clip = turn->clip;
    }
  log_turns (self, player);
}

gboolean
anim_playthrough_release (AnimPlaythrough *self, AnimTime time)
{
  AnimPlayer before = anim_playthrough_seek (self, time, NAN), player = before;

  anim_player_release (&player);
  if (player.origin.released == before.turn.released)
    return FALSE;

  log_call (self, &before, player);
  return TRUE;
}

static int
add_animation (AnimPlaythrough *self, const AnimAnimation *animation)
{
  int number = find_number (animation->record.id, &(Numbering){ self, ANIM_ENTRANCE_CREATED });

  add_infos (self, find_number);
  return number;
}

void
anim_playthrough_play (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  player.first = add_animation (self, animation);
  anim_player_restart (&player, player.first);
  log_turns (self, player);
}

void
anim_playthrough_hold (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation)
{
  AnimPlayer before = anim_playthrough_seek (self, time, NAN), player = before;

  anim_player_hold (&player, add_animation (self, animation));
  if (player.turn.held != before.turn.held)
    log_call (self, &before, player);
}

void
anim_playthrough_request (AnimPlaythrough *self, AnimTime time, const AnimAnimation *animation)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  anim_player_request (&player, add_animation (self, animation));
  log_turns (self, player);
}

void
anim_playthrough_set_parameter (AnimPlaythrough *self, AnimTime time, double parameter)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  anim_player_set_parameter (&player, parameter);
  log_turns (self, player);
}

void
anim_playthrough_set_seed (AnimPlaythrough *self, AnimTime time, guint32 seed)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  player.seed = seed;
  log_turns (self, player);
}

void
anim_playthrough_face (AnimPlaythrough *self, AnimTime time, double x, double y)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  anim_player_face (&player, x, y);
  log_turns (self, player);
}

/* The number of @skin in the data, to which it is added if need be. */
static int
find_skin (AnimPlaythrough *self, const AnimSkin *skin)
{
  guint count = skin->sprites != NULL ? skin->sprites->len : 0;
  AnimSkinInfo info = { skin->record.name, skin->layer };
  AnimSwap *swaps;

  for (int i = 0; i < self->data.n_skins; i++)
    if (self->data.skins[i].name == info.name)
      return i;

  info.swaps = swaps = g_new (AnimSwap, count);
  for (guint i = 0; i < count; i++)
    {
      const AnimMember *member = skin->sprites->pdata[i];
      const AnimSprite *sprite = anim_snapshot_get (self->snapshot, &anim_sprite_kind,
                                                    ((AnimReference *) member->value)->id);

      if (sprite != NULL && member->id != 0)
        swaps[info.n_swaps++] =
            (AnimSwap){ (int) member->id, anim_sprite_get_n_frames (sprite), .owner = sprite };
    }
  g_ptr_array_add (self->tables, swaps);
  self->data.skins = (AnimSkinInfo *) g_array_append_val (self->skins, info)->data;
  return self->data.n_skins++;
}

void
anim_playthrough_wear (AnimPlaythrough *self, AnimTime time, const AnimSkin *skin)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  anim_player_wear (&player, find_skin (self, skin));
  log_turns (self, player);
}

void
anim_playthrough_take_off (AnimPlaythrough *self, AnimTime time, const AnimSkin *skin)
{
  AnimPlayer player = anim_playthrough_seek (self, time, NAN);

  anim_player_take_off (&player, find_skin (self, skin));
  log_turns (self, player);
}

AnimPlayerPose
anim_player_get_drawn_pose (const AnimPlayer *player)
{
  const AnimDefinition *definition = player->sample.definition;
  const AnimCompiled *compiled = anim_compiled_of (definition);
  AnimPlayerPose pose = anim_player_pose (player);

  pose.y += compiled->offset_y;
  if (compiled->rules->get_opacity != NULL)
    pose.opacity = compiled->rules->get_opacity (compiled->animation, definition, player->frame);
  return pose;
}

/* The tick from which nothing in @tween moves the parameter, or -1 if nothing in it ever does. */
static double
find_parameter_end (const AnimTween *tween)
{
  double end = -1;

  if (tween->kind == ANIM_TWEEN_VALUE && tween->channel == ANIM_CHANNEL_PARAMETER &&
      isfinite (tween->start))
    end = tween->start + tween->period;
  for (const AnimTween *member = tween + 1; member < anim_tween_skip (tween);
       member = anim_tween_skip (member))
    end = fmax (end, find_parameter_end (member));

  if (end < 0 || isinf (tween->period))
    return end;
  return end + (tween->length - tween->delay - tween->period);
}

static gboolean
has_same_cel (const AnimPlayer *player, gint64 tick)
{
  double parameter = anim_player_parameter_at (player, (double) tick);

  return anim_clip_seek (&player->turn.clip, 0, parameter).cel == player->cel;
}

static AnimSample
find_whole_cel (const AnimPlaythrough *self, AnimTime time, double parameter)
{
  AnimPlayer player = anim_playthrough_seek (self, time, parameter);
  const AnimInfo *info = &self->data.animations[player.animation];
  AnimRate rate = anim_snapshot_get_tick_rate (self->snapshot);
  AnimTime start, into, end = player.turn.clip.duration;
  gint64 first, next;
  double still;

  if (info->tweens == NULL || info->definition.mode != ANIM_MODE_PARAMETERIZED ||
      (still = find_parameter_end (info->tweens)) < 0)
    return player.sample;

  anim_player_move_to (&player, MAX (time, 0));
  into = MIN (player.now - player.turn.start, end);
  first = (gint64) fmin ((double) anim_rate_beat_at (rate, into), still);
  next = first + 1;
  while (first % LONGEST_WALK > 0 && has_same_cel (&player, first - 1))
    first--;
  while ((double) next <= still && next % LONGEST_WALK > 0 && has_same_cel (&player, next))
    next++;

  start = first > 0 ? MIN (anim_rate_to_time (rate, (double) first), into) : 0;
  if ((double) next <= still)
    end = MIN (end, MAX (anim_rate_to_time (rate, (double) next), into + 1));
  player.sample.start = player.turn.start + start;
  player.sample.duration = end < ANIM_FOREVER ? end - start : ANIM_FOREVER;
  return player.sample;
}

AnimSample
anim_playthrough_find_cel (const AnimPlaythrough *self, AnimTime time, double parameter)
{
  AnimSample sample = find_whole_cel (self, time, parameter);
  AnimTime end = anim_playthrough_find_turn_end (self, time);

  if (end < ANIM_FOREVER && end > sample.start)
    sample.duration = MIN (sample.duration, end - sample.start);
  return sample;
}

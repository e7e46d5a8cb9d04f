#include "model/play/anim-play-mode.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/anim-settings.h"
#include "model/marks/anim-mark-editor.h"

/* The opponent stays within this many pixels. */
#define FARTHEST 16384

typedef struct
{
  guint code;
  int x, y;         /* of a direction */
  AnimId requested; /* by any other key */
} Down;

struct _AnimPlayMode
{
  GObject parent_instance;

  AnimSession *session; /* which owns it */
  AnimPlayback *playback;
  gboolean active, turning;
  AnimKeymap *keymap;
  AnimTake *take; /* it outlasts Play mode, for the next time */
  guint32 n_takes;
  GArray *down;  /* of Down, from the oldest */
  AnimTime live; /* how far the take has got with keys down */

  AnimPlaythrough *opponent;
  double opponent_x, opponent_y;
};

G_DEFINE_FINAL_TYPE (AnimPlayMode, anim_play_mode, G_TYPE_OBJECT)

static GParamSpec *active_property;
static guint changed_signal;

static const struct
{
  const char *arrow, *letter;
  int x, y;
} directions[] = {
  { "left", "a", -1, 0 },
  { "right", "d", 1, 0 },
  { "up", "w", 0, -1 },
  { "down", "s", 0, 1 },
};

/* The playback borrows the take's playthrough, so this must follow any change to the take. */
static void
announce (AnimPlayMode *self)
{
  anim_playback_set_take (self->playback, self->active ? self->take->playthrough : NULL,
                          self->active ? self->take->end : 0);
  g_signal_emit (self, changed_signal, 0);
}

static GStrv
list_worn (AnimPlayMode *self)
{
  GStrv worn;

  g_object_get (self->playback, "worn", &worn, NULL);
  return worn;
}

/* Zeros until a facing has been chosen. */
static AnimVec2
get_facing (AnimPlayMode *self)
{
  AnimVec2 vector = { 0 };
  double degrees;

  g_object_get (self->playback, "facing", &degrees, NULL);
  if (degrees >= 0)
    anim_bearing_to_vector (anim_bearing_from_degrees (degrees), &vector.x, &vector.y);
  return vector;
}

static AnimId
pick_idle (AnimPlayMode *self)
{
  AnimVec2 facing = get_facing (self);

  return anim_move_pick (anim_keymap_get_idle (self->keymap), facing.x, facing.y)->record.id;
}

static void
begin_take (AnimPlayMode *self)
{
  g_autoptr (AnimTake) before = self->take;
  g_auto (GStrv) worn = list_worn (self);
  AnimVec2 facing = get_facing (self);
  AnimId idle = pick_idle (self);

  self->take =
      anim_take_new (self->keymap->snapshot, idle, self->n_takes++, (const char *const *) worn);
  if (facing.x != 0 || facing.y != 0)
    anim_take_add (self->take, (AnimPress){ 0, ANIM_PRESS_FACE, 0, facing.x, facing.y });
  anim_take_add (self->take, (AnimPress){ 0, ANIM_PRESS_HOLD, idle });
  g_array_set_size (self->down, 0);
  self->live = 0;
  anim_playback_set_take (self->playback, self->take->playthrough, self->take->end);
  anim_playback_seek_take (self->playback, 0);
}

static void
stand_opponent (AnimPlayMode *self, const AnimAnimation *animation)
{
  g_autoptr (AnimPlaythrough) before = g_steal_pointer (&self->opponent);

  if (animation != NULL)
    self->opponent = anim_opponent_stand (anim_session_get_snapshot (self->session), animation,
                                          self->opponent_x, self->opponent_y);
}

static const AnimAnimation *
find_opponent (AnimPlayMode *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimRecord *before = self->opponent ? &self->opponent->first->animation->record : NULL;

  if (before == NULL)
    return NULL;
  return anim_snapshot_shares_ids (self->opponent->snapshot, snapshot)
             ? anim_snapshot_get (snapshot, &anim_animation_kind, before->id)
             : anim_snapshot_find (snapshot, &anim_animation_kind, before->name);
}

static void
use_character (AnimPlayMode *self, AnimId character)
{
  g_clear_pointer (&self->keymap, anim_keymap_free);
  self->keymap = anim_keymap_new (anim_session_get_snapshot (self->session), character);
}

/* The opponent, and what the character leads to or carries, can be edited during a take. */
static gboolean
is_in_take (AnimPlayMode *self, const AnimAnimation *animation)
{
  return animation->record.character == self->keymap->character ||
         animation == find_opponent (self) ||
         g_hash_table_contains (self->keymap->followers, GUINT_TO_POINTER (animation->record.id));
}

static void
catch_up (AnimPlayMode *self)
{
  const AnimSnapshot *snapshot = anim_session_get_snapshot (self->session);
  const AnimAnimation *selected = anim_session_get_animation (self->session);
  g_auto (GStrv) worn = list_worn (self);
  gboolean kept = self->take != NULL;

  if (kept && (snapshot != self->take->playthrough->snapshot ||
               !g_strv_equal ((const char *const *) worn, (const char *const *) self->take->skins)))
    {
      if (!anim_snapshot_shares_ids (snapshot, self->take->playthrough->snapshot))
        anim_play_mode_let_go_of_all (self);
      kept = anim_take_replay (self->take, snapshot, (const char *const *) worn);
      if (kept)
        use_character (
            self,
            ((AnimRecord *) anim_snapshot_get (snapshot, NULL, self->take->first))->character);
      stand_opponent (self, find_opponent (self));
    }

  if (!kept || !is_in_take (self, selected))
    {
      use_character (self, selected->record.character);
      begin_take (self);
    }
  else if (anim_keymap_find_animation (self->keymap, self->take->first) !=
           anim_keymap_get_idle (self->keymap))
    anim_take_set_idle (self->take, pick_idle (self));
  announce (self);
}

/* It needs an animation, under rules that have control. */
static gboolean
is_possible (AnimPlayMode *self)
{
  return anim_session_get_animation (self->session) != NULL &&
         anim_session_get_rules (self->session)->has_marks;
}

static gboolean
has_view_for_playing (AnimPlayMode *self)
{
  const char *view = anim_session_get_view (self->session);

  return g_str_equal (view, "sprite") || g_str_equal (view, "flow");
}

static void
set_active (AnimPlayMode *self, gboolean active)
{
  active = active && is_possible (self);
  if (active && !self->active)
    {
      if (!has_view_for_playing (self))
        anim_session_set_view (self->session, "sprite");
      self->active = TRUE;
      catch_up (self);
      anim_playback_seek_take (self->playback, self->take->end);
      anim_playback_set_playing (self->playback, TRUE);
    }
  else if (!active && self->active)
    {
      anim_play_mode_let_go_of_all (self);
      self->active = FALSE;
      announce (self);
    }
  g_object_notify_by_pspec (G_OBJECT (self), active_property);
}

static void
session_changed (AnimPlayMode *self)
{
  if (!self->active)
    return;

  if (is_possible (self) && has_view_for_playing (self))
    catch_up (self);
  else
    set_active (self, FALSE);
}

/* The first start of a tick from @time on. */
static AnimTime
find_tick (AnimPlayMode *self, AnimTime time)
{
  AnimRate rate = anim_snapshot_get_tick_rate (self->take->playthrough->snapshot);

  return time > 0 ? anim_rate_to_time (rate, (double) anim_rate_beat_at (rate, time - 1) + 1) : 0;
}

static gboolean
is_at_rest (AnimPlayMode *self, AnimTime time)
{
  AnimPlayer player = anim_playthrough_seek (self->take->playthrough, time, NAN);

  return self->down->len == 0 && (player.finished || player.shown->priority == 0) &&
         player.turn.waiting < 0;
}

/* Readies the take for a press at the playhead, and sets the time that it lands on. A long rest is
 * left out. */
static void
begin_recording (AnimPlayMode *self)
{
  AnimTime now = anim_playback_get_take_time (self->playback);

  if (now > self->take->end && is_at_rest (self, self->take->end) && is_at_rest (self, now))
    now = self->take->end;
  self->live = find_tick (self, now);
  if (self->live < anim_take_get_last_time (self->take))
    {
      anim_take_cut (self->take, self->live);
      anim_playback_set_take (self->playback, self->take->playthrough, self->take->end);
    }
  anim_playback_seek_take (self->playback, now);
}

static void
record (AnimPlayMode *self, AnimPress press)
{
  press.time = MAX (find_tick (self, self->live), anim_take_get_last_time (self->take));
  anim_take_add (self->take, press);
}

static AnimPlayer
get_last_player (AnimPlayMode *self)
{
  return anim_playthrough_seek (self->take->playthrough, anim_take_get_last_time (self->take), NAN);
}

/* Of two opposite keys, the later counts. */
static AnimVec2
get_direction (AnimPlayMode *self)
{
  AnimVec2 direction = { 0 };

  for (guint i = 0; i < self->down->len; i++)
    {
      const Down *down = &g_array_index (self->down, Down, i);

      direction.x = down->x != 0 ? down->x : direction.x;
      direction.y = down->y != 0 ? down->y : direction.y;
    }
  return direction;
}

/* Faces and holds as the keys that are down say, where the take doesn't already. */
static void
steer (AnimPlayMode *self)
{
  AnimVec2 direction = get_direction (self);
  double length = hypot (direction.x, direction.y);
  const AnimMove *move = length > 0 ? anim_keymap_find_key (self->keymap, ANIM_KEY_MOVE) : NULL;
  AnimPlayer player = get_last_player (self);
  const AnimAnimation *held;

  if (length > 0 && direction.x * player.face_x + direction.y * player.face_y < length - 1e-6)
    {
      record (self, (AnimPress){ 0, ANIM_PRESS_FACE, 0, direction.x, direction.y });
      player = get_last_player (self);
    }
  held = anim_move_pick (move != NULL ? move : anim_keymap_get_idle (self->keymap), player.face_x,
                         player.face_y);
  if (player.turn.held < 0 ||
      anim_compiled_of (&player.data->animations[player.turn.held].definition)
              ->animation->record.id != held->record.id)
    record (self, (AnimPress){ 0, ANIM_PRESS_HOLD, held->record.id });
}

/* The compass turns too, so that the facing that is edited is the one on screen. */
static void
turn_compass (AnimPlayMode *self)
{
  AnimVec2 direction = get_direction (self);

  self->turning = TRUE;
  if (direction.x != 0 || direction.y != 0)
    anim_playback_face (self->playback, anim_bearing_from_degrees (round (
                                            atan2 (direction.x, -direction.y) * 180 / G_PI)));
  self->turning = FALSE;
}

/* The compass turns a character that is being played, but never cuts a take short. */
static void
compass_turned (AnimPlayMode *self)
{
  AnimVec2 facing = get_facing (self);

  if (!self->active || self->turning)
    return;

  if (!anim_playback_get_playing (self->playback))
    anim_playback_seek (self->playback, anim_playback_get_time (self->playback));
  else if (anim_playback_get_take_time (self->playback) >= anim_take_get_last_time (self->take))
    {
      begin_recording (self);
      record (self, (AnimPress){ 0, ANIM_PRESS_FACE, 0, facing.x, facing.y });
      steer (self);
      announce (self);
    }
}

static void
playhead_moved (AnimPlayMode *self)
{
  if (self->down->len > 0)
    self->live = MAX (self->live, anim_playback_get_take_time (self->playback));
}

AnimPlayMode *
anim_play_mode_new (AnimSession *session)
{
  AnimPlayMode *self = g_object_new (ANIM_TYPE_PLAY_MODE, NULL);

  self->session = session;
  self->playback = anim_session_get_playback (session);
  g_object_connect (session, "swapped-object-signal::changed", session_changed, self,
                    "swapped-object-signal::notify::view", session_changed, self, NULL);
  g_object_connect (self->playback, "swapped-object-signal::moved", playhead_moved, self,
                    "swapped-object-signal::notify::facing", compass_turned, self, NULL);
  return self;
}

gboolean
anim_play_mode_get_active (AnimPlayMode *self)
{
  return self->active;
}

const AnimKeymap *
anim_play_mode_get_keymap (AnimPlayMode *self)
{
  return self->active ? self->keymap : NULL;
}

const AnimTake *
anim_play_mode_get_take (AnimPlayMode *self)
{
  return self->active ? self->take : NULL;
}

AnimTime
anim_play_mode_get_length (AnimPlayMode *self)
{
  return MAX (self->take->end, self->live);
}

void
anim_play_mode_new_take (AnimPlayMode *self)
{
  set_active (self, TRUE);
  if (!self->active)
    return;

  begin_take (self);
  announce (self);
  anim_playback_set_playing (self->playback, TRUE);
}

static int
find_down (AnimPlayMode *self, guint code)
{
  for (guint i = 0; i < self->down->len; i++)
    if (g_array_index (self->down, Down, i).code == code)
      return (int) i;
  return -1;
}

gboolean
anim_play_mode_press (AnimPlayMode *self, guint code, const char *key)
{
  const AnimMove *move = self->active ? anim_keymap_find_key (self->keymap, key) : NULL;
  Down down = { code };

  for (gsize i = 0; self->active && move == NULL && i < G_N_ELEMENTS (directions); i++)
    if (g_str_equal (key, directions[i].arrow) || g_str_equal (key, directions[i].letter))
      down = (Down){ code, directions[i].x, directions[i].y };
  if (find_down (self, code) >= 0 || (move == NULL && down.x == 0 && down.y == 0))
    return find_down (self, code) >= 0;

  begin_recording (self);
  g_array_append_val (self->down, down);
  steer (self);
  if (move != NULL)
    {
      AnimPlayer player = get_last_player (self);
      AnimId id = anim_move_pick (move, player.face_x, player.face_y)->record.id;

      g_array_index (self->down, Down, self->down->len - 1).requested = id;
      record (self, (AnimPress){ 0, ANIM_PRESS_REQUEST, id });
    }
  announce (self);
  turn_compass (self);
  anim_playback_set_playing (self->playback, TRUE);
  return TRUE;
}

static void
lift (AnimPlayMode *self, guint index)
{
  AnimId requested = g_array_index (self->down, Down, index).requested;

  g_array_remove_index (self->down, index);
  if (requested != 0)
    record (self, (AnimPress){ 0, ANIM_PRESS_LET_GO, requested });
}

void
anim_play_mode_let_go (AnimPlayMode *self, guint code)
{
  if (find_down (self, code) < 0)
    return;

  lift (self, (guint) find_down (self, code));
  steer (self);
  announce (self);
  turn_compass (self);
}

void
anim_play_mode_let_go_of_all (AnimPlayMode *self)
{
  if (self->down->len == 0)
    return;

  while (self->down->len > 0)
    lift (self, 0);
  steer (self);
  announce (self);
}

gboolean
anim_play_mode_is_down (AnimPlayMode *self, const AnimMove *move)
{
  AnimVec2 direction = get_direction (self);

  for (guint i = 0; i < self->down->len; i++)
    if (anim_keymap_find_animation (self->keymap, g_array_index (self->down, Down, i).requested) ==
        move)
      return TRUE;
  return g_str_equal (move->key, ANIM_KEY_MOVE) && (direction.x != 0 || direction.y != 0);
}

void
anim_play_mode_assign (AnimPlayMode *self, AnimId id, const char *key)
{
  AnimProject *project = anim_session_get_project (self->session);
  g_autoptr (AnimDraft) draft = anim_project_edit (project);
  const AnimMove *move = self->active ? anim_keymap_find_animation (self->keymap, id) : NULL;

  if (move != NULL)
    anim_keymap_assign (self->keymap, draft, move, key);
  anim_project_commit (project, draft, _ ("Change Key"), NULL);
}

void
anim_play_mode_set_opponent (AnimPlayMode *self, const AnimAnimation *animation)
{
  if (self->opponent == NULL && self->active)
    {
      AnimPlayer player = get_last_player (self);
      AnimPlace canvas = player.shown->pivots[0];

      self->opponent_x = round (canvas.width / 2 * (player.facing.name ? player.facing.x : 1));
      self->opponent_y = round (canvas.height / 2 * (player.facing.name ? player.facing.y : 0));
    }
  stand_opponent (self, animation);
  g_signal_emit (self, changed_signal, 0);
}

void
anim_play_mode_place_opponent (AnimPlayMode *self, double x, double y)
{
  self->opponent_x = CLAMP (round (x), -FARTHEST, FARTHEST);
  self->opponent_y = CLAMP (round (y), -FARTHEST, FARTHEST);
  stand_opponent (self, find_opponent (self));
  g_signal_emit (self, changed_signal, 0);
}

AnimOpponent
anim_play_mode_get_opponent (AnimPlayMode *self)
{
  return (AnimOpponent){ self->active ? self->opponent : NULL, self->opponent_x, self->opponent_y,
                         anim_mark_view_get_edges (anim_mark_editor_get_view (
                             anim_session_get_mark_editor (self->session))) };
}

static void
anim_play_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ANIM_PLAY_MODE (object)->active);
}

static void
anim_play_mode_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  set_active (ANIM_PLAY_MODE (object), g_value_get_boolean (value));
}

static void
anim_play_mode_finalize (GObject *object)
{
  AnimPlayMode *self = ANIM_PLAY_MODE (object);

  g_clear_pointer (&self->opponent, anim_playthrough_free);
  g_clear_pointer (&self->take, anim_take_free);
  g_clear_pointer (&self->keymap, anim_keymap_free);
  g_array_unref (self->down);

  G_OBJECT_CLASS (anim_play_mode_parent_class)->finalize (object);
}

static void
anim_play_mode_class_init (AnimPlayModeClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_play_mode_get_property;
  object_class->set_property = anim_play_mode_set_property;
  object_class->finalize = anim_play_mode_finalize;

  active_property =
      g_param_spec_boolean ("active", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, active_property);
  changed_signal = g_signal_new ("changed", ANIM_TYPE_PLAY_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
anim_play_mode_init (AnimPlayMode *self)
{
  self->down = g_array_new (FALSE, FALSE, sizeof (Down));
}

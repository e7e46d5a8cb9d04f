#include "model/anim-playback.h"

#include "model/anim-stops.h"
#include "model/characters/anim-outfit.h"
#include "model/sounds/anim-firing.h"

struct _AnimPlayback
{
  GObject parent_instance;

  AnimPlaythrough *playthrough;
  GArray *releases;
  AnimBearing facing;
  AnimOutfit *outfit;
  AnimFiring firing;
  AnimTime time, extent;
  double parameter, speed;
  gboolean playing, replay, entered, damaged;

  const AnimPlaythrough *take;
  AnimTime take_time, take_end;
  gboolean on_take;
};

G_DEFINE_FINAL_TYPE (AnimPlayback, anim_playback, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  PROP_PARAMETER,
  PROP_REPLAY,
  PROP_ENTERED,
  PROP_DAMAGED,
  PROP_FACING,
  PROP_WORN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint compiled_signal, moved_signal, fired_signal;

AnimPlayback *
anim_playback_new (void)
{
  return g_object_new (ANIM_TYPE_PLAYBACK, NULL);
}

static AnimPlaythrough *
begin (AnimPlayback *self,
       const AnimSnapshot *snapshot,
       const AnimAnimation *animation,
       AnimBearing facing)
{
  AnimEntrance created = self->damaged ? ANIM_ENTRANCE_DAMAGED : ANIM_ENTRANCE_CREATED;
  AnimEntrance entrance = self->entered ? ANIM_ENTRANCE_NEXT : created;
  AnimPlaythrough *playthrough = anim_playthrough_new_entered (snapshot, animation, entrance);
  double x, y;

  if (facing.known)
    {
      anim_bearing_to_vector (facing, &x, &y);
      anim_playthrough_face (playthrough, 0, x, y);
    }
  anim_outfit_put_on (self->outfit, playthrough);
  return playthrough;
}

AnimPlaythrough *
anim_playback_try (AnimPlayback *self, AnimBearing facing, AnimId id, gboolean worn)
{
  const AnimSnapshot *snapshot = self->playthrough->snapshot;
  const AnimSkin *skin = anim_snapshot_get (snapshot, &anim_skin_kind, id);
  AnimPlaythrough *playthrough = begin (self, snapshot, self->playthrough->first->animation,
                                        facing.known ? facing : self->facing);

  if (skin != NULL)
    (worn ? anim_playthrough_wear : anim_playthrough_take_off) (playthrough, 0, skin);
  for (guint i = 0; i < self->releases->len; i++)
    anim_playthrough_release (playthrough, g_array_index (self->releases, AnimTime, i));
  return playthrough;
}

static void
compile (AnimPlayback *self, const AnimSnapshot *snapshot, const AnimAnimation *animation)
{
  g_autoptr (AnimPlaythrough) before = self->playthrough;

  self->playthrough = animation != NULL ? begin (self, snapshot, animation, self->facing) : NULL;
  for (guint i = 0; i < self->releases->len;)
    if (self->playthrough != NULL &&
        anim_playthrough_release (self->playthrough, g_array_index (self->releases, AnimTime, i)))
      i++;
    else
      g_array_remove_index (self->releases, i);

  g_signal_emit (self, compiled_signal, 0);
  g_signal_emit (self, moved_signal, 0);
}

void
anim_playback_recompile (AnimPlayback *self)
{
  if (self->playthrough != NULL)
    compile (self, self->playthrough->snapshot, self->playthrough->first->animation);
}

void
anim_playback_set_extent (AnimPlayback *self, AnimTime extent)
{
  self->extent = extent;
}

void
anim_playback_load (AnimPlayback *self,
                    const AnimSnapshot *snapshot,
                    const AnimAnimation *animation,
                    gboolean same)
{
  gboolean outfit_changed = anim_outfit_follow (self->outfit, snapshot);

  self->firing.edited |= self->playthrough != NULL && self->playthrough->snapshot != snapshot;
  if (!same)
    {
      self->time = 0;
      g_array_set_size (self->releases, 0);
      self->entered = FALSE;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ENTERED]);
    }
  compile (self, snapshot, animation);
  if (outfit_changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WORN]);
}

void
anim_playback_face (AnimPlayback *self, AnimBearing bearing)
{
  if (anim_bearing_equal (self->facing, bearing))
    return;

  self->facing = bearing;
  anim_playback_recompile (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FACING]);
}

static void
set_worn (AnimPlayback *self, AnimId id, gboolean worn)
{
  if (!anim_outfit_set_worn (self->outfit, id, worn))
    return;

  anim_playback_recompile (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WORN]);
}

void
anim_playback_wear (AnimPlayback *self, AnimId id)
{
  set_worn (self, id, TRUE);
}

void
anim_playback_take_off (AnimPlayback *self, AnimId id)
{
  set_worn (self, id, FALSE);
}

gboolean
anim_playback_is_worn (AnimPlayback *self, AnimId id)
{
  return anim_outfit_is_worn (self->outfit, id);
}

const AnimPlaythrough *
anim_playback_get_playthrough (AnimPlayback *self)
{
  return self->playthrough;
}

const AnimPlaythrough *
anim_playback_get_staged (AnimPlayback *self, AnimTime *time)
{
  gboolean on_take = self->on_take && self->playthrough != NULL;

  *time = on_take ? self->take_time : self->time;
  return on_take ? self->take : self->playthrough;
}

AnimSample
anim_playback_get_sample (AnimPlayback *self)
{
  AnimTime time;
  const AnimPlaythrough *staged = anim_playback_get_staged (self, &time);

  return anim_playthrough_seek (staged, time, self->parameter).sample;
}

void
anim_playback_set_take (AnimPlayback *self, const AnimPlaythrough *take, AnimTime end)
{
  self->take = take;
  self->take_end = end;
  if (take != NULL && self->on_take)
    anim_playback_seek_take (self, self->take_time);
  else if (take == NULL)
    anim_playback_seek (self, self->on_take ? 0 : self->time);
}

AnimTime
anim_playback_get_take_time (AnimPlayback *self)
{
  return self->take_time;
}

void
anim_playback_seek_take (AnimPlayback *self, AnimTime time)
{
  AnimPlayer player = anim_playthrough_seek (self->take, CLAMP (time, 0, ANIM_FOREVER - 1), 0);
  AnimId shown = anim_compiled_of (player.sample.definition)->animation->record.id;

  self->on_take = TRUE;
  self->take_time = player.now;
  self->time = 0;
  if (self->playthrough != NULL && self->playthrough->first->animation->record.id == shown)
    self->time = MIN (player.now - player.turn.start,
                      anim_playthrough_get_clip (self->playthrough)->duration - 1);
  g_signal_emit (self, moved_signal, 0);
}

/* Moves the playhead of whichever is on the stage. */
static void
seek_staged (AnimPlayback *self, AnimTime time)
{
  (self->on_take ? anim_playback_seek_take : anim_playback_seek) (self, time);
}

AnimTime
anim_playback_get_time (AnimPlayback *self)
{
  return self->time;
}

double
anim_playback_get_parameter (AnimPlayback *self)
{
  return self->parameter;
}

gboolean
anim_playback_get_playing (AnimPlayback *self)
{
  return self->playing;
}

static AnimTime
find_horizon (AnimPlayback *self)
{
  return anim_stops_find_horizon (self->playthrough, self->extent, self->replay);
}

void
anim_playback_set_playing (AnimPlayback *self, gboolean playing)
{
  if (self->playing == playing)
    return;

  if (playing && self->take == NULL && self->playthrough != NULL &&
      self->time >= find_horizon (self))
    anim_playback_rewind (self);
  self->playing = playing;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

static void
announce_event (gpointer self, const char *name)
{
  g_signal_emit (self, fired_signal, 0, name);
}

void
anim_playback_advance (AnimPlayback *self, AnimTime elapsed)
{
  AnimTime step = (AnimTime) ((double) elapsed * self->speed), time = self->time + step;
  AnimTime horizon;

  if (!self->playing || self->playthrough == NULL)
    return;

  if (self->take != NULL)
    {
      anim_firing_advance (&self->firing, self->take, self->parameter, self->take_time,
                           self->take_time + step, announce_event, self);
      anim_playback_seek_take (self, self->take_time + step);
      return;
    }

  horizon = find_horizon (self);
  anim_firing_advance (&self->firing, self->playthrough, self->parameter, self->time,
                       MIN (time, horizon - 1), announce_event, self);
  if (time < horizon)
    anim_playback_seek (self, time);
  else if (self->replay)
    anim_playback_rewind (self);
  else
    {
      anim_playback_seek (self, horizon);
      anim_playback_set_playing (self, FALSE);
    }
}

void
anim_playback_seek (AnimPlayback *self, AnimTime time)
{
  self->on_take = FALSE;
  self->time = CLAMP (time, 0, ANIM_FOREVER - 1);
  g_signal_emit (self, moved_signal, 0);
}

void
anim_playback_rewind (AnimPlayback *self)
{
  seek_staged (self, 0);
  if (self->releases->len > 0)
    {
      g_array_set_size (self->releases, 0);
      anim_playback_recompile (self);
    }
}

/* The middle of the cel's share of 0..1, so that rounding can't show its neighbour. */
static void
show_parameter_cel (AnimPlayback *self, const AnimDefinition *definition, int cel)
{
  double share = (cel - definition->start + 0.5) / MAX (definition->end, 1);

  g_object_set (self, "parameter", CLAMP (share, 0.0, 1.0), NULL);
}

void
anim_playback_step (AnimPlayback *self, int direction)
{
  AnimTime time;
  const AnimPlaythrough *staged = anim_playback_get_staged (self, &time);
  AnimSample sample;

  anim_playback_set_playing (self, FALSE);
  if (staged == NULL)
    return;

  sample = anim_playthrough_find_cel (staged, time, self->parameter);
  if (sample.definition->mode == ANIM_MODE_PARAMETERIZED && sample.start == 0 &&
      sample.duration >= ANIM_FOREVER)
    show_parameter_cel (self, sample.definition, sample.cel + direction);
  else if (anim_stops_step (staged, self->extent, self->parameter, direction, &time))
    seek_staged (self, time);
}

void
anim_playback_go_to_last (AnimPlayback *self)
{
  anim_playback_set_playing (self, FALSE);
  if (self->on_take)
    anim_playback_seek_take (self, self->take_end);
  if (self->on_take || self->playthrough == NULL)
    return;

  if (anim_playthrough_get_clip (self->playthrough)->definition->mode == ANIM_MODE_PARAMETERIZED)
    g_object_set (self, "parameter", 1.0, NULL);
  anim_playback_seek (self, anim_stops_find_last (self->playthrough, self->extent));
}

void
anim_playback_show_cel (AnimPlayback *self, int cel)
{
  const AnimClip *clip;
  AnimSample sample;
  AnimTime time;

  anim_playback_set_playing (self, FALSE);
  if (self->playthrough == NULL)
    return;

  if (self->on_take)
    anim_playback_seek (self, self->time);
  clip = anim_playthrough_get_clip (self->playthrough);
  sample = anim_playback_get_sample (self);
  if (sample.definition == clip->definition && sample.cel == cel)
    return;
  if (clip->definition->mode == ANIM_MODE_PARAMETERIZED)
    {
      show_parameter_cel (self, clip->definition, cel);
      anim_playback_seek (self, 0);
      return;
    }

  time = anim_stops_find_cel (clip, cel);
  if (time < ANIM_FOREVER)
    anim_playback_seek (self, time);
  else if (clip->definition->schedule == NULL && clip->passes == ANIM_FOREVER &&
           cel >= clip->bounds.first && cel <= clip->bounds.last)
    {
      /* The outro of an endless loop plays only after a release. */
      time = anim_definition_span (clip->definition, clip->bounds.first, cel - 1);
      self->time = clip->runs[0].period - 1;
      anim_playback_release (self);
      anim_playback_seek (self, time);
    }
}

void
anim_playback_release (AnimPlayback *self)
{
  guint kept = 0;

  if (self->playthrough == NULL || self->on_take)
    return;

  while (kept < self->releases->len && g_array_index (self->releases, AnimTime, kept) <= self->time)
    kept++;
  g_array_set_size (self->releases, kept);
  g_array_append_val (self->releases, self->time);
  anim_playback_recompile (self);
}

gboolean
anim_playback_can_release (AnimPlayback *self)
{
  AnimTurn turn;

  if (self->playthrough == NULL)
    return FALSE;

  turn = anim_playthrough_seek (self->playthrough, self->time, 0).turn;
  if (turn.clip.definition->mode == ANIM_MODE_PARAMETERIZED)
    return self->time - turn.start < turn.clip.duration;
  return self->playthrough->first->rules->has_release &&
         anim_playback_get_sample (self).pass < turn.clip.passes;
}

const GArray *
anim_playback_get_releases (AnimPlayback *self)
{
  return self->releases;
}

static void
anim_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AnimPlayback *self = ANIM_PLAYBACK (object);

  switch (id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, self->playing);
      break;
    case PROP_SPEED:
      g_value_set_double (value, self->speed);
      break;
    case PROP_PARAMETER:
      g_value_set_double (value, self->parameter);
      break;
    case PROP_REPLAY:
      g_value_set_boolean (value, self->replay);
      break;
    case PROP_ENTERED:
      g_value_set_boolean (value, self->entered);
      break;
    case PROP_DAMAGED:
      g_value_set_boolean (value, self->damaged);
      break;
    case PROP_FACING:
      g_value_set_double (value, self->facing.known ? self->facing.degrees : -1);
      break;
    case PROP_WORN:
      g_value_take_boxed (value, anim_outfit_list_names (self->outfit));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
anim_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AnimPlayback *self = ANIM_PLAYBACK (object);

  switch (id)
    {
    case PROP_SPEED:
      self->speed = g_value_get_double (value);
      break;
    case PROP_PARAMETER:
      self->parameter = g_value_get_double (value);
      g_signal_emit (self, moved_signal, 0);
      break;
    case PROP_REPLAY:
      self->replay = g_value_get_boolean (value);
      break;
    case PROP_ENTERED:
      self->entered = g_value_get_boolean (value);
      self->time = 0;
      anim_playback_recompile (self);
      break;
    case PROP_DAMAGED:
      self->damaged = g_value_get_boolean (value);
      anim_playback_recompile (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
anim_playback_finalize (GObject *object)
{
  AnimPlayback *self = ANIM_PLAYBACK (object);

  g_clear_pointer (&self->playthrough, anim_playthrough_free);
  g_array_unref (self->releases);
  anim_outfit_free (self->outfit);

  G_OBJECT_CLASS (anim_playback_parent_class)->finalize (object);
}

static void
anim_playback_class_init (AnimPlaybackClass *klass)
{
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  const GParamFlags read_only = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = anim_playback_get_property;
  object_class->set_property = anim_playback_set_property;
  object_class->finalize = anim_playback_finalize;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, read_only);
  properties[PROP_SPEED] = g_param_spec_double ("speed", NULL, NULL, 0.01, 100, 1, flags);
  properties[PROP_PARAMETER] = g_param_spec_double ("parameter", NULL, NULL, 0, 1, 0, flags);
  properties[PROP_REPLAY] = g_param_spec_boolean ("replay", NULL, NULL, TRUE, flags);
  properties[PROP_ENTERED] = g_param_spec_boolean ("entered", NULL, NULL, FALSE, flags);
  properties[PROP_DAMAGED] = g_param_spec_boolean ("damaged", NULL, NULL, FALSE, flags);
  properties[PROP_FACING] = g_param_spec_double ("facing", NULL, NULL, -1, 360, -1, read_only);
  properties[PROP_WORN] = g_param_spec_boxed ("worn", NULL, NULL, G_TYPE_STRV, read_only);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  compiled_signal = g_signal_new ("compiled", ANIM_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  fired_signal = g_signal_new ("fired", ANIM_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
  moved_signal = g_signal_new ("moved", ANIM_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
anim_playback_init (AnimPlayback *self)
{
  self->releases = g_array_new (FALSE, FALSE, sizeof (AnimTime));
  self->outfit = anim_outfit_new ();
  self->speed = 1;
  self->replay = TRUE;
}

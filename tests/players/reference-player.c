#include "reference-player.h"

#include <math.h>

#include "core/anim-text.h"
#include "document/marks/anim-marks-read.h"

/* As the stage finds it. A parameterized cel counts as starting with its animation. */
static AnimSample
find_sample (const Reference *self)
{
  return anim_playthrough_seek (self->playthrough, self->now, self->parameter).sample;
}

static const AnimAnimation *
find_animation (const Reference *self)
{
  return anim_compiled_of (find_sample (self).definition)->animation;
}

/* In the character of the animation that was played, and then as it stands. */
static gconstpointer
look_up (const Reference *self, const AnimKind *kind, const char *name)
{
  const char *played = self->played ? self->played->record.name : "";
  const char *slash = strchr (played, '/');
  g_autofree char *full =
      g_strdup_printf ("%.*s%s", slash ? (int) (slash + 1 - played) : 0, played, name);
  gconstpointer found = anim_snapshot_find (self->snapshot, kind, full);

  return found != NULL ? found : anim_snapshot_find (self->snapshot, kind, name);
}

static void
put_numbers (const Reference *self, int count, const double *values)
{
  for (int i = 0; i < count; i++)
    anim_append_double (g_string_append_c (self->expected, ' '), values[i]);
}

static void
start_line (const Reference *self, const char *kind, const AnimSample *sample)
{
  g_string_append (self->expected, kind);
  put_numbers (self, 1, (double[]){ (double) self->now / (double) ANIM_SECOND });
  g_string_append_printf (self->expected, " %s %d",
                          anim_compiled_of (sample->definition)->animation->record.name,
                          sample->cel);
}

static void
put_mark (const Reference *self, const AnimSample *sample, AnimMarkKind kind, const char *name)
{
  const AnimCompiled *compiled = anim_compiled_of (sample->definition);
  AnimMark mark = anim_compiled_get_mark (
      compiled, anim_marks_find (compiled->original, kind, name), sample->cel);

  if (mark.on)
    put_numbers (self, kind == ANIM_MARK_BOX ? 4 : 2,
                 (double[]){ mark.x, mark.y, mark.width, mark.height });
  else
    g_string_append (self->expected, " -");
}

/* A facing's tweens are the animation's, flipped with its frames. */
static AnimPlayerPose
find_pose (const Reference *self, AnimFlip flip)
{
  AnimPlayer player = anim_playthrough_seek (self->playthrough, self->now, self->parameter);
  AnimPlayerPose pose = anim_player_get_drawn_pose (&player);

  if (flip != anim_compiled_of (player.sample.definition)->flip)
    {
      pose.x = -pose.x;
      pose.rotation = -pose.rotation;
    }
  return pose;
}

/* The cel on screen, with the frame that it has in the facing of @compiled. */
static AnimSample
find_turned_sample (const Reference *self, const AnimCompiled *compiled)
{
  AnimSample sample = find_sample (self);
  int half = anim_sprite_get_n_frames (compiled->sprite) / 2;

  sample.definition = &compiled->info.definition;
  sample.frame = anim_definition_frame (sample.definition, sample.cel);
  sample.shadow_frame = sample.definition->shadow && sample.frame < half ? sample.frame + half : -1;
  return sample;
}

static void
put_state (Reference *self)
{
  AnimView view = looks_show (&self->looks, self->snapshot, find_animation (self));
  g_autoptr (AnimCompiled) compiled =
      anim_compile_view (self->snapshot, find_animation (self), &view, ANIM_ENTRANCE_CREATED);
  AnimSample sample = find_turned_sample (self, compiled);
  AnimPlayerPose pose = find_pose (self, view.flip);
  AnimMark pivot = anim_compiled_get_pivot (compiled, sample.cel);

  start_line (self, "state", &sample);
  g_string_append_printf (self->expected, " %d %d %d %d %d ", sample.frame, sample.held,
                          (compiled->flip & ANIM_FLIP_HORIZONTAL) != 0,
                          (compiled->flip & ANIM_FLIP_VERTICAL) != 0,
                          anim_compiled_get_canvas (compiled, sample.cel).width);
  if (sample.shadow_frame >= 0)
    g_string_append_printf (self->expected, "%d",
                            anim_art_get_frame (compiled->art, sample.shadow_frame)->width);
  else
    g_string_append_c (self->expected, '-');

  put_numbers (self, 11,
               (double[]){ pivot.x, pivot.y, pose.x, pose.y, pose.scale_x, pose.scale_y,
                           pose.rotation, pose.opacity, pose.red, pose.green, pose.blue });
  put_mark (self, &sample, ANIM_MARK_BOX, "hit");
  put_mark (self, &sample, ANIM_MARK_BOX, "hurt");
  put_mark (self, &sample, ANIM_MARK_POINT, "tip");
  looks_append (&self->looks, self->snapshot, compiled, sample.frame, sample.shadow_frame, pivot,
                self->expected);
  g_string_append_c (self->expected, '\n');
}

static void
restart (Reference *self, const char *name)
{
  const AnimAnimation *animation = look_up (self, &anim_animation_kind, name);

  self->played = self->origin = animation;
  g_clear_pointer (&self->playthrough, anim_playthrough_free);
  self->playthrough = anim_playthrough_new (self->snapshot, animation);
  self->now = self->released_at = 0;
  self->ahead = 0;
  self->fired.definition = NULL;
}

static void
release (Reference *self)
{
  self->origin = find_animation (self);
  anim_playthrough_release (self->playthrough, self->now);
  self->released_at = self->now;
}

/* Returns FALSE if an event started another animation. */
static gboolean
fire (Reference *self)
{
  AnimSample sample = find_sample (self);
  const AnimEvent *events;
  int count;

  looks_show (&self->looks, self->snapshot, find_animation (self));
  if (sample.held || (sample.definition == self->fired.definition &&
                      sample.start == self->fired.start && sample.cel == self->fired.cel))
    return TRUE;

  self->fired = sample;
  events = anim_compiled_get_events (anim_compiled_of (sample.definition), sample.cel, &count);
  for (int i = 0; i < count; i++)
    {
      start_line (self, "event", &sample);
      g_string_append_printf (self->expected, " %s %s\n", events[i].name,
                              *events[i].text != '\0' ? events[i].text : "-");
      if (g_str_equal (events[i].name, "release"))
        release (self);
      if (g_str_equal (events[i].name, "play"))
        {
          restart (self, events[i].text);
          return FALSE;
        }
    }
  return TRUE;
}

static long double
to_flicks (gint64 n, gint64 d)
{
  return n > 0 ? (long double) n * ANIM_SECOND / (long double) d : 0;
}

AnimTime
reference_get_rest_of_cel (const Reference *self)
{
  AnimSample showing = anim_playthrough_find_cel (self->playthrough, self->now, self->parameter);
  AnimTime end = anim_time_add (showing.start, showing.duration);

  return showing.held || end == ANIM_FOREVER ? ANIM_FOREVER : end - self->now;
}

void
reference_play (Reference *self, const char *name)
{
  g_string_append_printf (self->calls, "play %s\n", name);
  restart (self, name);
  put_state (self);
}

static void
advance (Reference *self, gint64 n, gint64 d)
{
  AnimTime step = llroundl (self->ahead + to_flicks (n, d));
  AnimTime target = MIN (self->now + step, ANIM_FOREVER - 1);

  self->ahead += to_flicks (n, d) - (long double) step;
  while (fire (self) && self->now < target)
    self->now = MIN (self->now + reference_get_rest_of_cel (self), target);
  put_state (self);
}

void
reference_advance (Reference *self, gint64 n, gint64 d)
{
  g_string_append_printf (self->calls, "advance %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", n, d);
  advance (self, n, d);
}

void
reference_advance_float (Reference *self, int rate)
{
  double d = ldexp (1, 40);

  g_string_append_printf (self->calls, "advance %.0f %.0f\n", (double) (1.0F / (float) rate) * d,
                          d);
  advance (self, 1, rate);
}

/* Each turn on the way to @time shows a facing, which the next one may go by. */
static void
show_turns (Reference *self, AnimTime time)
{
  looks_show (&self->looks, self->snapshot, self->origin);
  for (self->now = self->released_at; self->now <= time;)
    {
      AnimPlayer player = anim_playthrough_seek (self->playthrough, self->now, self->parameter);

      looks_show (&self->looks, self->snapshot, find_animation (self));
      self->now = player.finished ? ANIM_FOREVER : player.turn.start + player.turn.clip.duration;
    }
}

void
reference_seek (Reference *self, gint64 n, gint64 d)
{
  AnimTime time = MIN (llroundl (to_flicks (n, d)), ANIM_FOREVER - 1);

  g_string_append_printf (self->calls, "seek %" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", n, d);
  if (time < self->released_at)
    restart (self, self->played->record.name);
  if (self->looks.last.known)
    show_turns (self, time);
  self->now = time;
  self->ahead = 0;
  self->fired = find_sample (self);
  put_state (self);
}

void
reference_set_parameter (Reference *self, int n, int d)
{
  g_string_append_printf (self->calls, "parameter %d %d\n", n, d);
  self->parameter = d != 0 ? (double) n / d : NAN;
  put_state (self);
}

void
reference_release (Reference *self)
{
  g_string_append (self->calls, "release\n");
  release (self);
  put_state (self);
}

void
reference_face (Reference *self, int x, int y)
{
  g_string_append_printf (self->calls, "face %d %d\n", x, y);
  looks_face (&self->looks, x, y);
  put_state (self);
}

void
reference_wear (Reference *self, const char *name)
{
  g_string_append_printf (self->calls, "wear %s\n", name);
  looks_wear (&self->looks, look_up (self, &anim_skin_kind, name));
  put_state (self);
}

void
reference_take_off (Reference *self, const char *name)
{
  g_string_append_printf (self->calls, "take_off %s\n", name);
  looks_take_off (&self->looks, look_up (self, &anim_skin_kind, name));
  put_state (self);
}

#include "model/sounds/anim-firing.h"

typedef struct
{
  AnimFiredFunc func;
  gpointer data;
} Listener;

static void
pass_on (AnimPlayer *player, const char *name, const char *text)
{
  const Listener *listener = player->user_data;

  listener->func (listener->data, name);
}

/* Returns whether it is another cel than the last. */
static gboolean
enter (AnimFiring *self, const AnimSample *sample)
{
  AnimId animation = anim_compiled_of (sample->definition)->animation->record.id;
  gboolean same =
      self->animation == animation && self->cel == sample->cel && self->start == sample->start;

  self->animation = animation;
  self->cel = sample->cel;
  self->start = sample->start;
  return !same;
}

void
anim_firing_advance (AnimFiring *self,
                     const AnimPlaythrough *playthrough,
                     double parameter,
                     AnimTime from,
                     AnimTime to,
                     AnimFiredFunc func,
                     gpointer data)
{
  gboolean jumped = self->edited || self->time != from;

  if (self->time != from)
    self->animation = 0;
  for (AnimTime time = from;; jumped = FALSE)
    {
      AnimSample sample = anim_playthrough_find_cel (playthrough, time, parameter);
      AnimTime end = anim_time_add (sample.start, sample.duration);

      if (enter (self, &sample) && (!jumped || sample.start == from))
        {
          AnimPlayer player = anim_playthrough_seek (playthrough, time, parameter);
          Listener listener = { func, data };

          player.on_event = pass_on;
          player.user_data = &listener;
          player.fired.animation = -1;
          anim_player_fire (&player);
        }
      if (time >= to)
        break;
      time = end > time ? MIN (end, to) : to;
    }
  self->time = to;
  self->edited = FALSE;
}

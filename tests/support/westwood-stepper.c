#include "support/westwood-stepper.h"

WestwoodStepper
westwood_stepper_new (const AnimWestwoodType *types, const int *next)
{
  WestwoodStepper stepper = { types, next, .direction = 1, .left = MAX (types->loop_count, 1),
                              .wait = types->delay };

  if (types->reverse)
    {
      stepper.direction = -1;
      stepper.position = types->loop_end - (types->tiberian_sun ? 0 : 1);
    }
  return stepper;
}

int
westwood_stepper_get_frame (const WestwoodStepper *stepper)
{
  return stepper->types[stepper->type].start + stepper->position;
}

static void
end_pass (WestwoodStepper *s, const AnimWestwoodType *type)
{
  if (s->left != 0 && s->left != 255)
    s->left--;

  if (s->left > 0)
    {
      s->position = type->reverse ? type->loop_end : type->loop_start - type->start;
      s->hidden = anim_westwood_draw (type->seed, s->left == 255 ? s->jumps % 16 : s->jumps,
                                      type->loop_delay);
      s->hidden = MAX (s->hidden, 0);
      s->wait = MAX (type->delay - s->hidden, 1);
      s->jumps++;
    }
  else if (s->next[s->type] >= 0)
    {
      s->type = s->next[s->type];
      s->left = s->types[s->type].loop_count;
      s->wait = s->types[s->type].delay;
      s->position = s->types[s->type].start;
      s->jumps = 0;
    }
  else
    s->gone = TRUE;
}

static void
step (WestwoodStepper *s, const AnimWestwoodType *type)
{
  int limit = s->left > 1 ? type->loop_end - type->start : type->end;

  s->wait = type->delay;
  s->position += s->direction;
  if (type->pingpong && (s->position >= limit || s->position == (s->left > 1 ? type->start : 0)))
    s->direction = -s->direction;
  else if (s->position >= limit ||
           (type->shadow && !type->reverse && s->position >= type->loop_end - type->start) ||
           (type->reverse && s->position <= (type->tiberian_sun ? type->start : 0)))
    end_pass (s, type);
}

void
westwood_stepper_tick (WestwoodStepper *stepper)
{
  if (stepper->hidden > 0)
    stepper->hidden--;
  else if (!stepper->gone && stepper->wait > 0 && --stepper->wait == 0)
    step (stepper, &stepper->types[stepper->type]);
}

#include "runtime/anim-easing.h"

#include <math.h>

#include "runtime/anim-clip.h"

#define PI 3.14159265358979323846

/* Makes Back overshoot by a tenth. */
#define BACK_PULL 1.70158
#define ELASTIC_PERIOD 0.3

/* Nearer to critical damping than this, the other two formulas lose their precision. */
#define CRITICAL_BAND 1e-9

static double
back_in (double t, double pull)
{
  return t * t * ((pull + 1) * t - pull);
}

/* Four parabolas, each of which rises a quarter as far from 1 as the one before. */
static double
bounce_out (double t)
{
  double x = t * 2.75;

  if (x < 1)
    return x * x;
  if (x < 2)
    return (x - 1.5) * (x - 1.5) + 0.75;
  if (x < 2.5)
    return (x - 2.25) * (x - 2.25) + 0.9375;
  return (x - 2.625) * (x - 2.625) + 0.984375;
}

/* The envelope is shifted and stretched so that it starts at exactly 0. */
static double
elastic_in (double t)
{
  double envelope = (exp2 (10 * t) - 1) / 1023;

  return envelope * cos ((1 - t) * 2 * PI / ELASTIC_PERIOD);
}

static double
ease_in (const AnimEasing *easing, double t)
{
  switch (easing->kind)
    {
    case ANIM_EASING_QUAD:
      return t * t;
    case ANIM_EASING_CUBIC:
      return t * t * t;
    case ANIM_EASING_QUART:
      return t * t * t * t;
    case ANIM_EASING_QUINT:
      return t * t * t * t * t;
    case ANIM_EASING_SINE:
      return 1 - cos (t * PI / 2);
    case ANIM_EASING_EXPO:
      return exp2 (10 * t - 10);
    case ANIM_EASING_CIRC:
      return 1 - sqrt (1 - t * t);
    case ANIM_EASING_BACK:
      /* Each half covers half the distance, so it pulls harder to overshoot as far. */
      return back_in (t, easing->way == ANIM_EASE_IN_OUT ? BACK_PULL * 1.525 : BACK_PULL);
    case ANIM_EASING_BOUNCE:
      return 1 - bounce_out (1 - t);
    case ANIM_EASING_ELASTIC:
      return elastic_in (t);
    default:
      return t;
    }
}

static double
named_at (const AnimEasing *easing, double t)
{
  if (easing->way == ANIM_EASE_IN)
    return ease_in (easing, t);
  if (easing->way == ANIM_EASE_OUT)
    return 1 - ease_in (easing, 1 - t);
  return t < 0.5 ? ease_in (easing, 2 * t) / 2 : 1 - ease_in (easing, 2 - 2 * t) / 2;
}

/* One coordinate of a Bézier curve from 0 to 1 whose handles are at @a and @b. */
static double
bezier (double a, double b, double u)
{
  return (((1 + 3 * a - 3 * b) * u + 3 * b - 6 * a) * u + 3 * a) * u;
}

/* Newton's method, which halves a bracket instead wherever it would step outside it. */
static double
bezier_at (const AnimEasing *easing, double t)
{
  double a = easing->bezier.x1, b = easing->bezier.x2;
  double low = 0, high = 1, u = t;

  for (int i = 0; i < 64; i++)
    {
      double miss = bezier (a, b, u) - t;
      double slope = (3 * (1 + 3 * a - 3 * b) * u + 2 * (3 * b - 6 * a)) * u + 3 * a;

      if (fabs (miss) < 1e-14)
        break;
      if (miss < 0)
        low = u;
      else
        high = u;

      u = slope > 0 ? u - miss / slope : low;
      if (!(u > low && u < high))
        u = (low + high) / 2;
    }
  return bezier (easing->bezier.y1, easing->bezier.y2, u);
}

static double
steps_at (const AnimEasing *easing, double t)
{
  AnimJump jump = easing->steps.jump;
  double count = fmax (easing->steps.count, jump == ANIM_JUMP_NONE ? 2 : 1);
  double jumps = count + (jump == ANIM_JUMP_BOTH) - (jump == ANIM_JUMP_NONE);

  /* A progress such as 1/49 times 49 falls a hair short of the step that it lands on. */
  double step = floor (t * count + 1e-9) + (jump == ANIM_JUMP_START || jump == ANIM_JUMP_BOTH);

  return fmin (step, jumps) / jumps;
}

/* How far a spring let go from 1 is from 0, @x radians of its undamped swing later. */
static double
displacement (double ratio, double x)
{
  double root = sqrt (fabs (1 - ratio * ratio));
  double fast = ratio + root, slow = 1 / fast;

  if (ratio < 1 - CRITICAL_BAND)
    return exp (-ratio * x) * (cos (root * x) + ratio / root * sin (root * x));
  if (ratio <= 1 + CRITICAL_BAND)
    return exp (-x) * (1 + x);
  return (fast * exp (-slow * x) - slow * exp (-fast * x)) / (fast - slow);
}

/* The last moment at which the spring is as far out as the tolerance. */
static double
find_settling (double ratio)
{
  double low = 0, high = 1, side = 1;

  if (ratio < 1 - CRITICAL_BAND)
    {
      /* It turns every half swing, so it crosses once after the last turn that is too far out. */
      double half_swing = PI / sqrt (1 - ratio * ratio);
      double turns = floor (-log (ANIM_SPRING_TOLERANCE) / (ratio * half_swing));

      low = turns * half_swing;
      high = low + half_swing;
      side = fmod (turns, 2) == 0 ? 1 : -1;
    }
  else
    while (displacement (ratio, high) > ANIM_SPRING_TOLERANCE)
      high *= 2;

  for (int i = 0; i < 64; i++)
    {
      double middle = (low + high) / 2;

      if (side * displacement (ratio, middle) > ANIM_SPRING_TOLERANCE)
        low = middle;
      else
        high = middle;
    }
  return high;
}

AnimEasing
anim_easing_spring (double mass, double stiffness, double damping)
{
  AnimEasing easing = ANIM_ZERO;

  easing.kind = ANIM_EASING_SPRING;
  easing.spring.mass = mass;
  easing.spring.stiffness = stiffness;
  easing.spring.damping = damping;
  easing.spring.ratio = fmin (fmax (damping / (2 * sqrt (mass) * sqrt (stiffness)), 1e-6), 1e6);
  easing.spring.settle = find_settling (easing.spring.ratio);
  return easing;
}

double
anim_easing_at (const AnimEasing *easing, double t)
{
  t = t > 0 ? (t < 1 ? t : 1) : 0;

  if (easing->kind == ANIM_EASING_FUNCTION)
    return easing->function.call (t, easing->function.data);
  if (easing->kind == ANIM_EASING_STEPS)
    return steps_at (easing, t);
  if (easing->kind == ANIM_EASING_LINEAR || t == 0 || t == 1)
    return t;
  if (easing->kind == ANIM_EASING_BEZIER)
    return bezier_at (easing, t);
  if (easing->kind == ANIM_EASING_SPRING)
    return 1 - displacement (easing->spring.ratio, t * easing->spring.settle);
  return named_at (easing, t);
}

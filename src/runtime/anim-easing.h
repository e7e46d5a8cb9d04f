/* Easings: curves that take a tween's progress, from 0 to 1, to how far its value has gone.
 *
 * Everything here is pure, accepts any values, and allocates nothing. */

#pragma once

#include <stdint.h>

typedef enum
{
  ANIM_EASING_LINEAR,
  ANIM_EASING_QUAD,
  ANIM_EASING_CUBIC,
  ANIM_EASING_QUART,
  ANIM_EASING_QUINT,
  ANIM_EASING_SINE,
  ANIM_EASING_EXPO,
  ANIM_EASING_CIRC,
  ANIM_EASING_BACK,
  ANIM_EASING_BOUNCE,
  ANIM_EASING_ELASTIC,
  ANIM_EASING_BEZIER,
  ANIM_EASING_STEPS,
  ANIM_EASING_SPRING,
  ANIM_EASING_FUNCTION,
} AnimEasingKind;

/* Which end of a named easing is the gentle one. */
typedef enum
{
  ANIM_EASE_IN,
  ANIM_EASE_OUT,
  ANIM_EASE_IN_OUT,
} AnimEaseWay;

typedef enum
{
  ANIM_JUMP_END,
  ANIM_JUMP_START,
  ANIM_JUMP_NONE,
  ANIM_JUMP_BOTH,
} AnimJump;

/* All zero bytes is linear. Only the kind's own member is read: it is not a union, since C99 and
 * C++ have no common way to fill one. */
typedef struct
{
  AnimEasingKind kind;
  AnimEaseWay way; /* from Quad to Elastic */
  struct
  {
    double x1, y1, x2, y2;
  } bezier;
  struct
  {
    int32_t count;
    AnimJump jump;
  } steps;
  struct
  {
    double mass, stiffness, damping;
    double ratio;  /* of the damping to critical damping */
    double settle; /* in radians of the undamped spring */
  } spring;
  struct
  {
    double (*call) (double t, void *data);
    void *data;
  } function;
} AnimEasing;

/* How near its target a spring stays from t=1 on. */
#define ANIM_SPRING_TOLERANCE 0.001

/* A spring let go from rest. It works out the ratio and when it settles. */
AnimEasing anim_easing_spring (double mass, double stiffness, double damping);

/* @t is held to 0..1, and is 0 when it is not a number. The result may overshoot. */
double anim_easing_at (const AnimEasing *easing, double t);

/* Finds what is wrong or surprising in an animation, and says in plain words what will play. */

#pragma once

#include "document/anim-animation.h"
#include "document/anim-diagnostic.h"

/* Reports a problem of one field to the AnimCheck called check. */
#define ANIM_REPORT(severity, code, field, ...)                                           \
  anim_check_report (check, ANIM_SEVERITY_##severity, code, ANIM_ANIMATION_FIELD (field), \
                     __VA_ARGS__)

void anim_animation_check (AnimCheck *check, const AnimRecord *record);
void anim_animation_check_standard (AnimCheck *check, const AnimAnimation *animation);

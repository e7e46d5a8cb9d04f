/* One tween as a record with fields, so that it can be edited with the controls that any field
 * has. Such a record is never in a snapshot. */

#pragma once

#include "document/tweens/anim-tweens.h"

typedef enum
{
  /* A vector has a field for each number, where a decimal comma can't be taken for two. */
  ANIM_TWEEN_FORM_FROM_X,
  ANIM_TWEEN_FORM_FROM_Y,
  ANIM_TWEEN_FORM_TO_X,
  ANIM_TWEEN_FORM_TO_Y,
  ANIM_TWEEN_FORM_FROM,
  ANIM_TWEEN_FORM_TO,
  ANIM_TWEEN_FORM_TICKS,
  ANIM_TWEEN_FORM_DELAY,
  ANIM_TWEEN_FORM_YOYO,
  ANIM_TWEEN_FORM_REPEAT,
  ANIM_TWEEN_FORM_N_FIELDS,
} AnimTweenFormField;

extern const AnimField anim_tween_form_fields[ANIM_TWEEN_FORM_N_FIELDS];

AnimRecord *anim_tween_form_new (const AnimTween *tween);
gboolean anim_tween_form_applies (const AnimTween *tween, AnimTweenFormField field);

/* A failure leaves @tween as it was. */
gboolean
anim_tween_form_set (AnimTween *tween, AnimTweenFormField field, const char *text, GError **error);

/* A new tween that fills @ticks: it can be seen at once, a move or a squash comes back, and
 * a tint is a flash that dies away. */
AnimTween anim_tween_suggest (const AnimTweenProperty *property, int ticks);

/* For people to read: “Scale”, and “1×1 → 1.2×0.8 · 8t”. */
const char *anim_tween_get_title (const AnimTween *tween);
char *anim_tween_summarize (const AnimTween *tween);

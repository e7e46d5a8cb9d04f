/* A curve: an easing with a name, which any number of tweens can share. */

#pragma once

#include "document/anim-snapshot.h"
#include "runtime/anim-easing.h"

typedef struct
{
  AnimRecord record;
  AnimEasing easing;
} AnimCurve;

typedef enum
{
  ANIM_CURVE_EASING,
  ANIM_CURVE_N_FIELDS,
} AnimCurveField;

extern const AnimKind anim_curve_kind;
extern const AnimField anim_curve_fields[ANIM_CURVE_N_FIELDS];

/* Wherever an easing can be written, so can "curve(NAME)". For that, this gives @name, to be
 * freed, and a linear @easing; for any other easing, @name is NULL. A failure leaves both. */
gboolean anim_curve_parse_use (const char *text, AnimEasing *easing, char **name, GError **error);
void anim_curve_append_use (GString *out, const char *name);

/* The easing that @text is, or names. Fails for a curve that @snapshot does not have. */
gboolean anim_curve_resolve (const AnimSnapshot *snapshot,
                             const char *text,
                             AnimEasing *easing,
                             GError **error);

/* Removes a curve, and gives the tweens that used it its easing as their own. */
void anim_curve_remove (AnimDraft *draft, AnimId id);

#include "document/tweens/anim-curve.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-easing-text.h"
#include "core/anim-error.h"
#include "core/anim-text.h"
#include "document/anim-animation.h"

static gboolean
parse_easing (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_easing_parse (text, slot, error);
}

static void
format_easing (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_easing_append (out, slot);
}

static const AnimFieldType easing_type = { sizeof (AnimEasing), parse_easing, format_easing };

/* clang-format off */
const AnimField anim_curve_fields[ANIM_CURVE_N_FIELDS] = {
  [ANIM_CURVE_EASING] = {
    "Easing", &easing_type, offsetof (AnimCurve, easing),
    N_("Easing"), N_("A name such as outBack, or cubic-bezier(), steps() or spring()"),
    .fallback = "linear" },
};
/* clang-format on */

const AnimKind anim_curve_kind = {
  .group = "Curve",
  .size = sizeof (AnimCurve),
  .fields = anim_curve_fields,
  .n_fields = ANIM_CURVE_N_FIELDS,
};

gboolean
anim_curve_parse_use (const char *text, AnimEasing *easing, char **name, GError **error)
{
  g_autofree char *whole = g_strstrip (g_strdup (text));
  gboolean has_word = g_ascii_strncasecmp (whole, "curve", strlen ("curve")) == 0;
  char *open = has_word ? g_strchug (whole + strlen ("curve")) : whole;

  if (!has_word || *open != '(' || !g_str_has_suffix (open, ")"))
    {
      if (!anim_easing_parse (text, easing, error))
        return FALSE;
      *name = NULL;
      return TRUE;
    }

  open[strlen (open) - 1] = '\0';
  if (*g_strstrip (open + 1) == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("curve() needs the name of a curve"));

  *easing = (AnimEasing){ ANIM_EASING_LINEAR };
  *name = anim_unescape (open + 1);
  return TRUE;
}

void
anim_curve_append_use (GString *out, const char *name)
{
  g_string_append (out, "curve(");
  anim_append_escaped (out, name, "();");
  g_string_append_c (out, ')');
}

gboolean
anim_curve_resolve (const AnimSnapshot *snapshot,
                    const char *text,
                    AnimEasing *easing,
                    GError **error)
{
  g_autofree char *name = NULL;
  const AnimCurve *curve = NULL;
  AnimEasing own;

  if (!anim_curve_parse_use (text, &own, &name, error))
    return FALSE;
  if (name != NULL && (curve = anim_snapshot_find (snapshot, &anim_curve_kind, name)) == NULL)
    return anim_fail (error, ANIM_ERROR_NOT_FOUND, _ ("There is no curve called “%s”"), name);

  *easing = curve != NULL ? curve->easing : own;
  return TRUE;
}

void
anim_curve_remove (AnimDraft *draft, AnimId id)
{
  const AnimSnapshot *snapshot = anim_draft_peek (draft);
  const AnimCurve *curve = anim_snapshot_get (snapshot, &anim_curve_kind, id);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    for (int i = 0; i < anim_tweens_count (animation->tweens); i++)
      if (animation->tweens->curves[i].id == id)
        {
          animation = anim_draft_edit (draft, animation->record.id);
          anim_tweens_set_easing (animation->tweens, i, &curve->easing, NULL);
        }
  anim_draft_remove (draft, id);
}

#include "core/anim-easing-text.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"
#include "core/anim-text.h"

#define MAX_STEPS 1000000
#define MAX_HANDLE 1000

#define CSS_SAMPLES 2000
#define CSS_TOLERANCE 0.0015

static const char *const ways[] = { "in", "out", "inOut" };
static const char *const jumps[] = { "jump-end", "jump-start", "jump-none", "jump-both",
                                     "end",      "start",      NULL };
static const char *const families[] = {
  [ANIM_EASING_QUAD] = "Quad",       [ANIM_EASING_CUBIC] = "Cubic", [ANIM_EASING_QUART] = "Quart",
  [ANIM_EASING_QUINT] = "Quint",     [ANIM_EASING_SINE] = "Sine",   [ANIM_EASING_EXPO] = "Expo",
  [ANIM_EASING_CIRC] = "Circ",       [ANIM_EASING_BACK] = "Back",   [ANIM_EASING_BOUNCE] = "Bounce",
  [ANIM_EASING_ELASTIC] = "Elastic",
};

static const struct
{
  const char *name;
  AnimEasing easing;
} keywords[] = {
  { "ease", { ANIM_EASING_BEZIER, .bezier = { 0.25, 0.1, 0.25, 1 } } },
  { "ease-in", { ANIM_EASING_BEZIER, .bezier = { 0.42, 0, 1, 1 } } },
  { "ease-out", { ANIM_EASING_BEZIER, .bezier = { 0, 0, 0.58, 1 } } },
  { "ease-in-out", { ANIM_EASING_BEZIER, .bezier = { 0.42, 0, 0.58, 1 } } },
  { "step-start", { ANIM_EASING_STEPS, .steps = { 1, ANIM_JUMP_START } } },
  { "step-end", { ANIM_EASING_STEPS, .steps = { 1, ANIM_JUMP_END } } },
};

static gboolean
find_name (const char *name, AnimEasing *easing)
{
  *easing = (AnimEasing){ ANIM_EASING_LINEAR };
  if (g_ascii_strcasecmp (name, "linear") == 0)
    return TRUE;

  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    if (g_ascii_strcasecmp (name, keywords[i].name) == 0)
      {
        *easing = keywords[i].easing;
        return TRUE;
      }

  for (AnimEaseWay way = 0; way <= ANIM_EASE_IN_OUT; way++)
    for (AnimEasingKind kind = ANIM_EASING_QUAD; kind <= ANIM_EASING_ELASTIC; kind++)
      if (g_ascii_strncasecmp (name, ways[way], strlen (ways[way])) == 0 &&
          g_ascii_strcasecmp (name + strlen (ways[way]), families[kind]) == 0)
        {
          *easing = (AnimEasing){ kind, .way = way };
          return TRUE;
        }
  return FALSE;
}

static gboolean
parse_bezier (const char *arguments, AnimEasing *easing, GError **error)
{
  double n[4];

  if (!anim_parse_doubles (arguments, 4, n, error))
    return FALSE;
  if (n[0] < 0 || n[0] > 1 || n[2] < 0 || n[2] > 1)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("The first and third numbers are times, and must be between 0 and 1"));
  if (fabs (n[1]) > MAX_HANDLE || fabs (n[3]) > MAX_HANDLE)
    return anim_fail (error, ANIM_ERROR_LIMIT,
                      _ ("The second and fourth numbers must be between %d and %d"), -MAX_HANDLE,
                      MAX_HANDLE);

  *easing = (AnimEasing){ ANIM_EASING_BEZIER, .bezier = { n[0], n[1], n[2], n[3] } };
  return TRUE;
}

static gboolean
parse_steps (const char *arguments, AnimEasing *easing, GError **error)
{
  const char *comma = strchr (arguments, ',');
  g_autofree char *first = g_strndup (arguments, strcspn (arguments, ","));
  int count = 0, jump = ANIM_JUMP_END;

  if (!anim_parse_int (first, G_MININT, G_MAXINT, &count, error) ||
      (comma != NULL && !anim_parse_keyword (comma + 1, jumps, &jump, error)))
    return FALSE;
  if (count < 1)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("There must be at least 1 step"));
  if (count > MAX_STEPS)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("There can be at most %d steps"), MAX_STEPS);
  if (count < 2 && jump == ANIM_JUMP_NONE)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("There must be at least 2 steps for jump-none"));

  *easing = (AnimEasing){ ANIM_EASING_STEPS, .steps = { count, jump % (ANIM_JUMP_BOTH + 1) } };
  return TRUE;
}

static gboolean
parse_spring (const char *arguments, AnimEasing *easing, GError **error)
{
  double n[3];

  if (!anim_parse_doubles (arguments, 3, n, error))
    return FALSE;
  if (n[0] <= 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A spring’s mass must be more than 0"));
  if (n[1] <= 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("A spring’s stiffness must be more than 0"));
  if (n[2] <= 0)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("A spring’s damping must be more than 0, or it never settles"));

  *easing = anim_easing_spring (n[0], n[1], n[2]);
  return TRUE;
}

gboolean
anim_easing_parse (const char *text, AnimEasing *easing, GError **error)
{
  static const struct
  {
    const char *name;
    gboolean (*parse) (const char *arguments, AnimEasing *easing, GError **error);
  } functions[] = {
    { "cubic-bezier", parse_bezier },
    { "steps", parse_steps },
    { "spring", parse_spring },
  };
  g_autofree char *whole = g_strstrip (g_strdup (text));
  g_autofree char *name = g_strstrip (g_strndup (whole, strcspn (whole, "(")));
  const char *open = strchr (whole, '(');
  AnimEasing named;

  for (gsize i = 0; open != NULL && i < G_N_ELEMENTS (functions); i++)
    if (g_ascii_strcasecmp (name, functions[i].name) == 0)
      {
        g_autofree char *arguments = NULL;

        if (!g_str_has_suffix (open, ")"))
          return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” does not end with “)”"), whole);

        arguments = g_strndup (open + 1, strlen (open) - 2);
        if (functions[i].parse (arguments, easing, error))
          return TRUE;
        g_prefix_error (error, "%s: ", whole);
        return FALSE;
      }

  if (!find_name (whole, &named))
    return anim_fail (error, ANIM_ERROR_NOT_FOUND,
                      _ ("“%s” is not an easing such as outQuad, ease-in, "
                         "cubic-bezier(0.3,0,0.2,1), steps(4) or spring(1,100,10)"),
                      whole);
  *easing = named;
  return TRUE;
}

static const char *
find_keyword (const AnimEasing *easing)
{
  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    {
      const AnimEasing *known = &keywords[i].easing;

      if (known->kind != easing->kind)
        continue;
      if (known->kind == ANIM_EASING_STEPS
              ? known->steps.count == easing->steps.count && known->steps.jump == easing->steps.jump
              : known->bezier.x1 == easing->bezier.x1 && known->bezier.y1 == easing->bezier.y1 &&
                    known->bezier.x2 == easing->bezier.x2 && known->bezier.y2 == easing->bezier.y2)
        return keywords[i].name;
    }
  return NULL;
}

static void
append_function (GString *out, const char *name, int count, const double *arguments)
{
  g_string_append_printf (out, "%s(", name);
  anim_append_doubles (out, count, arguments);
  g_string_append_c (out, ')');
}

void
anim_easing_append (GString *out, const AnimEasing *easing)
{
  const char *keyword = easing->kind == ANIM_EASING_LINEAR ? "linear" : find_keyword (easing);

  g_assert (easing->kind != ANIM_EASING_FUNCTION);

  if (keyword != NULL)
    g_string_append (out, keyword);
  else if (easing->kind == ANIM_EASING_BEZIER)
    append_function (
        out, "cubic-bezier", 4,
        (double[]){ easing->bezier.x1, easing->bezier.y1, easing->bezier.x2, easing->bezier.y2 });
  else if (easing->kind == ANIM_EASING_SPRING)
    append_function (
        out, "spring", 3,
        (double[]){ easing->spring.mass, easing->spring.stiffness, easing->spring.damping });
  else if (easing->kind == ANIM_EASING_STEPS && easing->steps.jump == ANIM_JUMP_END)
    g_string_append_printf (out, "steps(%d)", easing->steps.count);
  else if (easing->kind == ANIM_EASING_STEPS)
    g_string_append_printf (out, "steps(%d,%s)", easing->steps.count, jumps[easing->steps.jump]);
  else
    g_string_append_printf (out, "%s%s", ways[easing->way], families[easing->kind]);
}

char *
anim_easing_to_string (const AnimEasing *easing)
{
  GString *text = g_string_new (NULL);

  anim_easing_append (text, easing);
  return g_string_free (text, FALSE);
}

GStrv
anim_easing_list_names (void)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  g_ptr_array_add (names, g_strdup ("linear"));
  for (AnimEasingKind kind = ANIM_EASING_QUAD; kind <= ANIM_EASING_ELASTIC; kind++)
    for (AnimEaseWay way = 0; way <= ANIM_EASE_IN_OUT; way++)
      g_ptr_array_add (names, g_strconcat (ways[way], families[kind], NULL));
  for (gsize i = 0; i < G_N_ELEMENTS (keywords); i++)
    g_ptr_array_add (names, g_strdup (keywords[i].name));
  return (GStrv) g_ptr_array_free (names, FALSE);
}

/* Appends the stops strictly between two samples that keep straight lines near the curve. */
static void
append_stops (GString *out, const double *values, int first, int last)
{
  double worst = CSS_TOLERANCE;
  int split = -1;

  for (int i = first + 1; i < last; i++)
    {
      double miss = fabs (values[i] - anim_remap (i, first, last, values[first], values[last]));

      if (miss > worst)
        {
          worst = miss;
          split = i;
        }
    }
  if (split < 0)
    return;

  append_stops (out, values, first, split);
  anim_append_double (out, anim_quantize (values[split], 0.0001));
  g_string_append_c (out, ' ');
  anim_append_double (out, split * 100.0 / CSS_SAMPLES);
  g_string_append (out, "%, ");
  append_stops (out, values, split, last);
}

char *
anim_easing_to_css (const AnimEasing *easing)
{
  double values[CSS_SAMPLES + 1];
  GString *text;

  if (easing->kind == ANIM_EASING_LINEAR || easing->kind == ANIM_EASING_BEZIER ||
      easing->kind == ANIM_EASING_STEPS)
    return anim_easing_to_string (easing);

  for (int i = 0; i <= CSS_SAMPLES; i++)
    values[i] = anim_easing_at (easing, (double) i / CSS_SAMPLES);
  text = g_string_new ("linear(0, ");
  append_stops (text, values, 0, CSS_SAMPLES);
  g_string_append (text, "1)");
  return g_string_free (text, FALSE);
}

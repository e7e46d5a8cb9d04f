#include "document/anim-timing.h"

#include <float.h>
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

/* Decimals are not exact in binary, so a product that is whole on paper can fall a hair short. */
static AnimTime
round_down (double flicks)
{
  double whole = floor (flicks + MIN (fabs (flicks) * 4 * DBL_EPSILON, 0.25));

  return (AnimTime) CLAMP (whole, (double) -ANIM_FOREVER, (double) ANIM_FOREVER);
}

AnimTime
anim_rate_to_time (AnimRate rate, double count)
{
  AnimTime time = round_down ((double) ANIM_SECOND * count * rate.denominator / rate.numerator);

  return MAX (time, 1);
}

double
anim_rate_count (AnimRate rate, AnimTime time)
{
  return (double) time * rate.numerator / ((double) ANIM_SECOND * rate.denominator);
}

gint64
anim_rate_beat_at (AnimRate rate, AnimTime time)
{
  /* A beat's start is rounded down, so it can lie up to a flick before its exact time. */
  return round_down (ceil (anim_rate_count (rate, time + 1))) - 1;
}

AnimTime
anim_time_from_ms (double ms)
{
  return round_down (ms * (double) ANIM_MILLISECOND);
}

static gboolean
parse_rate (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  const char *slash = strchr (text, '/');
  g_autofree char *numerator = slash != NULL ? g_strndup (text, slash - text) : NULL;
  AnimRate *rate = slot;

  rate->denominator = 1;
  if (slash == NULL)
    return anim_parse_double (text, &rate->numerator, error);

  if (!anim_parse_double (numerator, &rate->numerator, error) ||
      !anim_parse_double (slash + 1, &rate->denominator, error))
    return FALSE;
  if (rate->denominator <= 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” must divide by more than 0"), text);
  return TRUE;
}

static void
format_rate (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimRate *rate = slot;

  anim_append_double (out, rate->numerator);
  if (rate->denominator != 1)
    {
      g_string_append_c (out, '/');
      anim_append_double (out, rate->denominator);
    }
}

const AnimFieldType anim_rate_type = { sizeof (AnimRate), parse_rate, format_rate };

gboolean
anim_duration_parse (const char *text, AnimDuration *duration, GError **error)
{
  g_autofree char *amount = g_strstrip (g_ascii_strdown (text, -1));
  AnimDuration parsed = { 0 };

  if (g_str_has_suffix (amount, "ms"))
    parsed.unit = ANIM_UNIT_MILLISECONDS;
  else if (g_str_has_suffix (amount, "t"))
    parsed.unit = ANIM_UNIT_TICKS;
  else if (*amount != '\0')
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a duration such as 100ms, or 5t for ticks"), text);

  if (parsed.unit != ANIM_UNIT_DEFAULT)
    {
      amount[strlen (amount) - (parsed.unit == ANIM_UNIT_TICKS ? 1 : 2)] = '\0';
      if (!anim_parse_double (amount, &parsed.amount, error))
        return FALSE;
    }
  *duration = parsed;
  return TRUE;
}

void
anim_duration_append (GString *out, AnimDuration duration)
{
  if (duration.unit == ANIM_UNIT_DEFAULT)
    return;

  anim_append_double (out, duration.amount);
  g_string_append (out, duration.unit == ANIM_UNIT_TICKS ? "t" : "ms");
}

AnimTime
anim_duration_to_time (AnimDuration duration, AnimRate tick_rate, AnimTime fallback)
{
  if (duration.unit == ANIM_UNIT_DEFAULT || duration.amount <= 0)
    return fallback;
  return anim_rate_to_time (duration.unit == ANIM_UNIT_TICKS ? tick_rate : (AnimRate){ 1000, 1 },
                            duration.amount);
}

static gboolean
parse_duration (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_duration_parse (text, slot, error);
}

static void
format_duration (const AnimField *field, gconstpointer slot, GString *out)
{
  anim_duration_append (out, *(const AnimDuration *) slot);
}

const AnimFieldType anim_duration_type = { sizeof (AnimDuration), parse_duration, format_duration };

static void
rearrange_durations (gpointer slot, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (GArray) before = *(GArray **) slot;
  GArray *after;

  if (before == NULL)
    return;

  after = g_array_new (FALSE, TRUE, sizeof (AnimDuration));
  g_array_set_size (after, n_after);
  for (int i = 0; i < n_after; i++)
    if (old_entries[i] >= 0 && (guint) old_entries[i] < before->len)
      g_array_index (after, AnimDuration, i) = g_array_index (before, AnimDuration, old_entries[i]);
  *(GArray **) slot = after;
}

const AnimFieldType anim_durations_type = {
  .size = sizeof (GArray *),
  .parse = anim_items_parse,
  .format = anim_items_format,
  .rearrange = rearrange_durations,
  .item = &anim_duration_type,
  .keeps_blanks = TRUE,
};

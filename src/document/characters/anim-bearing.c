#include "document/characters/anim-bearing.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

/* Bearings are rounded to this part of a degree, so that a mirrored one equals one that was typed.
 */
#define STEPS 1e6

static const char *const points[] = { "N", "NE", "E", "SE", "S", "SW", "W", "NW", NULL };

AnimBearing
anim_bearing_from_degrees (double degrees)
{
  double steps = fmod (round (fmod (degrees, 360) * STEPS) + 360 * STEPS, 360 * STEPS);

  return (AnimBearing){ TRUE, steps / STEPS };
}

gboolean
anim_bearing_equal (AnimBearing a, AnimBearing b)
{
  return a.known == b.known && a.degrees == b.degrees;
}

gboolean
anim_bearing_parse (const char *text, AnimBearing *bearing, GError **error)
{
  double degrees;
  int point;

  if (anim_parse_keyword (text, points, &point, NULL))
    degrees = point * ANIM_COMPASS_POINT;
  else if (!anim_parse_double (text, &degrees, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a facing: N, NE, E, SE, S, SW, W, NW, or degrees"), text);

  *bearing = anim_bearing_from_degrees (degrees);
  return TRUE;
}

static void
append_bearing (AnimBearing bearing, GString *out)
{
  if (bearing.known && fmod (bearing.degrees, ANIM_COMPASS_POINT) == 0)
    g_string_append (out, points[(int) bearing.degrees / ANIM_COMPASS_POINT]);
  else if (bearing.known)
    anim_append_double (out, bearing.degrees);
}

char *
anim_bearing_format (AnimBearing bearing)
{
  GString *text = g_string_new (NULL);

  append_bearing (bearing, text);
  return g_string_free (text, FALSE);
}

char *
anim_bearing_describe (AnimBearing bearing)
{
  static const char *const names[] = { N_ ("North"),      N_ ("North-East"), N_ ("East"),
                                       N_ ("South-East"), N_ ("South"),      N_ ("South-West"),
                                       N_ ("West"),       N_ ("North-West") };

  if (fmod (bearing.degrees, ANIM_COMPASS_POINT) != 0)
    return g_strdup_printf ("%g°", bearing.degrees);
  return g_strdup (_ (names[(int) bearing.degrees / ANIM_COMPASS_POINT]));
}

/* Rounding makes the axes exact, and the result the same on every machine. */
void
anim_bearing_to_vector (AnimBearing bearing, double *x, double *y)
{
  *x = round (sin (bearing.degrees * G_PI / 180) * 1e12) / 1e12 + 0.0;
  *y = round (-cos (bearing.degrees * G_PI / 180) * 1e12) / 1e12 + 0.0;
}

static gboolean
parse_slot (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  return anim_bearing_parse (text, slot, error);
}

static void
format_slot (const AnimField *field, gconstpointer slot, GString *out)
{
  append_bearing (*(const AnimBearing *) slot, out);
}

const AnimFieldType anim_bearing_type = { sizeof (AnimBearing), parse_slot, format_slot };

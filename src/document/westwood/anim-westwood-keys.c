#include "document/westwood/anim-westwood-keys.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

static gboolean
parse_pair (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) numbers = g_strsplit (text, ",", -1);
  AnimIntPair *pair = slot;

  if (g_strv_length (numbers) != 2)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not two numbers such as 10,30"), text);

  return anim_parse_int (numbers[0], G_MININT, G_MAXINT, &pair->first, error) &&
         anim_parse_int (numbers[1], G_MININT, G_MAXINT, &pair->second, error);
}

static void
format_pair (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimIntPair *pair = slot;

  g_string_append_printf (out, "%d,%d", pair->first, pair->second);
}

const AnimFieldType anim_int_pair_type = { sizeof (AnimIntPair), parse_pair, format_pair };

/* Missing cels as the value of a field. */

#include "document/reload/anim-missing-facings.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"
#include "core/anim-text.h"

#define CHOSEN "chosen"

static void
clear_cel (gpointer data)
{
  anim_record_unref (&((AnimMissingCel *) data)->values->record);
}

/* Windows name animations, and so are changed in place when those are renamed. */
static void
copy_cel (gpointer data)
{
  AnimAnimation **values = &((AnimMissingCel *) data)->values;

  if ((*values)->cancels != NULL)
    *values = anim_record_copy (&(*values)->record);
  else
    anim_record_ref (&(*values)->record);
}

static void
visit_windows (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  const GArray *cels = *(GArray **) slot;

  for (guint i = 0; cels != NULL && i < cels->len; i++)
    if (g_array_index (cels, AnimMissingCel, i).values->cancels != NULL)
      anim_record_foreach_reference (&g_array_index (cels, AnimMissingCel, i).values->record, func,
                                     data);
}

static gboolean
belongs_to_cel (const AnimField *field)
{
  return (field->type->rearrange != NULL && field != ANIM_ANIMATION_FIELD (MISSING)) ||
         (field >= ANIM_ANIMATION_FIELD (START) && field <= ANIM_ANIMATION_FIELD (LOOP_END));
}

static gboolean
fail_cel (const char *text, GError **error)
{
  return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is not a cel as AnimEditor saves it"),
                    text);
}

/* Returns the key within one of a facing, such as "N>Frames"; NULL for any other. */
static const char *
split_facing_key (const char *key, AnimBearing *bearing)
{
  const char *arrow = strchr (key, '>');
  g_autofree char *name = arrow != NULL ? g_strndup (key, arrow - key) : NULL;

  return name != NULL && anim_bearing_parse (name, bearing, NULL) ? arrow + 1 : NULL;
}

static gboolean
parse_value (const char *text, AnimMissingCel *cel, GError **error)
{
  g_autofree char *plain = anim_unescape (text);
  g_auto (GStrv) sides = g_strsplit (plain, "=", 2);
  const AnimField *field =
      sides[0] != NULL ? anim_kind_find_field (&anim_animation_kind, sides[0], NULL) : NULL;
  AnimBearing bearing;
  const char *key =
      sides[0] != NULL && sides[1] != NULL ? split_facing_key (sides[0], &bearing) : NULL;

  if (key != NULL)
    return anim_record_set (&anim_animation_edit_facing (cel->values, bearing)->record, key,
                            sides[1], error);
  if (g_str_equal (text, CHOSEN))
    return cel->chosen = TRUE;
  if (field == NULL || sides[1] == NULL || !belongs_to_cel (field))
    return fail_cel (text, error);
  return anim_record_set (&cel->values->record, sides[0], sides[1], error);
}

static gboolean
parse_cel (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "|", -1);
  AnimMissingCel *cel = slot;

  cel->values = anim_missing_values_new ();
  if (g_strv_length (parts) < 3 || !anim_parse_int (parts[0], 0, G_MAXINT / 2, &cel->place, NULL) ||
      !anim_frame_history_parse (parts[1], &cel->history) ||
      !anim_parse_int (parts[2], 0, G_MAXINT, &cel->copies, NULL))
    return fail_cel (text, error);

  for (char **part = parts + 3; *part != NULL; part++)
    if (!parse_value (*part, cel, error))
      return FALSE;
  return TRUE;
}

static void
append_keys (GString *out, const AnimRecord *record)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (record, "=");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (record, keys->pdata[i]);
      g_autofree char *line = g_strconcat (record->name, *record->name != '\0' ? ">" : "",
                                           keys->pdata[i], "=", value, NULL);

      /* A list's last semicolon is optional, and here it would have to be escaped. */
      if (g_str_has_suffix (line, ";"))
        line[strlen (line) - 1] = '\0';
      anim_append_escaped (g_string_append_c (out, '|'), line, ";|");
    }
}

static void
format_cel (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimMissingCel *cel = slot;
  const AnimFacing *facing;

  g_string_append_printf (out, "%d|", cel->place);
  anim_frame_history_append (out, &cel->history);
  g_string_append_printf (out, "|%d%s", cel->copies, cel->chosen ? "|" CHOSEN : "");
  append_keys (out, &cel->values->record);
  for (guint i = 0; (facing = anim_record_get_facing (&cel->values->record, i)) != NULL; i++)
    append_keys (out, &facing->record);
}

/* Each stays behind the nearest cel in front of it that is still there. */
static void
rearrange_missing (gpointer slot, int n_before, const int *old_indices, int n_after)
{
  GArray *cels = *(GArray **) slot;
  g_autofree int *places = cels != NULL ? g_new0 (int, n_before + 1) : NULL;

  if (cels == NULL)
    return;

  for (int entry = n_after - 1; entry >= 0; entry--)
    if (old_indices[entry] >= 0 && old_indices[entry] < n_before)
      places[old_indices[entry] + 1] = entry + 1;
  for (int place = 1; place <= n_before; place++)
    places[place] = places[place] > 0 ? places[place] : places[place - 1];

  for (guint i = 0; i < cels->len; i++)
    {
      int *place = &g_array_index (cels, AnimMissingCel, i).place;

      *place = places[MIN (*place, n_before)];
    }
  g_array_sort (cels, anim_compare_ints);
}

static const AnimFieldType cel_type = { sizeof (AnimMissingCel), parse_cel, format_cel, copy_cel,
                                        clear_cel };

const AnimFieldType anim_missing_type = { sizeof (GArray *),
                                          anim_items_parse,
                                          anim_items_format,
                                          .rearrange = rearrange_missing,
                                          .foreach_reference = visit_windows,
                                          .item = &cel_type,
                                          .order = anim_compare_ints };

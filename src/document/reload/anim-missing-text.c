/* Missing cels as the value of a field. */

#include "document/reload/anim-missing.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-text.h"

#define CHOSEN "chosen"

static void
clear_cel (gpointer data)
{
  anim_record_unref (&((AnimMissingCel *) data)->values->record);
}

GArray *
anim_missing_list_new (void)
{
  GArray *cels = g_array_new (FALSE, FALSE, sizeof (AnimMissingCel));

  g_array_set_clear_func (cels, clear_cel);
  return cels;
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

static gboolean
parse_value (const char *text, AnimMissingCel *cel, GError **error)
{
  g_autofree char *plain = anim_unescape (text);
  g_auto (GStrv) sides = g_strsplit (plain, "=", 2);
  const AnimField *field =
      sides[0] != NULL ? anim_kind_find_field (&anim_animation_kind, sides[0], NULL) : NULL;

  if (g_str_equal (text, CHOSEN))
    return cel->chosen = TRUE;
  if (field == NULL || sides[1] == NULL || !belongs_to_cel (field))
    return fail_cel (text, error);
  return anim_record_set (&cel->values->record, sides[0], sides[1], error);
}

static gboolean
parse_cel (const char *text, AnimMissingCel *cel, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "|", -1);

  if (g_strv_length (parts) < 3 || !anim_parse_int (parts[0], 0, G_MAXINT / 2, &cel->place, NULL) ||
      !anim_frame_history_parse (parts[1], &cel->history) ||
      !anim_parse_int (parts[2], 0, G_MAXINT, &cel->copies, NULL))
    return fail_cel (text, error);

  for (char **part = parts + 3; *part != NULL; part++)
    if (!parse_value (*part, cel, error))
      return FALSE;
  return TRUE;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return ((const AnimMissingCel *) a)->place - ((const AnimMissingCel *) b)->place;
}

static gboolean
parse_missing (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) entries = anim_split_list (text);
  g_autoptr (GArray) cels = anim_missing_list_new ();

  for (char **entry = entries; *entry != NULL; entry++)
    if (**entry != '\0')
      {
        g_array_append_vals (cels, &(AnimMissingCel){ .values = anim_missing_values_new () }, 1);
        if (!parse_cel (*entry, &g_array_index (cels, AnimMissingCel, cels->len - 1), error))
          return FALSE;
      }

  /* The sort is stable, so cels of one place keep their order. */
  g_array_sort (cels, compare_places);
  *(GArray **) slot = g_steal_pointer (&cels);
  return TRUE;
}

static void
format_values (const AnimRecord *values, GString *out)
{
  g_autoptr (GPtrArray) keys = anim_record_list_keys (values, "=");

  for (guint i = 0; i < keys->len; i++)
    {
      g_autofree char *value = anim_record_get (values, keys->pdata[i]);
      g_autofree char *line = g_strconcat (keys->pdata[i], "=", value, NULL);

      /* A list's last semicolon is optional, and here it would have to be escaped. */
      if (g_str_has_suffix (line, ";"))
        line[strlen (line) - 1] = '\0';
      anim_append_escaped (g_string_append_c (out, '|'), line, ";|");
    }
}

static void
format_missing (const AnimField *field, gconstpointer slot, GString *out)
{
  const GArray *cels = *(GArray *const *) slot;

  for (guint i = 0; cels != NULL && i < cels->len; i++)
    {
      const AnimMissingCel *cel = &g_array_index (cels, AnimMissingCel, i);

      g_string_append_printf (out, "%d|", cel->place);
      anim_frame_history_append (out, &cel->history);
      g_string_append_printf (out, "|%d%s", cel->copies, cel->chosen ? "|" CHOSEN : "");
      format_values (&cel->values->record, out);
      g_string_append_c (out, ';');
    }
}

static void
copy_missing (gpointer slot)
{
  const GArray *shared = *(GArray **) slot;

  if (shared == NULL)
    return;

  *(GArray **) slot = g_array_append_vals (anim_missing_list_new (), shared->data, shared->len);
  for (guint i = 0; i < shared->len; i++)
    anim_record_ref (&g_array_index (shared, AnimMissingCel, i).values->record);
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
  g_array_sort (cels, compare_places);
}

const AnimFieldType anim_missing_type = {
  sizeof (GArray *), parse_missing,         format_missing,
  copy_missing,      anim_array_slot_clear, rearrange_missing,
};

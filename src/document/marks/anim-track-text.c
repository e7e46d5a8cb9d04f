/* Tracks as the values of fields. */

#include "document/marks/anim-marks-read.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"
#include "core/anim-text.h"

static const char *const offs[] = { "off", NULL };
static const char *const anchors[] = {
  "top-left", "top",         "top-right", "left",         "centre",
  "right",    "bottom-left", "bottom",    "bottom-right", NULL,
};

static AnimMarkKind
get_kind (const AnimField *field)
{
  if (field->type == &anim_box_type)
    return ANIM_MARK_BOX;
  return field->type == &anim_point_type ? ANIM_MARK_POINT : ANIM_MARK_PIVOT;
}

static gboolean
parse_color (const char *text, AnimRgb *color, GError **error)
{
  guint32 rgb;

  if (!anim_parse_color (text, &rgb, error))
    return FALSE;
  if (*color != 0)
    return anim_fail (error, ANIM_ERROR_INVALID, _ ("“%s” is a second colour"), text);

  *color = 0xFF000000 | rgb;
  return TRUE;
}

static gboolean
parse_box (const char *text, AnimMark *mark, GError **error)
{
  g_autoptr (GString) plain = g_string_new (text);
  g_auto (GStrv) parts = NULL;
  const char *last_comma;
  int numbers[4];

  g_string_replace (plain, "×", "x", 0);
  last_comma = strrchr (plain->str, ',');
  parts = g_strsplit_set (plain->str, ",xX", -1);
  if (g_strv_length (parts) != 4 || last_comma == NULL ||
      strpbrk (plain->str, "xX") != strpbrk (last_comma, "xX") || !strpbrk (last_comma, "xX") ||
      last_comma == strchr (plain->str, ','))
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a box such as 4,8,16x24: left, top, then its size"), text);

  for (int i = 0; i < 4; i++)
    if (!anim_parse_int (parts[i], i < 2 ? -ANIM_MAX_MARK_OFFSET : 1, ANIM_MAX_MARK_OFFSET,
                         &numbers[i], error))
      return FALSE;

  *mark = (AnimMark){ TRUE, numbers[0], numbers[1], numbers[2], numbers[3] };
  return TRUE;
}

static gboolean
parse_point (const char *text, AnimMark *mark, GError **error)
{
  double place[2];

  if (!anim_parse_doubles (text, 2, place, error))
    return FALSE;
  if (fabs (place[0]) > ANIM_MAX_MARK_OFFSET || fabs (place[1]) > ANIM_MAX_MARK_OFFSET)
    return anim_fail (error, ANIM_ERROR_LIMIT, _ ("“%s” is more than %d pixels away"), text,
                      ANIM_MAX_MARK_OFFSET);

  *mark = (AnimMark){ TRUE, place[0], place[1] };
  return TRUE;
}

static gboolean
parse_turned_point (const char *text, AnimMark *mark, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, "@", 2);

  if (!parse_point (*text != '\0' ? halves[0] : text, mark, error) ||
      (halves[1] != NULL && !anim_parse_double (halves[1], &mark->angle, error)))
    return FALSE;
  *mark = anim_mark_constrain (*mark, ANIM_MARK_POINT);
  return TRUE;
}

static gboolean
parse_anchor (const char *text, AnimMark *mark, GError **error)
{
  int index = ANIM_ANCHOR_CENTRE - 1;

  if (g_ascii_strcasecmp (text, "center") != 0 &&
      !anim_parse_keyword (text, anchors, &index, error))
    return FALSE;

  *mark = (AnimMark){ .on = TRUE, .anchor = index + 1 };
  return TRUE;
}

/* A mark with no cel in front of it is on the first. */
static gboolean
parse_key (AnimMarkKind kind, char *text, AnimKey *key, GError **error)
{
  char *colon = strchr (text, ':');
  int unused;

  if (colon != NULL)
    {
      *colon = '\0';
      if (!anim_parse_int (text, 0, G_MAXINT / 2, &key->entry, error))
        return FALSE;
      text = g_strchug (colon + 1);
    }

  if (anim_parse_keyword (text, offs, &unused, NULL))
    return TRUE;
  if (kind == ANIM_MARK_BOX)
    return parse_box (text, &key->mark, error);
  if (kind == ANIM_MARK_PIVOT && g_ascii_isalpha (*text))
    return parse_anchor (text, &key->mark, error);
  return (kind == ANIM_MARK_POINT ? parse_turned_point : parse_point) (text, &key->mark, error);
}

static gboolean
sort_keys (GArray *keys, GError **error)
{
  g_array_sort (keys, anim_compare_ints);
  for (guint i = 1; i < keys->len; i++)
    {
      int entry = g_array_index (keys, AnimKey, i).entry;

      if (entry == g_array_index (keys, AnimKey, i - 1).entry)
        return anim_fail (error, ANIM_ERROR_INVALID, _ ("Cel %d has two keys"), entry);
    }
  return TRUE;
}

static gboolean
parse_track (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) items = anim_split_list (text);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (AnimKey));
  AnimMarkKind kind = get_kind (field);
  AnimRgb color = 0;

  for (char **item = items; *item != NULL; item++)
    {
      AnimKey key = { 0 };

      if (**item == '#' && kind != ANIM_MARK_PIVOT)
        {
          if (!parse_color (*item, &color, error))
            return FALSE;
        }
      else if (**item != '\0')
        {
          if (!parse_key (kind, *item, &key, error))
            return FALSE;
          g_array_append_val (keys, key);
        }
    }
  if (!sort_keys (keys, error))
    return FALSE;

  *(AnimTrack **) slot = anim_track_new (color, (AnimKey *) keys->data, (int) keys->len);
  return TRUE;
}

static void
format_mark (AnimMarkKind kind, AnimMark mark, GString *out)
{
  if (!mark.on)
    g_string_append (out, offs[0]);
  else if (mark.anchor != ANIM_ANCHOR_NONE)
    g_string_append (out, anchors[mark.anchor - 1]);
  else if (kind == ANIM_MARK_BOX)
    g_string_append_printf (out, "%d,%d,%dx%d", (int) mark.x, (int) mark.y, (int) mark.width,
                            (int) mark.height);
  else
    anim_append_doubles (out, 2, (double[]){ mark.x, mark.y });
  if (mark.on && mark.angle != 0)
    anim_append_double (g_string_append_c (out, '@'), mark.angle);
}

static void
format_track (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimTrack *track = *(AnimTrack *const *) slot;
  AnimMarkKind kind = get_kind (field);

  if (track == NULL)
    return;
  if (kind == ANIM_MARK_PIVOT && track->n_keys == 1 && track->keys[0].entry == 0)
    {
      format_mark (kind, track->keys[0].mark, out);
      return;
    }

  /* No text at all would delete a box or a point, name and all. */
  if (kind != ANIM_MARK_PIVOT && track->color != 0)
    g_string_append_printf (out, "#%06x;", track->color & 0xFFFFFF);
  else if (kind != ANIM_MARK_PIVOT && track->n_keys == 0)
    g_string_append (out, offs[0]);

  for (int i = 0; i < track->n_keys; i++)
    {
      g_string_append_printf (out, "%d:", track->keys[i].entry);
      format_mark (kind, track->keys[i].mark, out);
      g_string_append_c (out, ';');
    }
}

static void
rearrange_track (gpointer slot, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (AnimTrack) before = *(AnimTrack **) slot;

  if (before != NULL)
    *(AnimTrack **) slot = anim_track_rearrange (before, n_before, old_entries, n_after);
}

#define TRACK_TYPE                                                                              \
  {                                                                                             \
    sizeof (AnimTrack *), parse_track, format_track, .dup = (AnimDupFunc) anim_track_ref,       \
                                                     .free = (GDestroyNotify) anim_track_unref, \
                                                     .rearrange = rearrange_track               \
  }

const AnimFieldType anim_pivot_type = TRACK_TYPE, anim_box_type = TRACK_TYPE,
                    anim_point_type = TRACK_TYPE;

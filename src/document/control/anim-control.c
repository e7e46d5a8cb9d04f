#include "document/control/anim-control.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"
#include "core/anim-text.h"

#define NO_WINDOWS "off"
#define BEHIND "behind"
#define MAX_WEIGHT 1e9

static AnimReference
parse_name (char *text)
{
  return (AnimReference){ .name = text != NULL && *g_strstrip (text) != '\0' ? anim_unescape (text)
                                                                             : NULL };
}

static gboolean
parse_window (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, ":", 2);
  g_auto (GStrv) ends = g_regex_split_simple ("[-–]", halves[0], 0, 0);
  guint count = g_strv_length (ends);
  AnimCancelWindow *window = slot;

  if (count < 1 || count > 2 || !anim_parse_int (ends[0], 0, G_MAXINT / 2, &window->first, NULL) ||
      !anim_parse_int (ends[count - 1], window->first, G_MAXINT / 2, &window->last, NULL))
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a window such as 3, 2-3 or 2-3:cross"), text);
  window->instead = parse_name (halves[1]);
  return TRUE;
}

static void
copy_window (gpointer slot)
{
  anim_reference_type.copy (&((AnimCancelWindow *) slot)->instead);
}

static void
clear_window (gpointer slot)
{
  anim_reference_type.clear (&((AnimCancelWindow *) slot)->instead);
}

static gboolean
parse_windows (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  static const char *const offs[] = { NO_WINDOWS, NULL };
  int unused;

  return anim_items_parse (field, anim_parse_keyword (text, offs, &unused, NULL) ? "" : text, slot,
                           error);
}

/* No text at all would delete the key, and with it the name that a set-aside cel's window is for.
 */
static void
format_windows (const AnimField *field, gconstpointer slot, GString *out)
{
  const GArray *windows = *(GArray *const *) slot;

  if (windows->len == 0)
    g_string_append (out, NO_WINDOWS);
  for (guint i = 0; i < windows->len; i++)
    {
      const AnimCancelWindow *window = &g_array_index (windows, AnimCancelWindow, i);

      g_string_append_printf (out, "%s%d", i > 0 ? ";" : "", window->first);
      if (window->last > window->first)
        g_string_append_printf (out, "-%d", window->last);
      if (window->instead.name != NULL)
        anim_append_escaped (g_string_append_c (out, ':'), window->instead.name, ";");
    }
}

const AnimCancelWindow *
anim_windows_find (const GArray *windows, int entry)
{
  for (guint i = 0; windows != NULL && i < windows->len; i++)
    {
      const AnimCancelWindow *window = &g_array_index (windows, AnimCancelWindow, i);

      if (window->first <= entry && entry <= window->last)
        return window;
    }
  return NULL;
}

/* Joins it to the last of @windows if it carries that one on. */
static void
add_window (GArray *windows, AnimCancelWindow window)
{
  AnimCancelWindow *last =
      windows->len > 0 ? &g_array_index (windows, AnimCancelWindow, windows->len - 1) : NULL;

  if (last != NULL && last->last + 1 == window.first &&
      g_strcmp0 (last->instead.name, window.instead.name) == 0)
    last->last = window.last;
  else
    {
      copy_window (&window);
      g_array_append_val (windows, window);
    }
}

AnimMember *
anim_animation_ensure_windows (AnimAnimation *animation, const char *name)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (CANCEL);

  if (anim_record_find_member (&animation->record, field, name) == NULL)
    anim_record_set_field (&animation->record, field, name, NO_WINDOWS, NULL);
  return anim_record_find_member (&animation->record, field, name);
}

void
anim_animation_set_window (AnimAnimation *animation,
                           const char *name,
                           int entry,
                           const AnimCancelWindow *like)
{
  AnimMember *member = anim_animation_ensure_windows (animation, name);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (AnimCancelWindow));
  g_autoptr (GArray) before = member->value;

  member->value = anim_items_new (&anim_windows_type);

  if (like != NULL)
    g_array_append_vals (pieces, &(AnimCancelWindow){ entry, entry, like->instead }, 1);
  for (guint i = 0; i < before->len; i++)
    {
      AnimCancelWindow early = g_array_index (before, AnimCancelWindow, i), late = early;

      early.last = MIN (early.last, entry - 1);
      late.first = MAX (late.first, entry + 1);
      g_array_append_vals (pieces, &early, early.first <= early.last);
      g_array_append_vals (pieces, &late, late.first <= late.last);
    }
  g_array_sort (pieces, anim_compare_ints);
  for (guint i = 0; i < pieces->len; i++)
    add_window (member->value, g_array_index (pieces, AnimCancelWindow, i));
}

/* As with marks, a new entry is like the one before it, and what was past the end stays there. */
static void
rearrange_windows (gpointer slot, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (GArray) before = NULL;
  const AnimCancelWindow *window = NULL;
  GArray *after;

  if (n_before == 0)
    return;

  before = *(GArray **) slot;
  *(GArray **) slot = after = anim_items_new (&anim_windows_type);
  for (int entry = 0; entry < n_after; entry++)
    {
      window = old_entries[entry] >= 0 ? anim_windows_find (before, old_entries[entry]) : window;
      if (window != NULL)
        add_window (after, (AnimCancelWindow){ entry, entry, window->instead });
    }
  for (guint i = 0; i < before->len; i++)
    {
      window = &g_array_index (before, AnimCancelWindow, i);
      if (window->last >= n_before)
        add_window (after,
                    (AnimCancelWindow){ MAX (window->first - n_before, 0) + n_after,
                                        window->last - n_before + n_after, window->instead });
    }
}

static void
visit_windows (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GArray *windows = *(GArray **) slot;

  for (guint i = 0; i < windows->len; i++)
    anim_reference_type.foreach_reference (
        field, &g_array_index (windows, AnimCancelWindow, i).instead, func, data);
}

const AnimFieldType anim_windows_type = {
  .size = sizeof (GArray *),
  .parse = parse_windows,
  .format = format_windows,
  .rearrange = rearrange_windows,
  .foreach_reference = visit_windows,
  .item = &(const AnimFieldType){ sizeof (AnimCancelWindow), parse_window, NULL, copy_window,
                                  clear_window },
  .order = anim_compare_ints,
};

/* A name alone has a weight of 1. */
static gboolean
parse_weighted (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) halves = g_strsplit (text, ":", 2);
  AnimWeighted *weighted = slot;

  *weighted = (AnimWeighted){ 1, parse_name (halves[halves[1] != NULL]) };
  if (weighted->animation.name == NULL ||
      (halves[1] != NULL && !anim_parse_double (halves[0], &weighted->weight, NULL)) ||
      weighted->weight < 0 || weighted->weight > MAX_WEIGHT)
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not a weight and a name, such as 8:idle"), text);
  return TRUE;
}

static void
format_weighted (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimWeighted *weighted = slot;

  anim_append_double (out, weighted->weight);
  anim_append_escaped (g_string_append_c (out, ':'), weighted->animation.name, ";");
}

static void
copy_weighted (gpointer slot)
{
  anim_reference_type.copy (&((AnimWeighted *) slot)->animation);
}

static void
clear_weighted (gpointer slot)
{
  anim_reference_type.clear (&((AnimWeighted *) slot)->animation);
}

static void
visit_weights (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  GArray *weights = *(GArray **) slot;

  for (guint i = 0; weights != NULL && i < weights->len; i++)
    func (&g_array_index (weights, AnimWeighted, i).animation, field->target, data);
}

const AnimFieldType anim_weights_type = {
  .size = sizeof (GArray *),
  .parse = anim_items_parse,
  .format = anim_items_format,
  .foreach_reference = visit_weights,
  .item = &(const AnimFieldType){ sizeof (AnimWeighted), parse_weighted, format_weighted,
                                  copy_weighted, clear_weighted },
};

static gboolean
parse_attached (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) parts = anim_split_list (text);
  guint count = g_strv_length (parts);
  AnimAttached attached = { .behind = count > 1 && g_ascii_strcasecmp (parts[1], BEHIND) == 0 };

  while (count > 0 && *parts[count - 1] == '\0')
    count--;
  if (count != (attached.behind ? 2 : 1) || *parts[0] == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not an attachment such as spark or cape;behind"), text);

  attached.animation = parse_name (parts[0]);
  *(AnimAttached **) slot = g_memdup2 (&attached, sizeof attached);
  return TRUE;
}

static void
format_attached (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimAttached *attached = *(AnimAttached *const *) slot;

  anim_append_escaped (out, attached->animation.name, ";");
  if (attached->behind)
    g_string_append (out, ";" BEHIND);
}

static gpointer
dup_attached (gpointer attached)
{
  AnimAttached *copy = g_memdup2 (attached, sizeof (AnimAttached));

  anim_reference_type.copy (&copy->animation);
  return copy;
}

static void
free_attached (gpointer attached)
{
  anim_reference_type.clear (&((AnimAttached *) attached)->animation);
  g_free (attached);
}

static void
visit_attached (const AnimField *field, gpointer slot, AnimReferenceFunc func, gpointer data)
{
  func (&(*(AnimAttached **) slot)->animation, field->target, data);
}

const AnimFieldType anim_attached_type = {
  .size = sizeof (AnimAttached *),
  .parse = parse_attached,
  .format = format_attached,
  .dup = dup_attached,
  .free = free_attached,
  .foreach_reference = visit_attached,
};

const AnimAnimation *
anim_animation_find_owner (const AnimAnimation *animation,
                           const AnimField *field,
                           const AnimSnapshot *snapshot)
{
  return anim_record_is_set (&animation->record, field)
             ? animation
             : anim_animation_get_original (animation, snapshot, NULL);
}

int
anim_animation_get_priority (const AnimAnimation *animation, const AnimSnapshot *snapshot)
{
  const AnimField *field = ANIM_ANIMATION_FIELD (PRIORITY);
  const AnimAnimation *owner = anim_animation_find_owner (animation, field, snapshot);

  return anim_record_is_set (&owner->record, field) ? owner->priority
                                                    : owner->mode == ANIM_MODE_ONESHOT;
}

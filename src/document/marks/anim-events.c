#include "document/marks/anim-events.h"

#include <glib/gi18n.h>

#include "core/anim-error.h"
#include "core/anim-scalar.h"
#include "core/anim-text.h"

static void
clear_event (gpointer data)
{
  g_free (((AnimEvent *) data)->name);
  g_free (((AnimEvent *) data)->text);
}

static void
copy_event (gpointer data)
{
  AnimEvent *event = data;

  *event = (AnimEvent){ event->entry, g_strdup (event->name), g_strdup (event->text) };
}

int
anim_events_count_before (const AnimEvents *events, int entry)
{
  return events != NULL
             ? anim_count_below (events->data, (int) events->len, sizeof (AnimEvent), entry)
             : 0;
}

int
anim_events_add (AnimEvents **events, int entry, const char *name, const char *text)
{
  AnimEvent event = { entry, g_strdup (name), g_strdup (text != NULL ? text : "") };
  int index = anim_events_count_before (*events, entry + 1);

  if (*events == NULL)
    *events = anim_items_new (&anim_events_type);
  g_array_insert_val (*events, index, event);
  return index;
}

const AnimEvent *
anim_events_get (const AnimEvents *events, int entry, int *count)
{
  int first = anim_events_count_before (events, entry);

  *count = anim_events_count_before (events, entry + 1) - first;
  return events != NULL && *count > 0 ? &g_array_index (events, AnimEvent, first) : NULL;
}

static gboolean
parse_event (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  AnimEvent *event = slot;
  g_auto (GStrv) halves = g_strsplit (text, ":", 2);
  g_auto (GStrv) words = g_strsplit (halves[1] != NULL ? halves[1] : "", "=", 2);

  if (words[0] == NULL || *g_strstrip (words[0]) == '\0')
    return anim_fail (error, ANIM_ERROR_INVALID,
                      _ ("“%s” is not an event such as 3:step or 3:step=left foot"), text);
  if (!anim_parse_int (halves[0], 0, G_MAXINT / 2, &event->entry, error))
    return FALSE;

  event->name = anim_unescape (words[0]);
  event->text = anim_unescape (words[1] != NULL ? g_strstrip (words[1]) : "");
  return TRUE;
}

static void
format_event (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimEvent *event = slot;

  g_string_append_printf (out, "%d:", event->entry);
  anim_append_escaped (out, event->name, ";=");
  if (*event->text != '\0')
    anim_append_escaped (g_string_append_c (out, '='), event->text, ";");
}

static void
rearrange_events (gpointer slot, int n_before, const int *old_entries, int n_after)
{
  g_autoptr (GArray) before = NULL;

  if (n_before == 0)
    return;

  before = g_steal_pointer ((AnimEvents **) slot);
  for (int entry = 0; entry < n_after; entry++)
    {
      int count;
      const AnimEvent *events = anim_events_get (before, old_entries[entry], &count);

      for (int i = 0; i < count; i++)
        anim_events_add (slot, entry, events[i].name, events[i].text);
    }

  /* Events that were past the end stay there, rather than being lost. */
  for (guint i = anim_events_count_before (before, n_before); before && i < before->len; i++)
    {
      const AnimEvent *event = &g_array_index (before, AnimEvent, i);

      anim_events_add (slot, event->entry - n_before + n_after, event->name, event->text);
    }
}

static const AnimFieldType event_type = { sizeof (AnimEvent), parse_event, format_event, copy_event,
                                          clear_event };

const AnimFieldType anim_events_type = { sizeof (AnimEvents *), anim_items_parse,
                                         anim_items_format,     .rearrange = rearrange_events,
                                         .item = &event_type,   .order = anim_compare_ints };

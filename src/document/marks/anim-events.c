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

static AnimEvents *
new_list (void)
{
  AnimEvents *events = g_array_new (FALSE, FALSE, sizeof (AnimEvent));

  g_array_set_clear_func (events, clear_event);
  return events;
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
    *events = new_list ();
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
parse_event (const char *text, AnimEvent *event, GError **error)
{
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

static gboolean
parse_events (const AnimField *field, const char *text, gpointer slot, GError **error)
{
  g_auto (GStrv) items = anim_split_list (text);
  g_autoptr (GArray) events = new_list ();

  for (char **item = items; *item != NULL; item++)
    {
      AnimEvent event = { 0 };

      if (**item == '\0')
        continue;
      if (!parse_event (*item, &event, error))
        return FALSE;
      g_array_append_val (events, event);
    }

  /* The sort is stable, so a cel's events keep their order. */
  g_array_sort (events, anim_compare_ints);
  *(AnimEvents **) slot = g_steal_pointer (&events);
  return TRUE;
}

static void
format_events (const AnimField *field, gconstpointer slot, GString *out)
{
  const AnimEvents *events = *(AnimEvents *const *) slot;

  for (guint i = 0; events != NULL && i < events->len; i++)
    {
      const AnimEvent *event = &g_array_index (events, AnimEvent, i);

      g_string_append_printf (out, "%d:", event->entry);
      anim_append_escaped (out, event->name, ";=");
      if (*event->text != '\0')
        {
          g_string_append_c (out, '=');
          anim_append_escaped (out, event->text, ";");
        }
      g_string_append_c (out, ';');
    }
}

/* Adds the events of @from, starting at index @first, with their entries moved by @shift. */
static void
add_rest (AnimEvents **events, const AnimEvents *from, int first, int shift)
{
  for (guint i = first; from != NULL && i < from->len; i++)
    {
      const AnimEvent *event = &g_array_index (from, AnimEvent, i);

      anim_events_add (events, event->entry + shift, event->name, event->text);
    }
}

static void
copy_events (gpointer slot)
{
  const AnimEvents *shared = g_steal_pointer ((AnimEvents **) slot);

  add_rest (slot, shared, 0, 0);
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
  add_rest (slot, before, anim_events_count_before (before, n_before), n_after - n_before);
}

const AnimFieldType anim_events_type = {
  sizeof (AnimEvents *), parse_events,          format_events,
  copy_events,           anim_array_slot_clear, rearrange_events,
};

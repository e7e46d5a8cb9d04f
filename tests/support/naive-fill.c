#include "support/naive-fill.h"

static gboolean
visit_once (GHashTable *seen, GArray *visits, AnimVisit visit)
{
  char key[40];

  g_snprintf (key, sizeof key, "%d,%d,%d", visit.cell.x, visit.cell.y, visit.cell.z);
  if (g_hash_table_contains (seen, key))
    return FALSE;

  g_hash_table_add (seen, g_strdup (key));
  g_array_append_val (visits, visit);
  return TRUE;
}

GArray *
naive_fill (const AnimFillRules *rules, gboolean *truncated)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *visits = g_array_new (FALSE, FALSE, sizeof (AnimVisit));

  *truncated = TRUE;
  for (guint i = 0; i < rules->n_seeds; i++)
    if (visit_once (seen, visits, rules->seeds[i]) && (int) visits->len >= rules->max_count)
      return visits;

  for (guint next = 0; next < visits->len; next++)
    for (int i = 0; i < rules->neighbours.count; i++)
      {
        AnimVisit from = g_array_index (visits, AnimVisit, next);
        AnimVisit to = { anim_voxel_add (from.cell, rules->neighbours.items[i]), from.depth + 1 };

        if (anim_span_contains (rules->walls->span, to.cell) &&
            !anim_grid_contains (rules->walls, to.cell) && to.depth <= rules->max_depth &&
            visit_once (seen, visits, to) && (int) visits->len >= rules->max_count)
          return visits;
      }

  *truncated = FALSE;
  return visits;
}

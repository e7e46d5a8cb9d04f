#include "model/anim-problems.h"

#include "document/anim-animation.h"
#include "document/anim-outline.h"
#include "document/anim-rules.h"

typedef struct
{
  GPtrArray *notes;
  guint step; /* of the history, when they were added */
} Batch;

struct _AnimProblems
{
  GObject parent_instance;

  AnimProject *project;
  GHashTable *by_record; /* id to its diagnostics, for those that have any */
  GArray *batches;
  guint counts[ANIM_SEVERITY_ERROR + 1];
  int first_number;
};

G_DEFINE_FINAL_TYPE (AnimProblems, anim_problems, G_TYPE_OBJECT)

static guint changed_signal, notes_changed_signal;

static GPtrArray *
lookup (AnimProblems *self, AnimId id)
{
  return g_hash_table_lookup (self->by_record, GUINT_TO_POINTER (id));
}

static void
tally (AnimProblems *self, const GPtrArray *diagnostics, int step)
{
  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    self->counts[((AnimDiagnostic *) diagnostics->pdata[i])->severity] += step;
}

static void
drop_notes_from (AnimProblems *self, guint step)
{
  for (guint i = self->batches->len; i-- > 0;)
    {
      Batch batch = g_array_index (self->batches, Batch, i);

      if (batch.step < step)
        break;
      tally (self, batch.notes, -1);
      g_ptr_array_unref (batch.notes);
      g_array_set_size (self->batches, i);
    }
}

static void
replace (AnimProblems *self, AnimId id, GPtrArray *diagnostics)
{
  tally (self, lookup (self, id), -1);
  tally (self, diagnostics, 1);
  if (diagnostics != NULL && diagnostics->len > 0)
    g_hash_table_insert (self->by_record, GUINT_TO_POINTER (id), g_ptr_array_ref (diagnostics));
  else
    g_hash_table_remove (self->by_record, GUINT_TO_POINTER (id));
}

static void
check_record (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  AnimProblems *self = data;
  g_autoptr (GPtrArray) diagnostics = anim_diagnostics_new ();

  if (after != NULL)
    anim_check_record (anim_project_get_snapshot (self->project), after, self->first_number,
                       diagnostics);
  replace (self, after != NULL ? after->id : before->id, diagnostics);
}

static void
check_all (AnimProblems *self)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    check_record (NULL, record, self);
}

static void
note_shared_change (const AnimRecord *before, const AnimRecord *after, gpointer data)
{
  *(gboolean *) data |= (after != NULL ? after : before)->kind != &anim_animation_kind;
}

static void
project_changed (AnimProblems *self, const AnimSnapshot *before)
{
  const AnimSnapshot *after = anim_project_get_snapshot (self->project);
  gboolean affects_others =
      anim_snapshot_get_rules (after)->has_entrances || anim_outline_differs (before, after);

  drop_notes_from (self, anim_project_count_steps (self->project) + 1);
  anim_snapshot_diff (before, after, check_record, self);
  anim_snapshot_diff (before, after, note_shared_change, &affects_others);
  if (affects_others)
    check_all (self);
  g_signal_emit (self, changed_signal, 0);
}

AnimProblems *
anim_problems_new (AnimProject *project)
{
  AnimProblems *self = g_object_new (ANIM_TYPE_PROBLEMS, NULL);

  self->project = g_object_ref (project);
  g_signal_connect_object (project, "changed", G_CALLBACK (project_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (project, "reset", G_CALLBACK (anim_problems_dismiss_notes), self,
                           G_CONNECT_SWAPPED);
  check_all (self);
  return self;
}

void
anim_problems_set_first_number (AnimProblems *self, int first_number)
{
  self->first_number = first_number;
  check_all (self);
  g_signal_emit (self, changed_signal, 0);
}

void
anim_problems_add_notes (AnimProblems *self, GPtrArray *notes)
{
  if (notes->len == 0)
    return;

  g_array_append_vals (
      self->batches, &(Batch){ g_ptr_array_ref (notes), anim_project_count_steps (self->project) },
      1);
  tally (self, notes, 1);
  g_signal_emit (self, notes_changed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
anim_problems_has_notes (AnimProblems *self)
{
  return self->batches->len > 0;
}

void
anim_problems_dismiss_notes (AnimProblems *self)
{
  drop_notes_from (self, 0);
  g_signal_emit (self, notes_changed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

guint
anim_problems_count (AnimProblems *self, AnimSeverity severity)
{
  return self->counts[severity];
}

static const AnimDiagnostic *
find_worse (const AnimDiagnostic *worst,
            const GPtrArray *diagnostics,
            AnimId id,
            const AnimField *field)
{
  for (guint i = 0; diagnostics != NULL && i < diagnostics->len; i++)
    {
      const AnimDiagnostic *diagnostic = diagnostics->pdata[i];

      if (diagnostic->record == id && (field == NULL || diagnostic->field == field) &&
          (worst == NULL || diagnostic->severity > worst->severity))
        worst = diagnostic;
    }
  return worst;
}

const AnimDiagnostic *
anim_problems_get_worst (AnimProblems *self, AnimId id, const AnimField *field)
{
  const AnimDiagnostic *worst = find_worse (NULL, lookup (self, id), id, field);

  for (guint i = 0; id != 0 && i < self->batches->len; i++)
    worst = find_worse (worst, g_array_index (self->batches, Batch, i).notes, id, field);
  return worst;
}

static void
pick (GPtrArray *list, const GPtrArray *diagnostics, int severity, guint limit)
{
  for (guint i = 0; i < diagnostics->len && list->len < limit; i++)
    if ((int) ((AnimDiagnostic *) diagnostics->pdata[i])->severity == severity)
      g_ptr_array_add (list, diagnostics->pdata[i]);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return (a > b) - (a < b);
}

GPtrArray *
anim_problems_list (AnimProblems *self, guint limit)
{
  g_autoptr (GList) ids = g_list_sort (g_hash_table_get_keys (self->by_record), compare_ids);
  GPtrArray *list = g_ptr_array_new ();

  for (int severity = ANIM_SEVERITY_ERROR; severity >= ANIM_SEVERITY_NOTE; severity--)
    {
      for (guint i = self->batches->len; i-- > 0;)
        pick (list, g_array_index (self->batches, Batch, i).notes, severity, limit);
      for (GList *id = ids; id != NULL; id = id->next)
        pick (list, g_hash_table_lookup (self->by_record, id->data), severity, limit);
    }
  return list;
}

static void
anim_problems_finalize (GObject *object)
{
  AnimProblems *self = ANIM_PROBLEMS (object);

  drop_notes_from (self, 0);
  g_array_unref (self->batches);
  g_hash_table_unref (self->by_record);
  g_object_unref (self->project);

  G_OBJECT_CLASS (anim_problems_parent_class)->finalize (object);
}

static void
anim_problems_class_init (AnimProblemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_problems_finalize;

  notes_changed_signal = g_signal_new ("notes-changed", ANIM_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  changed_signal = g_signal_new ("changed", ANIM_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
anim_problems_init (AnimProblems *self)
{
  self->batches = g_array_new (FALSE, FALSE, sizeof (Batch));
  self->by_record = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
}

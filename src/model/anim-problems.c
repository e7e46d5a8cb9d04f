#include "model/anim-problems.h"

#include <glib/gi18n.h>

#include "document/anim-animation.h"
#include "document/anim-backing.h"
#include "document/anim-outline.h"
#include "document/anim-rules.h"
#include "document/characters/anim-character.h"
#include "document/characters/anim-names.h"
#include "document/characters/anim-skin.h"
#include "document/reload/anim-review.h"
#include "formats/anim-open.h"
#include "model/anim-list.h"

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
  gboolean differs; /* from what was last announced */

  AnimList *list;
  GPtrArray *sorted; /* NULL until the list needs it */
};

G_DEFINE_FINAL_TYPE (AnimProblems, anim_problems, G_TYPE_OBJECT)

static guint changed_signal;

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
  self->differs = TRUE;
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

/* @kept is NULL for a record that had no problems. */
static gboolean
are_same (const GPtrArray *kept, const GPtrArray *found)
{
  gboolean same = found->len == (kept != NULL ? kept->len : 0);

  for (guint i = 0; same && i < found->len; i++)
    {
      const AnimDiagnostic *a = kept->pdata[i], *b = found->pdata[i];

      same = a->severity == b->severity && a->field == b->field && a->line == b->line &&
             g_str_equal (a->message, b->message) && g_strcmp0 (a->file, b->file) == 0 &&
             g_strcmp0 (a->fix.label, b->fix.label) == 0 &&
             g_strcmp0 (a->fix.argument, b->fix.argument) == 0 &&
             g_strcmp0 (a->other_fix.argument, b->other_fix.argument) == 0;
    }
  return same;
}

/* A record that does not exist has no problems. */
static void
check (AnimProblems *self, AnimId id)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  const AnimRecord *record = anim_snapshot_get (snapshot, NULL, id);
  g_autoptr (GPtrArray) found = anim_diagnostics_new ();

  if (record != NULL)
    anim_check_record (snapshot, record, self->first_number, found);
  if (are_same (lookup (self, id), found))
    return;

  tally (self, lookup (self, id), -1);
  tally (self, found, 1);
  if (found->len > 0)
    g_hash_table_insert (self->by_record, GUINT_TO_POINTER (id), g_steal_pointer (&found));
  else
    g_hash_table_remove (self->by_record, GUINT_TO_POINTER (id));
}

static void
check_all (AnimProblems *self)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    check (self, record->id);
}

/* What an edit can have affected. */
typedef struct
{
  GHashTable *edited,
      *followers;               /* sets of ids; the followers are those that Next names or named */
  GHashTable *characters;       /* those of the edited animations */
  gboolean everything, members; /* the second means those of an edited character */
} Affected;

static void
note_change (Affected *affected, AnimChange change)
{
  const AnimRecord *const versions[] = { change.before, change.after };

  g_hash_table_add (affected->edited, GUINT_TO_POINTER (change.id));

  /* Any of an INI's lines may have the new name. */
  affected->everything |= change.before != NULL && change.after != NULL &&
                          change.after->read_as != 0 &&
                          !g_str_equal (change.before->name, change.after->name);
  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++)
    if (versions[i] != NULL && versions[i]->kind == &anim_animation_kind)
      {
        g_hash_table_add (affected->followers,
                          GUINT_TO_POINTER (((const AnimAnimation *) versions[i])->next.id));
        if (versions[i]->character != 0)
          g_hash_table_add (affected->characters, GUINT_TO_POINTER (versions[i]->character));
      }
    else if (versions[i] != NULL && versions[i]->kind == &anim_character_kind)
      affected->members = TRUE;
    else if (versions[i] != NULL && versions[i]->kind != &anim_skin_kind)
      affected->everything = TRUE;
}

/* A character gives its animations their defaults, and they give its marks their cels. */
static void
check_characters (AnimProblems *self, const Affected *affected)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  const AnimRecord *record = NULL;
  GHashTableIter iter;
  gpointer id;

  for (g_hash_table_iter_init (&iter, affected->characters);
       g_hash_table_iter_next (&iter, &id, NULL);)
    check (self, GPOINTER_TO_UINT (id));
  while (affected->members && (record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (g_hash_table_contains (affected->edited, GUINT_TO_POINTER (record->character)))
      check (self, record->id);
}

/* Under rules with entrances, an animation plays differently for the ones before and after it. */
static void
check_neighbours (AnimProblems *self, const Affected *affected)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  const AnimAnimation *animation = NULL;

  while ((animation = anim_snapshot_next (snapshot, &anim_animation_kind, animation)) != NULL)
    if (g_hash_table_contains (affected->followers, GUINT_TO_POINTER (animation->record.id)) ||
        g_hash_table_contains (affected->edited, GUINT_TO_POINTER (animation->next.id)))
      check (self, animation->record.id);
}

/* The list has the records' names and lines too, which change even when the problems do not. */
static void
announce (AnimProblems *self)
{
  gboolean differs = self->differs;

  self->differs = FALSE;
  g_clear_pointer (&self->sorted, g_ptr_array_unref);
  anim_list_update (self->list);
  if (differs)
    g_signal_emit (self, changed_signal, 0);
}

static void
project_changed (AnimProblems *self, const AnimSnapshot *before)
{
  const AnimSnapshot *after = anim_project_get_snapshot (self->project);
  g_autoptr (GHashTable) edited = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) followers = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) characters = g_hash_table_new (NULL, NULL);
  Affected affected = { edited, followers, characters, anim_outline_differs (before, after) };
  GHashTableIter iter;
  gpointer id;

  drop_notes_from (self, anim_project_count_steps (self->project) + 1);
  for (AnimChange change = { 0 }; anim_snapshot_next_change (before, after, &change);)
    note_change (&affected, change);
  for (g_hash_table_iter_init (&iter, edited); g_hash_table_iter_next (&iter, &id, NULL);)
    if (!affected.everything || anim_snapshot_get (after, NULL, GPOINTER_TO_UINT (id)) == NULL)
      check (self, GPOINTER_TO_UINT (id));

  if (affected.everything)
    check_all (self);
  else if (anim_snapshot_get_rules (after)->has_entrances)
    check_neighbours (self, &affected);
  else
    check_characters (self, &affected);
  announce (self);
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
  announce (self);
  return self;
}

void
anim_problems_set_first_number (AnimProblems *self, int first_number)
{
  self->first_number = first_number;
  check_all (self);
  announce (self);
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
  announce (self);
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
  announce (self);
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
pick (GPtrArray *list, const GPtrArray *diagnostics, int severity)
{
  for (guint i = 0; i < diagnostics->len; i++)
    if ((int) ((AnimDiagnostic *) diagnostics->pdata[i])->severity == severity)
      g_ptr_array_add (list, diagnostics->pdata[i]);
}

static GPtrArray *
sort (AnimProblems *self)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  g_autoptr (GPtrArray) by_record = g_ptr_array_new ();
  const AnimRecord *record = NULL;
  GPtrArray *list = g_ptr_array_new ();

  while (by_record->len < g_hash_table_size (self->by_record) &&
         (record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    if (lookup (self, record->id) != NULL)
      g_ptr_array_add (by_record, lookup (self, record->id));

  for (int severity = ANIM_SEVERITY_ERROR; severity >= ANIM_SEVERITY_NOTE; severity--)
    {
      for (guint i = self->batches->len; i-- > 0;)
        pick (list, g_array_index (self->batches, Batch, i).notes, severity);
      for (guint i = 0; i < by_record->len; i++)
        pick (list, by_record->pdata[i], severity);
    }
  return list;
}

const AnimDiagnostic *
anim_problems_get_nth (AnimProblems *self, guint position)
{
  if (self->sorted == NULL)
    self->sorted = sort (self);
  return self->sorted->pdata[position];
}

static void
append_part (GString *text, const char *part)
{
  g_string_append (text, text->len > 0 && *part != '\0' ? " · " : "");
  g_string_append (text, part);
}

/* Such as “FIRE · LoopEnd · line 12”. Only an INI's lines are known as they would be saved. */
static char *
describe_place (AnimProblems *self, const AnimDiagnostic *problem, const AnimRecord *record)
{
  const AnimSnapshot *snapshot = anim_project_get_snapshot (self->project);
  g_autofree char *name = record != NULL ? anim_name_for_message (record) : NULL;
  GString *text = g_string_new (name);
  g_autofree char *file = NULL, *line = NULL;
  AnimLocation place = { 0 };

  if (anim_snapshot_get_backing (snapshot) != NULL)
    place = anim_locate_problem (snapshot, problem);
  file = place.file != NULL ? g_filename_display_basename (place.file) : g_strdup ("");
  line = g_strdup_printf (_ ("line %d"), place.line);

  if (record != NULL && problem->field != NULL)
    append_part (text, record->literal ? problem->field->key : _ (problem->field->label));
  append_part (text, file);
  append_part (text, place.line > 0 ? line : "");
  return g_string_free (text, FALSE);
}

static guint
count_problems (gpointer owner)
{
  const guint *counts = ANIM_PROBLEMS (owner)->counts;

  return counts[ANIM_SEVERITY_NOTE] + counts[ANIM_SEVERITY_WARNING] + counts[ANIM_SEVERITY_ERROR];
}

static void
fill_problem (gpointer owner, guint position, GObject *item)
{
  AnimProblems *self = owner;
  const AnimDiagnostic *problem = anim_problems_get_nth (self, position);
  g_autofree char *place = describe_place (
      self, problem,
      anim_snapshot_get (anim_project_get_snapshot (self->project), NULL, problem->record));

  g_object_set (item, "message", problem->message, "place", place, "severity", problem->severity,
                "fix", problem->fix.label != NULL ? problem->fix.label : "", "other-fix",
                problem->other_fix.label != NULL ? problem->other_fix.label : "", "dismissable",
                anim_review_get_dismissal (problem).apply != NULL, NULL);
}

static const AnimListSource list_source = {
  "AnimProblemItem",
  count_problems,
  fill_problem,
  { { "message", G_TYPE_STRING },
    { "place", G_TYPE_STRING },
    { "severity", G_TYPE_INT },
    { "fix", G_TYPE_STRING },
    { "other-fix", G_TYPE_STRING },
    { "dismissable", G_TYPE_BOOLEAN } },
};

GListModel *
anim_problems_get_list (AnimProblems *self)
{
  return G_LIST_MODEL (self->list);
}

static void
anim_problems_finalize (GObject *object)
{
  AnimProblems *self = ANIM_PROBLEMS (object);

  drop_notes_from (self, 0);
  g_object_unref (self->list);
  g_clear_pointer (&self->sorted, g_ptr_array_unref);
  g_array_unref (self->batches);
  g_hash_table_unref (self->by_record);
  g_object_unref (self->project);

  G_OBJECT_CLASS (anim_problems_parent_class)->finalize (object);
}

static void
anim_problems_class_init (AnimProblemsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = anim_problems_finalize;

  changed_signal = g_signal_new ("changed", ANIM_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  /* The user went to this AnimDiagnostic, which has no field to reveal. Its record is selected. */
  g_signal_new ("chosen", ANIM_TYPE_PROBLEMS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_POINTER);
}

static void
anim_problems_init (AnimProblems *self)
{
  self->batches = g_array_new (FALSE, FALSE, sizeof (Batch));
  self->by_record = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  self->list = anim_list_new (&list_source, self);
}

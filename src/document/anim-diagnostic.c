#include "document/anim-diagnostic.h"

#include <glib/gi18n.h>

#include "document/anim-backing.h"

static void
free_diagnostic (gpointer data)
{
  AnimDiagnostic *diagnostic = data;

  g_free (diagnostic->message);
  g_free (diagnostic->file);
  g_free (diagnostic->fix.label);
  g_free (diagnostic->fix.argument);
  g_free (diagnostic->other_fix.label);
  g_free (diagnostic->other_fix.argument);
  g_free (diagnostic);
}

GPtrArray *
anim_diagnostics_new (void)
{
  return g_ptr_array_new_with_free_func (free_diagnostic);
}

void
anim_diagnostics_take (GPtrArray *diagnostics, GPtrArray *from)
{
  g_ptr_array_extend_and_steal (diagnostics, g_ptr_array_ref (from));
}

static AnimDiagnostic *
add (GPtrArray *diagnostics, AnimDiagnostic diagnostic)
{
  AnimDiagnostic *copy = g_memdup2 (&diagnostic, sizeof diagnostic);

  g_ptr_array_add (diagnostics, copy);
  return copy;
}

AnimDiagnostic *
anim_diagnostics_add (
    GPtrArray *diagnostics, AnimSeverity severity, const char *code, const char *format, ...)
{
  va_list arguments;
  char *message;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return add (diagnostics, (AnimDiagnostic){ severity, code, 0, NULL, message });
}

AnimDiagnostic *
anim_check_report (AnimCheck *check,
                   AnimSeverity severity,
                   const char *code,
                   const AnimField *field,
                   const char *format,
                   ...)
{
  va_list arguments;
  char *message;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return add (check->diagnostics,
              (AnimDiagnostic){ severity, code, check->record->id, field, message });
}

void
anim_check_add_notes (AnimCheck *check, const GPtrArray *notes)
{
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    {
      const AnimDiagnostic *note = notes->pdata[i];

      add (check->diagnostics,
           (AnimDiagnostic){ note->severity, note->code, check->record->id, note->field,
                             g_strdup (note->message), note->line, .file = g_strdup (note->file) });
    }
}

void
anim_diagnostic_offer_fix (AnimDiagnostic *diagnostic,
                           const char *label,
                           AnimFixFunc apply,
                           const char *argument)
{
  *(diagnostic->fix.label == NULL ? &diagnostic->fix : &diagnostic->other_fix) =
      (AnimFix){ g_strdup (label), apply, g_strdup (argument) };
}

static void
assign (AnimDraft *draft, AnimId id, const char *assignment)
{
  g_auto (GStrv) sides = g_strsplit (assignment, "=", 2);

  anim_record_set (anim_draft_edit (draft, id), sides[0], sides[1], NULL);
}

void
anim_diagnostic_offer_value (AnimDiagnostic *diagnostic, const AnimField *field, const int *value)
{
  AnimFix *fix = &diagnostic->fix;

  fix->apply = assign;
  if (value == NULL)
    {
      fix->argument = g_strconcat (field->key, "=", NULL);
      /* Translators: a button. The text is a key of a file, such as LoopEnd. */
      fix->label = g_strdup_printf (_ ("Remove %s"), field->key);
      return;
    }

  fix->argument = g_strdup_printf ("%s=%d", field->key, *value);
  /* Translators: a button. The text is a line of a file, such as Start=5. */
  fix->label = g_strdup_printf (_ ("Set %s"), fix->argument);
}

void
anim_check_record (const AnimSnapshot *snapshot,
                   const AnimRecord *record,
                   int first_number,
                   GPtrArray *diagnostics)
{
  const AnimBacking *backing = anim_snapshot_get_backing (snapshot);
  AnimCheck check = { snapshot, record, first_number, diagnostics };

  if (backing != NULL)
    backing->check (backing, &check);
  if (record->kind->check != NULL)
    record->kind->check (&check, record);
}

GPtrArray *
anim_check_snapshot (const AnimSnapshot *snapshot)
{
  GPtrArray *diagnostics = anim_diagnostics_new ();
  const AnimRecord *record = NULL;

  while ((record = anim_snapshot_next (snapshot, NULL, record)) != NULL)
    anim_check_record (snapshot, record, 0, diagnostics);
  return diagnostics;
}

#include "document/anim-diagnostic.h"

static void
free_diagnostic (gpointer data)
{
  g_free (((AnimDiagnostic *) data)->message);
  g_free (data);
}

GPtrArray *
anim_diagnostics_new (void)
{
  return g_ptr_array_new_with_free_func (free_diagnostic);
}

void
anim_diagnostics_take (GPtrArray *diagnostics, GPtrArray *from)
{
  gsize count;
  g_autofree gpointer *taken = g_ptr_array_steal (from, &count);

  for (gsize i = 0; i < count; i++)
    g_ptr_array_add (diagnostics, taken[i]);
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

void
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
  add (check->diagnostics, (AnimDiagnostic){ severity, code, check->record->id, field, message });
}

void
anim_check_record (const AnimSnapshot *snapshot,
                   const AnimRecord *record,
                   int first_number,
                   GPtrArray *diagnostics)
{
  if (record->kind->check != NULL)
    record->kind->check (&(AnimCheck){ snapshot, record, first_number, diagnostics }, record);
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
